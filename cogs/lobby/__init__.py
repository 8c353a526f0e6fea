"""The lobby: opening a table, setting it up, taking a seat at it, and leaving it.

Start with `opening.py`, which opens a new lobby, or `rematches.py`, which opens a
lobby for a rematch. The lobby's buttons are handled in `handlers.py`. One of them opens
Setup, which is handled in `setting_up.py`, and its times in `timing.py`.

Events use one part of this package: the way to ask for a start time, in `starts.py`.
"""

from cogs.core.commands import Bot, CommandOption
from cogs.core.services import WayIn
from cogs.core.which_table import at_my_table

# Importing `handlers`, `rematches` and `timing` joins their handlers to their routes.
from cogs.lobby import handlers, opening, rematches, routes, setting_up, timing  # noqa: F401
from cogs.lobby.screens.lobby import lobby_screen
from cogs.lobby.screens.notices import invite, lobby_is_full, lobby_is_idle
from cogs.lobby.screens.starts import StartRoutes, day_choices
from cogs.lobby.screens.words import NotesByUser
from cogs.lobby.starts import start_or_question, start_picker, zone_for_labels
from presentation.i18n import N_
from presentation.options import PACES

__all__ = [
    "NotesByUser",
    "StartRoutes",
    "day_choices",
    "invite",
    "lobby_is_full",
    "lobby_is_idle",
    "lobby_screen",
    "setup",
    "start_or_question",
    "start_picker",
    "zone_for_labels",
]


def setup(bot: Bot) -> None:
    # This lets the shared screen of house rules show and edit a table's rules.
    bot.services.slots.rule_holders[routes.LOBBY] = setting_up.load_held_rules
    bot.services.slots.ways_in.append(WayIn(opening.new_table_button))
    bot.commands.add(
        "new",
        N_("Open a lobby in this channel"),
        opening.new_command,
        pace=CommandOption(
            N_("Live in one sitting, or async over days"), choices=PACES
        ),
    )
    bot.commands.add("leave", N_("Give up your seat"), at_my_table(routes.leave))
