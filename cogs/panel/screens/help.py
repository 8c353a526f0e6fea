"""The help, which is the panel with a few lines below it, and the list of commands."""

from collections.abc import Mapping, Sequence

from club.panel.activity import Activity
from cogs.learning import routes as learning_routes
from cogs.panel import routes
from cogs.panel.screens.panel import panel_parts
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, divider, screen
from presentation.i18n import N_, _, command_text
from presentation.text import join_lines, small_print

_MOST_NEEDED = {
    "skullking hand": N_("your cards"),
    "skullking games": N_("your games"),
    "skullking stats": N_("your record"),
    "skullking settings": N_("your pings"),
    "skullking pad": N_("a score pad"),
}
"""The commands that the help names, each with words that fit beside it on a phone."""


def help_screen(buttons: Sequence[Button], activity: Activity | None) -> Screen:
    """Return the help. In a DM, `activity` is None."""
    lines = [f"{command_text(name)} {_(words)}" for name, words in _MOST_NEEDED.items()]
    most_needed = join_lines(*lines)
    rules = button(_("Rules"), learning_routes.rules())
    commands = button(_("All commands"), routes.all_commands())
    return screen(
        *panel_parts(buttons, activity), divider(), most_needed, row(rules, commands)
    )


def all_commands(descriptions: Mapping[str, str]) -> Screen:
    """List the commands, given each one's full name and its description in English."""
    lines = []
    for name, description in sorted(descriptions.items()):
        lines.append(command_text(name))
        lines.append(small_print(_(description)))
    return screen("### " + _("All commands"), join_lines(*lines))
