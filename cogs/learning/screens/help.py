"""The first screens that a newcomer sees: the welcome, and the list of commands."""

from discord import ButtonStyle

from cogs.i18n import _
from cogs.learning import routes
from cogs.ui.controls import button, row
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import join_lines, small_print


def welcome() -> Screen:
    """Return the greeting that the bot posts when it joins a server."""
    greeting = _(
        "Ahoy! Open a table with `/skullking new`, "
        "and play live in half an hour or over days."
    )
    pointers = _(
        "`/skullking help` lists the rest. "
        "Managers start with `/skullking-admin check`."
    )
    return screen(
        join_lines(_title(), greeting, small_print(pointers)), getting_started_row()
    )


def help_screen() -> Screen:
    playing = _(
        "**Play**\n"
        "`/skullking new` opens a table\n"
        "`/skullking daily` a solo deal\n"
        "`/skullking hand` your cards\n"
        "`/skullking games` your tables\n"
        "`/skullking table` to the bottom\n"
        "`/skullking bid` `/skullking play`"
    )
    together = _(
        "**Together**\n"
        "`/skullking find` a table with room\n"
        "`/skullking event list` `/skullking event new`"
    )
    time = _(
        "**Time**\n"
        "`/skullking settings` zone, pings\n"
        "`/skullking away` `/skullking leave` `/skullking end`"
    )
    glory = _(
        "**Glory**\n"
        "`/skullking standings` `/skullking leaderboard`\n"
        "`/skullking stats` `/skullking history`"
    )
    real_cards = _(
        "**With real cards**\n"
        "`/skullking pad` keeps the score\n"
        "`/skullking judge` settles a trick"
    )
    more = _("**More**\n`/skullking privacy` your data")

    sections = [playing, together, time, glory, real_cards, more]
    return screen(_title(), *sections, getting_started_row())


def getting_started_row() -> Item | None:
    """Return the buttons that open the tutorial and the rulebook."""
    learn = button(_("Learn in 3 minutes"), routes.learn(), ButtonStyle.success)
    rules = button(_("Rules"), routes.rules())
    return row(learn, rules)


def _title() -> str:
    return "### 🏴‍☠️ " + _("Skull King")
