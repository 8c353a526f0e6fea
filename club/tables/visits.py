"""A person's visits to their hand.

A visit is a run of taps (presses of buttons) by one person with no long gap in it.
Each tap of a visit is shown the same news of what has happened at the table. What one
visit has told the person is no longer news on the next.
"""

from club.clocks.timeline import Timeline
from club.clocks.units import MINUTE
from club.tables import deadlines
from club.tables.change import Change
from club.tables.seat import Seat
from club.tables.status import Status
from club.tables.table import Author, Table
from game.moves import Bid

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


def count_rounds_done(change: Change, seat_index: int) -> None:
    """Count the rounds that a visitor's moves have left waiting for somebody else."""
    visits = change.table.seats[seat_index].visits
    owed_moves = change.table.running_game.owed()
    still_waiting = {owed.round for owed in owed_moves if owed.seat == seat_index}
    if not still_waiting:
        visits.rounds_done = 0
        return

    # The bids are a run of their own, which the rounds' numbers count.
    moved_in = {
        made.move.round
        for made in change.moves
        if made.author is Author.PERSON and not isinstance(made.move, Bid)
    }
    visits.rounds_done += len(moved_in - still_waiting)


def come_back_by(table: Table, seat: Seat) -> float | None:
    """Return until when a person can stay away, if nothing waits for them yet.

    That is when a turn would end that began at the table's latest activity. They have
    longer if it begins later, and their reserve comes on top.
    """
    if not table.is_async or table.status is not Status.PLAYING:
        return None
    routine = table.occupant_of(seat).player.preferences.routine
    last_activity = max(table.times.touched_at, seat.visits.active_at)
    turn_seconds = deadlines.turn_seconds(table.terms.limits, routine)
    times_away = seat.timing.stops.spans(last_activity)
    turn_ends = Timeline(routine, times_away).moment_after(last_activity, turn_seconds)
    return min(turn_ends, table.times.finish_by or turn_ends)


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
        visits.rounds_done = 0
        visits.made_for = tuple(move for move in visits.made_for if not move.told)
