"""Tables and rounds as the options of a menu, and tables as the lines of a list."""

from collections.abc import Sequence

from club.tables.seat import Control
from club.tables.views import TableView
from cogs.ui.controls import MAX_LABEL_LENGTH, MAX_OPTIONS, Choices, MenuOption
from presentation.i18n import _
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines, join_with_dots, round_name, small_print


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


def table_line(view: TableView) -> str:
    """Return a table's name and place, and below them its host and its stage."""
    details = []
    for seat in view.seats:
        if seat.is_host:
            details.append(_("Host: {name}", name=escaped_name(seat.name)))
    details.append(_("playing") if view.game else _("In the lobby"))
    return join_lines(
        f"**{view.name}** <#{view.place_id}>", small_print(join_with_dots(*details))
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
