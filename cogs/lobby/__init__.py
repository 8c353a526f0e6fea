"""Opening a table, taking a seat at it and leaving it."""

from cogs.core.commands import Bot, Input
from cogs.core.which_table import at_my_table
from cogs.i18n import N_
from cogs.lobby import handlers, opening, routes, timing  # noqa: F401  (handlers join their routes on import)
from cogs.lobby.rules_form import entered_rules, rules_fields
from cogs.lobby.screens.lobby import invite, lobby_is_full, lobby_is_idle, lobby_screen
from cogs.lobby.screens.starts import StartTaps, day_choices
from cogs.lobby.starts import start_or_question, start_picker, zone_for_labels
from cogs.ui.options import PACES

__all__ = [
    "StartTaps",
    "day_choices",
    "entered_rules",
    "invite",
    "lobby_is_full",
    "lobby_is_idle",
    "lobby_screen",
    "rules_fields",
    "setup",
    "start_or_question",
    "start_picker",
    "zone_for_labels",
]


def setup(bot: Bot) -> None:
    bot.services.slots.rule_holders[routes.LOBBY] = handlers.held_rules
    pace = Input(N_("Live in one sitting, or async over days"), PACES)
    bot.commands.add("new", N_("Open a lobby in this channel"), opening.new, pace=pace)
    bot.commands.add("leave", N_("Give up your seat"), at_my_table(routes.leave))
