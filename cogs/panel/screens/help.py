"""The help, which is the panel with a few lines below it, and the list of commands."""

from collections.abc import Mapping, Sequence

from club.panel.activity import Activity
from cogs.i18n import _, command_text
from cogs.learning import routes as learning_routes
from cogs.panel import routes
from cogs.panel.screens.panel import panel_parts
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, divider, screen
from cogs.ui.text import join_lines


def help_screen(buttons: Sequence[Button], activity: Activity | None) -> Screen:
    """Return the help. In a DM, `activity` is None."""
    most_needed = _(
        "`/skullking hand` brings back your cards.\n"
        "`/skullking games` lists your games.\n"
        "`/skullking leaderboard` shows who is best.\n"
        "`/skullking pad` scores a game with real cards.\n"
        "`/skullking settings` has your time zone and pings."
    )
    rules = button(_("Rules"), learning_routes.rules())
    commands = button(_("All commands"), routes.all_commands())
    return screen(
        *panel_parts(buttons, activity), divider(), most_needed, row(rules, commands)
    )


def all_commands(descriptions: Mapping[str, str]) -> Screen:
    """List the commands, given each one's full name and its description in English."""
    lines = []
    for name, description in sorted(descriptions.items()):
        lines.append(f"{command_text(name)} {_(description)}")
    return screen("### " + _("All commands"), join_lines(*lines))
