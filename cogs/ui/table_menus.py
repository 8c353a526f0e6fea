"""Tables and rounds as the options of a menu."""

from collections.abc import Sequence

from club.tables.seat import Control
from club.tables.views import TableView
from cogs.i18n import _
from cogs.ui.controls import MAX_OPTIONS, Choices, MenuOption
from cogs.ui.names import plain
from cogs.ui.text import dotted, round_name


def table_choices(views: Sequence[TableView]) -> Choices:
    return {view.id: _choice(view) for view in views[:MAX_OPTIONS]}


def round_choices(view: TableView) -> Choices:
    return {
        each.number: round_name(each.number, len(view.rules.hand_sizes))
        for each in view.rounds
    }


def stood_in_for(view: TableView) -> bool:
    return (
        view.own is not None and view.seats[view.own.seat].control is Control.STAND_IN
    )


def _choice(view: TableView) -> MenuOption:
    turn = _("Your turn") if view.awaiting_me else ""
    crew = ", ".join(plain(seat.name) for seat in view.seats)
    about = dotted(
        _("A stand-in holds your seat") if stood_in_for(view) else turn, crew
    )
    return MenuOption(
        label=view.name,
        description=about[:100],
        emoji="⏳" if view.awaiting_me else None,
    )
