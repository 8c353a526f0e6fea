"""The welcome, the tutorial, the rules and the judge."""

from contextlib import suppress

import discord
from discord.app_commands import Range

from club.learning import tutorial
from club.servers.settings import GuildSettings
from cogs.core.commands import Typed
from cogs.core.tap import Tap
from cogs.core.verbs import Malformed
from cogs.core.which_table import likely_tables
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.post import Letter, Post
from cogs.i18n import _, speaking
from cogs.learning import verbs
from cogs.learning.rulings import likely_edition, ruling, whole_deck
from cogs.learning.screens import tutorial as screens
from cogs.learning.screens.help import welcome
from cogs.learning.screens.rulebook import TOPICS, rulebook
from game.rules import Edition, Rules


async def greet(post: Post, guild: discord.Guild) -> None:
    channel = guild.system_channel
    if channel and channel.permissions_for(guild.me).send_messages:
        with speaking(guild.preferred_locale.value), post.drawing(), suppress(*NETWORK_ERRORS):
            await post.pacer.wait()
            await post.send(channel.id, Letter(welcome()), f"hi{guild.id}")


@verbs.learn.handler
async def learn(tap: Tap, key: str = "bid", made: str = "") -> None:
    if key not in tutorial.LESSONS:
        offers = tap.services.slots.first_games if tap.interaction.guild_id else ()
        await tap.update(screens.graduation([offer() for offer in offers]))
        return
    choices = made.split(screens.CHOICE_GAP) if made else []
    try:
        progress = tutorial.replay(tutorial.LESSONS[key], choices)
    except ValueError as error:
        raise Malformed from error
    await tap.update(screens.lesson(key, choices, progress))


@verbs.rules.handler
async def show_rules(tap: Tap, table_id: str = "", topic: str = "") -> None:
    if topic and topic not in TOPICS:
        raise Malformed
    guild_id = tap.interaction.guild_id
    if table_id:
        rules = (await tap.table(table_id)).rules
    else:
        rules = (await GuildSettings.of(tap.club, guild_id)).default_rules if guild_id else Rules()
    # The first page is a message of its own, so that the hand stays open.
    await (tap.update if topic else tap.reply)(rulebook(rules, table_id, topic or "basics"))


async def rules_typed(tap: Tap, topic: Typed | None = None) -> None:
    typed = topic or ""
    topics = [key for _label, key in await topic_suggestions(tap, typed)]
    if not topics:
        await tap.say(_("I have no such topic. Pick one from the list, or leave it out."))
        return
    tables = await likely_tables(tap, watching=True)
    await show_rules(tap, tables[-1].id if tables else "", typed if typed in TOPICS else topics[0])


async def topic_suggestions(_tap: Tap, typed: str) -> list[tuple[str, str]]:
    wanted = typed.strip().casefold()
    return [
        (_(label), key) for key, label in TOPICS.items() if wanted in _(label).casefold() or wanted in key
    ]


async def judge(tap: Tap, cards: Range[str, 1, 200], edition: Edition | None = None) -> None:
    await tap.say("⚖️ " + ruling(whole_deck(edition or likely_edition(cards)), cards))
