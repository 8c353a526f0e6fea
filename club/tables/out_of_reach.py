"""Stopping a table's clocks while the bot cannot reach its server or its channel.

The table is then "out of reach", as after the bot has lost its permission to write
there. People can play on meanwhile, but no stand-in moves and no time runs out.
"""

from club.clocks.stops import ClockStop, StopCause
from club.clocks.timeline import Span, Timeline
from club.clocks.timers import backoff_seconds
from club.clocks.units import DAY, HOUR, MINUTE
from club.tables.change import Change
from club.tables.reach_problems import ReachProblem
from club.tables.seat import Ping
from club.tables.status import Ending

# A table that has been out of reach for this long is closed.
CLOSES_AFTER_SECONDS = 30 * DAY
MIN_RECHECK_SECONDS = 15
MAX_RECHECK_SECONDS = 6 * HOUR
# After this long people have stopped watching the table, and are pinged again.
PING_AGAIN_AFTER_SECONDS = 5 * MINUTE


def check_reach(change: Change) -> None:
    """Check whether the table's place is in reach, and stop or restart its clocks.

    This runs in every change, so that no deadline is enforced out of reach even if the
    front end has missed an event. A table that is out of reach for too long is closed.
    """
    table = change.table
    has_public_messages = table.origin.in_channel
    if table.status.is_over or not has_public_messages:
        return
    seen = change.world.find_reach_problem(table.location)
    table.place.reach_problem = current_reach_problem(table.place.reach_problem, seen)

    stop = table.stops.in_force(StopCause.OUT_OF_REACH)
    if table.place.reach_problem is None:
        if stop is not None:
            _restart_clocks(change, stopped_at=stop.start)
    elif stop is None:
        _stop_clocks(change)
    elif _closes_at(change, stopped_at=stop.start) <= change.now:
        change.close(Ending.OUT_OF_REACH)


def current_reach_problem(
    known: ReachProblem | None, seen: ReachProblem | None
) -> ReachProblem | None:
    """Combine a table's `known` problem with the one that the front end has `seen` now.

    Some problems show only when sending a message fails. The front end cannot see
    those, so they stay even when it sees none.
    """
    if seen is None and known is not None and known.is_found_by_sending:
        return known
    return seen


def next_check_time(change: Change) -> float | None:
    """Return when to check an unreachable place again. The checks grow ever rarer."""
    stop = change.table.stops.in_force(StopCause.OUT_OF_REACH)
    if stop is None:
        return None
    seconds_stopped = change.now - stop.start
    pause = backoff_seconds(seconds_stopped, MIN_RECHECK_SECONDS, MAX_RECHECK_SECONDS)
    return min(change.now + pause, _closes_at(change, stopped_at=stop.start))


def _closes_at(change: Change, stopped_at: float) -> float:
    time_while_bot_is_up = Timeline(gaps=change.outages)
    return time_while_bot_is_up.moment_after(stopped_at, CLOSES_AFTER_SECONDS)


def _stop_clocks(change: Change) -> None:
    table = change.table
    if any(seat.timing.is_late(change.now) for seat in table.seats):
        # A seat's deadline has passed. But the channel may have been lost at any time
        # since the last move, so none of that wait counts against the seat.
        since_last_move = Span(table.times.touched_at, change.now)
        table.stops = table.stops.with_past_stop(
            StopCause.OUT_OF_REACH, since_last_move
        )
    table.stops = table.stops.with_stop(
        ClockStop(StopCause.OUT_OF_REACH, start=change.now)
    )


def _restart_clocks(change: Change, stopped_at: float) -> None:
    table = change.table
    table.stops = table.stops.lifted(change.now, StopCause.OUT_OF_REACH)

    # A warm-up or a pause is a stop with a planned end, which may have passed while the
    # table was out of reach. It gets back the time that it had left.
    hold = table.stops.in_force(StopCause.WARM_UP, StopCause.PAUSE)
    if hold:
        interrupted_at = max(hold.start, stopped_at)
        seconds_left = hold.span(change.now).end - interrupted_at
        table.stops = table.stops.prolonged(hold, end=change.now + seconds_left)

    # Clearing a seat's ping makes `upkeep.py` send a new one.
    if change.now - stopped_at >= PING_AGAIN_AFTER_SECONDS:
        for seat in table.seats:
            if seat.pings.current in (Ping.TURN, Ping.REMINDER):
                seat.pings.current = None
