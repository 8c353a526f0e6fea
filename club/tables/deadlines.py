"""When a seat's time runs out.

Live, it has `move_seconds` for a move. Async, it has `turn_hours` of waking time from its oldest owed
decision, and then what is left of its reserve. Time in which the bot was down, or could not reach the
table, never counts.
"""

from collections.abc import Collection
from dataclasses import replace

from club.clocks.stops import Cause
from club.clocks.timeline import Span, Timeline
from club.clocks.units import HOUR
from club.tables.seat import Clock, Seat, without
from club.tables.table import Table

Outages = tuple[Span, ...]
"""The times when the bot was down."""

# With no zone we cannot tell night from day, so the turn is long enough to hold a night.
UNKNOWN_ZONE_FACTOR = 2


def track(table: Table, seat: Seat, rounds: Collection[int], now: float) -> None:
    """Bring the seat's clock in line with the rounds that wait on it."""
    clock = seat.timing.clock
    running = clock.since if clock else {}
    since = {number: running.get(number, now) for number in rounds}
    if not since:
        seat.timing.clock = None
    elif clock and any(number in running for number in rounds):
        seat.timing.clock = replace(clock, since=since)
    else:
        seat.timing.clock = _start(table, seat, since)


def decided(
    table: Table, seat: Seat, round_number: int, now: float, outages: Outages
) -> None:
    """Note that the seat has moved in this round. Any overtime comes out of its reserve."""
    clock = seat.timing.clock
    if not clock or round_number not in clock.since:
        return
    if not table.live:
        line = timeline(table, seat, now, outages)
        seat.timing.reserve_used += line.counted(_reserve_starts(clock, line), now)
    since = without(clock.since, round_number)
    if since:
        seat.timing.clock = replace(clock, since=since, charged_to=now)
    else:
        seat.timing.clock = None
        seat.pings.current = None


def deadline(table: Table, seat: Seat, now: float, outages: Outages) -> float | None:
    """Return when the seat's time runs out. There is no telling while a stop without an end is in force."""
    clock = seat.timing.clock
    if (
        not clock
        or table.rules.no_clock
        or table.stops.in_force(Cause.STALL, Cause.OUT_OF_REACH)
    ):
        return None
    line = timeline(table, seat, now, outages)
    if table.live:
        return line.after(min(clock.since.values()), clock.allowance)
    return line.after(_reserve_starts(clock, line), reserve_left(table, seat))


def last_moment(table: Table, seat: Seat) -> float | None:
    """Return when a stand-in would move for the seat: at its deadline, or when the game must be over."""
    if seat.timing.deadline is None or table.times.finish_by is None:
        return seat.timing.deadline
    return min(seat.timing.deadline, table.times.finish_by)


def reserve_left(table: Table, seat: Seat) -> float:
    """There is none until the hand has been opened, so that a no-show holds the table up for one turn."""
    if seat.visits.unopened:
        return 0.0
    return max(0.0, table.terms.limits.reserve_hours * HOUR - seat.timing.reserve_used)


def timeline(table: Table, seat: Seat, now: float, outages: Outages) -> Timeline:
    """Return the time that counts on the seat's clock."""
    clock = seat.timing.clock
    gaps = outages + table.stops.spans(now) + seat.timing.stops.spans(now)
    return Timeline(clock.routine if clock else None, gaps)


def _start(table: Table, seat: Seat, since: dict[int, float]) -> Clock:
    if table.live:
        return Clock(since, table.terms.limits.move_seconds)
    routine = table.person(seat).player.preferences.routine
    return Clock(
        since,
        table.terms.limits.turn_hours * HOUR * (1 if routine else UNKNOWN_ZONE_FACTOR),
        routine,
    )


def _reserve_starts(clock: Clock, line: Timeline) -> float:
    return max(line.after(min(clock.since.values()), clock.allowance), clock.charged_to)
