"""When a seat's time runs out.

Live, it has `move_seconds` for a move. Async, it has `turn_hours` of waking time from its oldest owed
decision, and then what is left of its reserve. Time in which the bot was down, or could not reach the
table, never counts.
"""

from collections.abc import Collection
from dataclasses import replace

from club.clocks.timeline import Span, Timeline
from club.clocks.units import HOUR
from club.tables.seat import Clock, Seat, without
from club.tables.table import Table

Downtime = tuple[Span, ...]

# With no zone we cannot tell night from day, so the turn is long enough to hold a night.
UNKNOWN_ZONE_FACTOR = 2


def track(table: Table, seat: Seat, rounds: Collection[int], now: float) -> None:
    """Bring the seat's clock in line with the rounds that wait on it."""
    running = seat.clock.since if seat.clock else {}
    since = {number: running.get(number, now) for number in rounds}
    if seat.clock and any(number in running for number in rounds):
        seat.clock = replace(seat.clock, since=since)
    else:
        seat.clock = _start(table, seat, since) if since else None


def decided(table: Table, seat: Seat, round_number: int, now: float, downtime: Downtime) -> None:
    """The seat has moved in this round: any overtime comes out of its reserve."""
    clock = seat.clock
    if not clock or round_number not in clock.since:
        return
    if not table.live:
        line = timeline(table, seat, downtime)
        seat.reserve_used += line.counted(_reserve_starts(clock, line), now)
    since = without(clock.since, round_number)
    seat.clock = replace(clock, since=since, charged_to=now) if since else None
    if not since:
        seat.ping = None


def deadline(table: Table, seat: Seat, downtime: Downtime) -> float | None:
    if not seat.clock or table.rules.no_clock or table.stalled_at is not None or table.frozen_at is not None:
        return None
    line = timeline(table, seat, downtime)
    if table.live:
        return line.after(min(seat.clock.since.values()), seat.clock.allowance)
    return line.after(_reserve_starts(seat.clock, line), reserve_left(table, seat))


def last_moment(table: Table, seat: Seat) -> float | None:
    """Return when a stand-in would move for the seat: at its deadline, or when the game must be over."""
    if seat.deadline is None or table.finish_by is None:
        return seat.deadline
    return min(seat.deadline, table.finish_by)


def reserve_left(table: Table, seat: Seat) -> float:
    """There is none until the hand has been opened, so that a no-show holds the table up for one turn."""
    return 0.0 if seat.unopened else max(0.0, table.limits.reserve_hours * HOUR - seat.reserve_used)


def timeline(table: Table, seat: Seat, downtime: Downtime) -> Timeline:
    routine = seat.clock.routine if seat.clock else None
    return Timeline(routine, downtime + (table.holds if table.live else seat.away))


def _start(table: Table, seat: Seat, since: dict[int, float]) -> Clock:
    if table.live:
        return Clock(since, table.limits.move_seconds)
    routine = table.person(seat).player.preferences.routine
    return Clock(since, table.limits.turn_hours * HOUR * (1 if routine else UNKNOWN_ZONE_FACTOR), routine)


def _reserve_starts(clock: Clock, line: Timeline) -> float:
    return max(line.after(min(clock.since.values()), clock.allowance), clock.charged_to)
