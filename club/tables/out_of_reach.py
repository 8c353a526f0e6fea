"""A table's clocks stand still while the bot cannot reach its server or its channel.

People can play on meanwhile, but no stand-in moves and nothing runs out.
"""

from club.clocks.stops import Cause, ClockStop
from club.clocks.timeline import Span, Timeline
from club.clocks.timers import back_off
from club.clocks.units import DAY, HOUR, MINUTE
from club.tables.change import Change
from club.tables.reach_problems import ReachProblem
from club.tables.seat import Ping
from club.tables.status import Ending

CLOSES_AFTER = 30 * DAY
FIRST_LOOK = 15
LONGEST_BETWEEN_LOOKS = 6 * HOUR
# After this long, people have stopped watching the table.
PING_AGAIN_AFTER = 5 * MINUTE


def current_reach_problem(
    known: ReachProblem | None, seen: ReachProblem | None
) -> ReachProblem | None:
    """Combine the barrier that a table has with the one that the front end sees now."""
    if seen is None and known is not None and known.is_found_by_sending:
        return known
    return seen


def review(change: Change) -> None:
    """Stop or restart the clocks, and close a table that has been out of reach for too long."""
    table = change.table
    if table.status.over or not table.origin.in_channel:
        return
    seen = change.world.find_reach_problem(table.location)
    table.place.reach_problem = current_reach_problem(table.place.reach_problem, seen)
    stop = table.stops.in_force(Cause.OUT_OF_REACH)
    if table.place.reach_problem is None:
        if stop:
            _restart_clocks(change, stop.start)
    elif stop is None:
        _stop_clocks(change)
    elif _closes_at(change, stop.start) <= change.now:
        change.close(Ending.OUT_OF_REACH)


def next_review(change: Change) -> float | None:
    """Return when to look at the table's place again. The looks grow rarer as time passes."""
    stop = change.table.stops.in_force(Cause.OUT_OF_REACH)
    if stop is None:
        return None
    pause = back_off(change.now - stop.start, FIRST_LOOK, LONGEST_BETWEEN_LOOKS)
    return min(change.now + pause, _closes_at(change, stop.start))


def _closes_at(change: Change, stopped_at: float) -> float:
    return Timeline(gaps=change.outages).after(stopped_at, CLOSES_AFTER)


def _stop_clocks(change: Change) -> None:
    table = change.table
    if any(seat.timing.is_late(change.now) for seat in table.seats):
        # The place may have been lost at any time since the last move, so none of that wait counts.
        table.stops = table.stops.plus_past(
            Cause.OUT_OF_REACH, Span(table.times.touched_at, change.now)
        )
    table.stops = table.stops.plus(ClockStop(Cause.OUT_OF_REACH, change.now))


def _restart_clocks(change: Change, stopped_at: float) -> None:
    table = change.table
    table.stops = table.stops.lifted(change.now, Cause.OUT_OF_REACH)
    hold = table.stops.in_force(Cause.WARM_UP, Cause.PAUSE)
    if hold:
        time_left = hold.span(change.now).end - max(hold.start, stopped_at)
        table.stops = table.stops.prolonged(hold, change.now + time_left)
    if change.now - stopped_at >= PING_AGAIN_AFTER:
        for seat in table.seats:
            if seat.pings.current in (Ping.TURN, Ping.REMINDER):
                seat.pings.current = None
