"""The time that a seat has left, in words."""

from club.clocks.units import HOUR
from club.tables.views import OwnView, TableView
from presentation.i18n import _
from presentation.text import NO_BREAK_SPACE, join_with_dots, relative_time


def time_left(view: TableView, seat: int) -> str:
    """Say when a seat's move is due, or return "" if its clock is not running."""
    deadline = view.seats[seat].deadline
    is_held = view.warm_up_ends or view.pause_ends
    if deadline is None or is_held:
        return ""
    return f"⏱️{NO_BREAK_SPACE}" + _("due {when}", when=relative_time(deadline))


def my_clock(view: TableView, own: OwnView) -> str:
    """Return the viewer's time left for this turn, and their reserve of overtime."""
    return join_with_dots(time_left(view, own.seat), _reserve(view, own))


def _reserve(view: TableView, own: OwnView) -> str:
    """Return the viewer's reserve, if it can matter.

    It can if an async clock runs, and the game will last long enough for the reserve to
    be used.
    """
    deadline = view.seats[own.seat].deadline
    if view.is_live or deadline is None or deadline == view.finish_by:
        return ""
    return _("Reserve: {hours} h", hours=round(own.reserve_left / HOUR))
