"""Tables and rounds as the options of a menu."""

from collections.abc import Sequence

from club.tables.seat import Control
from club.tables.views import TableView
from cogs.ui.controls import MAX_LABEL_LENGTH, MAX_OPTIONS, Choices, MenuOption
from presentation.i18n import _
from presentation.names import name_for_label
from presentation.text import join_with_dots, round_name


def table_choices(views: Sequence[TableView]) -> Choices:
    """Return as many of the tables as a menu can hold, by table id."""
    return {view.id: _table_option(view) for view in views[:MAX_OPTIONS]}


def _table_option(view: TableView) -> MenuOption:
    if has_stand_in(view):
        status = _("A stand-in holds your seat")
    elif view.rounds_awaiting_me:
        status = _("Your turn")
    else:
        status = ""
    players = ", ".join(name_for_label(seat.name) for seat in view.seats)
    return MenuOption(
        label=view.name,
        description=join_with_dots(status, players)[:MAX_LABEL_LENGTH],
        emoji="⏳" if view.rounds_awaiting_me else None,
    )


def round_choices(view: TableView) -> Choices:
    """Return the rounds of a game so far, by number."""
    scheduled_count = len(view.rules.hand_sizes)
    return {
        round_.number: round_name(round_.number, scheduled_count)
        for round_ in view.rounds
    }


def has_stand_in(view: TableView) -> bool:
    """Return whether a stand-in is playing the viewer's seat."""
    if view.own is None:
        return False
    return view.seats[view.own.seat].control is Control.STAND_IN
