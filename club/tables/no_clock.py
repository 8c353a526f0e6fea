"""Keeping a table with no clock from waiting for ever.

Nobody times out at such a table, so no stand-in replaces those who have gone. Instead,
a seat that holds it up becomes idle, and votes no longer wait for that seat. If nobody
moves for much longer, the table is closed. Neither wait counts `change.standstills`,
the times when the bot was down or could not show or save the table.
"""

from club.clocks.timeline import Timeline
from club.tables.change import Change
from club.tables.pace import ABANDONED_AFTER_SECONDS, IDLE_AFTER_SECONDS
from club.tables.seat import Seat
from club.tables.status import Ending


def check_for_idleness(change: Change) -> None:
    """Mark the seats that are idle, and close the table if it has been abandoned."""
    table = change.table
    for seat in table.seats:
        idle_at = _idle_at(change, seat)
        seat.timing.is_idle = idle_at is not None and idle_at <= change.now
    if table.rules.no_clock and _abandoned_at(change) <= change.now:
        change.close(Ending.ABANDONED)


def next_check_times(change: Change) -> list[float | None]:
    """Return the moments at which `check_for_idleness` will have something to do."""
    table = change.table
    if table.place.reach_problem or not table.rules.no_clock:
        return []
    moments: list[float | None] = [_abandoned_at(change)]
    for seat in table.seats:
        if not seat.timing.is_idle:
            moments.append(_idle_at(change, seat))
    return moments


def _abandoned_at(change: Change) -> float:
    timeline = Timeline(gaps=change.standstills)
    return timeline.moment_after(change.table.times.touched_at, ABANDONED_AFTER_SECONDS)


def _idle_at(change: Change, seat: Seat) -> float | None:
    """Return when the seat becomes idle, or None if it cannot."""
    # Even at a table with no clock, a seat has a `clock` while the game waits for it.
    is_waited_for = seat.timing.clock is not None
    if not change.table.rules.no_clock or not is_waited_for:
        return None
    last_activity = max(change.table.times.touched_at, seat.visits.active_at)
    return Timeline(gaps=change.standstills).moment_after(
        last_activity, IDLE_AFTER_SECONDS
    )
