"""The welcome, the tutorial, the rules and the judge."""

from contextlib import suppress

import discord
from discord.app_commands import Range

from club.learning import tutorial
from club.servers.settings import GuildSettings
from cogs.core.commands import Typed
from cogs.core.routes import Malformed
from cogs.core.sharing import share
from cogs.core.tap import Tap
from cogs.core.which_table import likely_tables
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.post import Letter, Post
from cogs.i18n import _, speaking
from cogs.learning import routes
from cogs.learning.rulings import LONGEST_TRICK, ruling
from cogs.learning.screens import tutorial as screens
from cogs.learning.screens.help import welcome
from cogs.learning.screens.rulebook import no_such_topic, rulebook
from cogs.learning.topics import TOPICS, find_topics
from cogs.ui.controls import button, row
from cogs.ui.names import safe
from cogs.ui.parts import GREY, screen
from cogs.ui.text import lines, small
from game.rules import Edition, Rules

_SCALES = "⚖️ "


async def greet(post: Post, guild: discord.Guild) -> None:
    channel = guild.system_channel
    if channel and channel.permissions_for(guild.me).send_messages:
        with (
            speaking(guild.preferred_locale.value),
            post.drawing(),
            suppress(*NETWORK_ERRORS),
        ):
            await post.pacer.wait()
            await post.send(channel.id, Letter(welcome()), f"hi{guild.id}")


async def start_learning(tap: Tap, expansion: bool = False) -> None:
    await learn(
        tap, next(iter(tutorial.PACK_LESSONS if expansion else tutorial.LESSONS))
    )


@routes.learn.handler
async def learn(tap: Tap, key: str = "bid", made: str = "") -> None:
    if tutorial.COURSES.get(key) is tutorial.PACK_LESSONS:
        await tap.answer.edit_or_send(screens.pack_graduation())
        return
    if key not in tutorial.EVERY_LESSON:
        offers = tap.services.slots.first_games if tap.interaction.guild_id else ()
        await tap.answer.edit_or_send(screens.graduation([offer() for offer in offers]))
        return
    choices = made.split(screens.CHOICE_GAP) if made else []
    try:
        progress = tutorial.replay(tutorial.EVERY_LESSON[key], choices)
    except ValueError as error:
        raise Malformed from error
    await tap.answer.edit_or_send(screens.lesson(key, choices, progress))


@routes.rules.handler
async def show_rules(tap: Tap, table_id: str = "", topic: str = "") -> None:
    if topic and topic not in TOPICS:
        raise Malformed
    guild_id = tap.interaction.guild_id
    if table_id:
        rules = (await tap.tables.load(table_id)).rules
    else:
        rules = (
            (await GuildSettings.of(tap.club, guild_id)).default_rules
            if guild_id
            else Rules()
        )
    if topic:
        await tap.answer.edit_or_send(rulebook(rules, table_id, topic))
    else:
        # The first page is a message of its own, so that the hand stays open.
        await tap.answer.send_private(rulebook(rules, table_id, "basics"))


async def rules_typed(tap: Tap, topic: Typed | None = None) -> None:
    tables = await likely_tables(tap, watching=True, unlisted_too=True)
    table_id, found = tables[-1].id if tables else "", find_topics(topic or "")
    if found:
        await show_rules(tap, table_id, found[0])
    else:
        await tap.answer.send_private(no_such_topic(table_id))


async def topic_suggestions(_tap: Tap, typed: str) -> list[tuple[str, str]]:
    return [(_(TOPICS[key]), key) for key in find_topics(typed)]


async def judge(
    tap: Tap, cards: Range[str, 1, LONGEST_TRICK], edition: Edition | None = None
) -> None:
    verdict, understood = ruling(cards, edition)
    offer = (
        button(_("Share here"), routes.share_ruling())
        if tap.interaction.guild_id
        else None
    )
    await tap.answer.send_private(
        screen(lines(_SCALES + verdict, small(understood)), row(offer), colour=GREY)
    )


@routes.share_ruling.handler
async def share_ruling(tap: Tap) -> None:
    """A trick can be longer than an id, so the ruling is read from the message that was tapped."""
    if not (message := tap.interaction.message) or not tap.source.is_private_message:
        raise Malformed
    parts = (
        part
        for box in message.components
        if isinstance(box, discord.Container)
        for part in box.children
    )
    texts = [part.content for part in parts if isinstance(part, discord.TextDisplay)]
    if not any(text.startswith(_SCALES) for text in texts):
        raise Malformed
    shared_by = small(_("Shared by {name}", name=safe(tap.caller.name or "")))
    await share(tap, "ruling", screen(lines(*texts, shared_by)), str(message.id))
