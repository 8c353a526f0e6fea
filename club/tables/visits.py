"""A person's visits to their hand. What one visit has told them is no news on the next."""

from club.clocks.units import MINUTE
from club.tables.change import Change
from club.tables.seat import Seat

# Taps closer together than this are one visit, and are shown the same news.
VISIT = 10 * MINUTE


def arrive(change: Change, index: int) -> None:
    """Start a visit by the seat's person, or go on with the one that they are making."""
    seat = change.table.seats[index]
    _end_lapsed_visit(seat, change.now)
    seat.visits.active_at = change.now
    seat.visits.unopened = False


def mark_as_told(seat: Seat) -> None:
    """Note that the seat's person is being shown the moves that were made for them."""
    seat.visits.made_for = tuple(
        move._replace(told=True) for move in seat.visits.made_for
    )


def drop_old_news(change: Change) -> None:
    """Forget what finished visits have told. A hand by DM is redrawn without a tap that would do it."""
    for seat in change.table.seats:
        _end_lapsed_visit(seat, change.now)


def _end_lapsed_visit(seat: Seat, now: float) -> None:
    if now - seat.visits.active_at > VISIT:
        seat.visits.seen_before_visit = seat.visits.seen
        seat.visits.made_for = tuple(
            move for move in seat.visits.made_for if not move.told
        )
