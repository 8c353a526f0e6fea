"""Working out when a seat's time runs out.

In a live game, a seat has `move_seconds` for each move. In an async game, it has
`turn_hours` of waking time from the oldest decision that it owes, and then what is left
of its reserve, which is its overtime for the whole game. Limits that "cover a day" give
more waking time to someone who sleeps less. Time in which the bot was down, or could
not use the table's channel, never counts.
"""

from collections.abc import Collection
from dataclasses import replace

from club.clocks.stops import StopCause
from club.clocks.timeline import SleepRoutine, Span, Timeline
from club.clocks.units import HOUR, MINUTE
from club.tables.pace import ONCE_A_DAY_SECONDS, Limits
from club.tables.seat import Clock, Seat, without_round
from club.tables.table import Table

Outages = tuple[Span, ...]
"""The times when the bot was down."""

# Without a person's zone we cannot tell their night from their day, so their turn is
# made long enough to hold a night.
UNKNOWN_ZONE_FACTOR = 2


def update_clock(
    table: Table, seat: Seat, waiting_rounds: Collection[int], now: float
) -> None:
    """Start, update or stop the seat's clock, to match the rounds that wait on it.

    `waiting_rounds` has the numbers of the rounds in which the seat owes a move. The
    clock's `since` maps each of them to the moment at which it began to wait.
    """
    if not waiting_rounds:
        seat.timing.clock = None
        return

    clock = seat.timing.clock
    already_waiting = clock.since if clock else {}
    since = {number: already_waiting.get(number, now) for number in waiting_rounds}
    is_same_turn = any(number in already_waiting for number in waiting_rounds)
    if clock and is_same_turn:
        seat.timing.clock = replace(clock, since=since)
    else:
        seat.timing.clock = _new_clock(table, seat, since)


def _new_clock(table: Table, seat: Seat, since: dict[int, float]) -> Clock:
    limits = table.terms.limits
    if table.is_live:
        return Clock(since, allowance=limits.move_seconds)

    routine = table.occupant_of(seat).player.preferences.routine
    return Clock(since, turn_seconds(limits, routine), routine)


def turn_seconds(limits: Limits, routine: SleepRoutine | None) -> float:
    """Return the waking time that an async turn gives someone with this routine."""
    seconds = limits.turn_hours * HOUR
    if not limits.covers_a_day:
        return seconds if routine else seconds * UNKNOWN_ZONE_FACTOR

    # Any day holds a whole night, in which the clock stands still.
    night_seconds = routine.quiet.minutes * MINUTE if routine else 0
    return max(seconds, ONCE_A_DAY_SECONDS - night_seconds)


def note_move(
    table: Table, seat: Seat, round_number: int, now: float, outages: Outages
) -> None:
    """Take a round off the seat's clock, and any overtime out of its reserve."""
    clock = seat.timing.clock
    if not clock or round_number not in clock.since:
        return

    if not table.is_live:
        timeline = seat_timeline(table, seat, now, outages)
        overtime = timeline.seconds_between(
            _uncharged_overtime_start(clock, timeline), now
        )
        seat.timing.reserve_used += overtime

    still_waiting = without_round(clock.since, round_number)
    if still_waiting:
        seat.timing.clock = replace(clock, since=still_waiting, charged_to=now)
    else:
        seat.timing.clock = None
        seat.pings.current = None


def deadline(table: Table, seat: Seat, now: float, outages: Outages) -> float | None:
    """Return when the seat's time runs out, or None if its clock is not running.

    Also return None while the game is stalled or the bot cannot use its channel, since
    nobody knows when the clock will run again.
    """
    clock = seat.timing.clock
    if not clock or table.rules.no_clock:
        return None
    if table.stops.in_force(StopCause.STALL, StopCause.OUT_OF_REACH):
        return None

    timeline = seat_timeline(table, seat, now, outages)
    if table.is_live:
        return timeline.moment_after(clock.started_at, clock.allowance)
    overtime_start = _uncharged_overtime_start(clock, timeline)
    return timeline.moment_after(overtime_start, reserve_left(table, seat))


def effective_deadline(table: Table, seat: Seat) -> float | None:
    """Return when a stand-in would move for the seat.

    That is at its deadline, or earlier if the whole game must be over before then.
    """
    if seat.timing.deadline is None or table.times.finish_by is None:
        return seat.timing.deadline
    return min(seat.timing.deadline, table.times.finish_by)


def reserve_left(table: Table, seat: Seat) -> float:
    """Return the seconds of overtime that the seat may still use.

    It has none until its hand has been opened, so that somebody who never shows up
    holds up the table for only one turn.
    """
    if seat.visits.unopened:
        return 0.0
    return max(0.0, table.terms.limits.reserve_hours * HOUR - seat.timing.reserve_used)


def seat_timeline(table: Table, seat: Seat, now: float, outages: Outages) -> Timeline:
    """Return the time that counts on the seat's clock."""
    clock = seat.timing.clock
    routine = clock.routine if clock else None
    gaps = outages + table.stops.spans(now) + seat.timing.stops.spans(now)
    return Timeline(routine, gaps)


def _uncharged_overtime_start(clock: Clock, timeline: Timeline) -> float:
    """Return the moment from which time has yet to be taken out of the reserve.

    Any overtime before `clock.charged_to` was already taken out at an earlier move.
    """
    allowance_ends = timeline.moment_after(clock.started_at, clock.allowance)
    return max(allowance_ends, clock.charged_to)
