"""The tutorial, the rules and the judge."""

from club.learning import tutorial
from club.servers import sql as guilds
from cogs.core.router import Malformed, route
from cogs.core.tap import Tap
from cogs.core.which_table import likely_tables
from cogs.i18n import _
from cogs.learning.rulings import likely_edition, ruling, whole_deck
from cogs.learning.screens import tutorial as screens
from cogs.learning.screens.rulebook import TOPICS, rulebook
from game.rules import Edition, Rules


@route("learn")
async def learn(tap: Tap, key: str = "bid", made: str = "") -> None:
    if key not in tutorial.LESSONS:
        await tap.update(screens.graduation(tap.interaction.guild_id is not None))
        return
    choices = made.split(screens.CHOICE_GAP) if made else []
    try:
        progress = tutorial.replay(tutorial.LESSONS[key], choices)
    except ValueError as error:
        raise Malformed from error
    await tap.update(screens.lesson(key, choices, progress))


@route("rules")
async def show_rules(tap: Tap, table_id: str = "", topic: str = "") -> None:
    if topic and topic not in TOPICS:
        raise Malformed
    guild_id = tap.interaction.guild_id
    if table_id:
        rules = (await tap.table(table_id)).rules
    else:
        rules = (await guilds.settings(tap.club.db, guild_id)).default_rules if guild_id else Rules()
    # The first page is a message of its own, so that the hand stays open.
    await (tap.update if topic else tap.reply)(rulebook(rules, table_id, topic or "basics"))


async def rules_typed(tap: Tap, typed: str) -> None:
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


async def judge(tap: Tap, typed: str, edition: str | None) -> None:
    await tap.say("⚖️ " + ruling(whole_deck(Edition(edition or likely_edition(typed))), typed))
