"""A person's visits to their hand.

A visit is a run of taps (presses of buttons) by one person with no long gap in it.
Each tap of a visit is shown the same news of what has happened at the table. What one
visit has told the person is no longer news on the next.
"""

from club.clocks.units import MINUTE
from club.tables.change import Change
from club.tables.seat import Seat

# A visit ends after this long without a tap.
VISIT_SECONDS = 10 * MINUTE


def start_or_continue_visit(change: Change, seat_index: int) -> None:
    """Start a visit by the person in that seat, or go on with their current one."""
    seat = change.table.seats[seat_index]
    _end_lapsed_visit(seat, change.now)
    seat.visits.active_at = change.now
    seat.visits.unopened = False


def mark_as_told(seat: Seat) -> None:
    """Note that the seat's person is being shown the moves that were made for them."""
    seat.visits.made_for = tuple(
        move._replace(told=True) for move in seat.visits.made_for
    )


def drop_old_news(change: Change) -> None:
    """Forget at every seat what a finished visit has told.

    The person's next tap would do that too. But a hand that was sent by DM is redrawn
    without any tap, and must not repeat old news.
    """
    for seat in change.table.seats:
        _end_lapsed_visit(seat, change.now)


def _end_lapsed_visit(seat: Seat, now: float) -> None:
    """If the visit is over, stop treating what it showed the person as news."""
    visits = seat.visits
    if now - visits.active_at > VISIT_SECONDS:
        visits.seen_before_visit = visits.seen
        visits.made_for = tuple(move for move in visits.made_for if not move.told)
