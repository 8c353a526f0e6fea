"""The handlers for the tutorial and the rulebook."""

from club.learning import tutorial
from club.servers.settings import GuildSettings
from cogs.core.commands import FreeText
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.core.which_table import likely_tables
from cogs.learning import routes
from cogs.learning.screens import tutorial as screens
from cogs.learning.screens.rulebook import no_such_topic, rulebook
from cogs.learning.topic_search import find_topics
from game.rules import Rules
from presentation.i18n import _
from presentation.learning.table_topics import Terms
from presentation.learning.topics import TOPICS

# The tutorial


async def learn_command(tap: Tap, expansion: bool = False) -> None:
    lessons = tutorial.PACK_LESSONS if expansion else tutorial.LESSONS
    first_key = next(iter(lessons))
    await show_lesson(tap, first_key)


@routes.learn.handler
async def show_lesson(tap: Tap, key: str = "bid", joined_choices: str = "") -> None:
    """Show a lesson as it stands after the learner's choices so far.

    A key that is not a lesson's leads to the page that ends a course.
    """
    if key not in tutorial.EVERY_LESSON:
        await _show_graduation(tap, key)
        return

    choices = joined_choices.split(screens.CHOICE_SEPARATOR) if joined_choices else []
    try:
        progress = tutorial.replay(tutorial.EVERY_LESSON[key], choices)
    except ValueError as error:
        raise MalformedId from error
    await tap.answer.edit_or_send(screens.lesson(key, choices, progress))


async def _show_graduation(tap: Tap, key: str) -> None:
    """Show the last page of the Expansion Pack's course, or else of the basic one."""
    first_game_buttons = []
    if tap.interaction.guild_id:
        button_makers = tap.services.slots.first_games
        first_game_buttons = [make_button() for make_button in button_makers]

    # `COURSES` has each course's lessons under the key of its last page.
    if tutorial.COURSES.get(key) is tutorial.PACK_LESSONS:
        await tap.answer.edit_or_send(screens.pack_graduation(first_game_buttons))
    else:
        await tap.answer.edit_or_send(screens.graduation(first_game_buttons))


# The rulebook


async def rules_command(tap: Tap, topic: FreeText | None = None) -> None:
    """Show the topic that best fits the text, for the table that is likely meant."""
    tables = await likely_tables(tap, watching=True, unlisted_too=True)
    # A game that steps aside, such as one against computers, gives way to any other.
    tables = [table for table in tables if not table.origin.steps_aside] or tables
    # Take the last. The tables come oldest first, followed by any unlisted ones, which
    # are those that do not appear in the caller's list of games.
    table_id = tables[-1].id if tables else ""
    topics = find_topics(topic or "")
    if topics:
        await show_rules(tap, table_id, topics[0])
    else:
        await tap.answer.send_private(no_such_topic(table_id))


async def suggest_topics(_tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Return the title and the key of each topic that fits the text so far."""
    return [(_(TOPICS[topic]), topic) for topic in find_topics(typed)]


@routes.rules.handler
@routes.pack_rules.handler
async def show_rules(tap: Tap, table_id: str = "", topic: str = "") -> None:
    if topic and topic not in TOPICS:
        raise MalformedId
    terms = await _load_terms(tap, table_id)
    if topic:
        await tap.answer.edit_or_send(rulebook(terms, topic))
    else:
        # This is a Rules button. Editing its message could replace a player's hand.
        await tap.answer.send_private(rulebook(terms, "basics"))


async def _load_terms(tap: Tap, table_id: str) -> Terms:
    """Return the table's terms, or the server's defaults, or in a DM the usual ones."""
    if table_id:
        table = await tap.tables.load(table_id)
        return Terms(table.rules, table.terms.policy, tap.tables.view(table))
    guild_id = tap.interaction.guild_id
    if guild_id:
        settings = await GuildSettings.load(tap.club, guild_id)
        return Terms(settings.default_rules, settings.policy, usual_pace=settings.pace)
    return Terms(Rules())
