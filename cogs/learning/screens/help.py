"""The way in, for someone who has just met the bot."""

from discord import ButtonStyle

from cogs.i18n import _
from cogs.learning import routes
from cogs.ui.controls import button, row
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import lines, small


def welcome() -> Screen:
    ahoy = _(
        "Ahoy! Open a table with `/skullking new`, and play live in half an hour or over days."
    )
    more = small(
        _(
            "`/skullking help` lists the rest. Managers start with `/skullking-admin check`."
        )
    )
    return screen(lines("### 🏴‍☠️ " + _("Skull King"), ahoy, more), ways_in())


def help_screen() -> Screen:
    return screen(
        "### 🏴‍☠️ " + _("Skull King"),
        _(
            "**Play**\n`/skullking new` opens a table\n`/skullking daily` a solo deal\n"
            "`/skullking hand` your cards\n`/skullking games` your tables\n"
            "`/skullking table` to the bottom\n`/skullking bid` `/skullking play`"
        ),
        _(
            "**Together**\n`/skullking find` a table with room\n"
            "`/skullking event list` `/skullking event new`"
        ),
        _(
            "**Time**\n`/skullking settings` zone, pings\n"
            "`/skullking away` `/skullking leave` `/skullking end`"
        ),
        _(
            "**Glory**\n`/skullking standings` `/skullking leaderboard`\n"
            "`/skullking stats` `/skullking history`"
        ),
        _(
            "**With real cards**\n`/skullking pad` keeps the score\n`/skullking judge` settles a trick"
        ),
        _("**More**\n`/skullking privacy` your data"),
        ways_in(),
    )


def ways_in() -> Item | None:
    learn = button(_("Learn in 3 minutes"), routes.learn(), ButtonStyle.success)
    return row(learn, button(_("Rules"), routes.rules()))
