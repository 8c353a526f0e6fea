"""The way in, for someone who has just met the bot."""

from discord import ButtonStyle

from cogs.i18n import _
from cogs.learning import verbs
from cogs.ui.controls import button, row
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import lines, small


def welcome() -> Screen:
    ahoy = _("Ahoy! Open a table with `/skullking new`, and play live in half an hour or over days.")
    more = small(_("`/skullking help` lists the rest. Managers have `/skullking-admin`."))
    return screen(lines("### 🏴‍☠️ " + _("Skull King"), ahoy, more), _ways_in())


def help_screen() -> Screen:
    return screen(
        "### 🏴‍☠️ " + _("Skull King"),
        _(
            "Every command starts with `/skullking`.\n"
            "**Play**\n`new` opens a table, `daily` is today's solo deal\n"
            "`hand`, `bid` and `play` make your moves\n"
            "`games` lists your tables, `table` brings one down\n"
            "**Time**\n`settings` for your time zone and pings\n`away`, `leave` and `end` when you must go\n"
            "**Glory**\n`standings`, `leaderboard`, `stats` and `history`\n"
            "**More**\n`judge` settles a trick at a real table\n`privacy` shows or deletes your data"
        ),
        _ways_in(),
    )


def _ways_in() -> Item | None:
    learn = button(_("Learn in 3 minutes"), verbs.learn(), ButtonStyle.success)
    return row(learn, button(_("Rules"), verbs.rules()))
