"""A table's clocks stand still while the bot cannot reach its server or its channel.

People can play on meanwhile, but no stand-in moves and nothing runs out.
"""

from club.clocks.timeline import Span, Timeline
from club.clocks.timers import back_off
from club.clocks.units import DAY, HOUR, MINUTE
from club.tables.barriers import Barrier
from club.tables.change import Change
from club.tables.seat import Ping
from club.tables.status import Ending

CLOSES_AFTER = 30 * DAY
FIRST_LOOK = 15
LONGEST_BETWEEN_LOOKS = 6 * HOUR
# After this long, people have stopped watching the table.
PING_AGAIN_AFTER = 5 * MINUTE


def barrier_now(known: Barrier | None, seen: Barrier | None) -> Barrier | None:
    """Combine the barrier that a table has with the one that the front end sees now."""
    if seen is None and known is not None and known.is_found_by_sending:
        return known
    return seen


def review(change: Change, seen: Barrier | None) -> None:
    """Stop or restart the clocks, and close a table that has been out of reach for too long."""
    table = change.table
    table.barrier = barrier_now(table.barrier, seen)
    if table.barrier is None:
        if table.frozen_at is not None:
            _restart_clocks(change, table.frozen_at)
    elif table.frozen_at is None:
        _stop_clocks(change)
    elif _closes_at(change, table.frozen_at) <= change.now:
        change.close(Ending.OUT_OF_REACH)


def next_review(change: Change) -> float | None:
    """Return when to look at the table's place again. The looks grow rarer as time passes."""
    stopped_at = change.table.frozen_at
    if stopped_at is None:
        return None
    pause = back_off(change.now - stopped_at, FIRST_LOOK, LONGEST_BETWEEN_LOOKS)
    return min(change.now + pause, _closes_at(change, stopped_at))


def _closes_at(change: Change, stopped_at: float) -> float:
    return Timeline(gaps=change.world.downtime).after(stopped_at, CLOSES_AFTER)


def _stop_clocks(change: Change) -> None:
    table = change.table
    table.frozen_at = change.now
    if any(seat.deadline and seat.deadline <= change.now for seat in table.seats):
        # The place may have been lost at any time since the last move, so none of that wait counts.
        table.frozen += (Span(table.touched_at, change.now),)


def _restart_clocks(change: Change, stopped_at: float) -> None:
    table = change.table
    table.frozen += (Span(stopped_at, change.now),)
    table.frozen_at = None
    if table.warming_up or table.paused_by is not None:
        hold = table.holds[-1]
        time_left = hold.end - max(hold.start, stopped_at)
        table.holds = (*table.holds[:-1], Span(hold.start, change.now + time_left))
    if change.now - stopped_at >= PING_AGAIN_AFTER:
        for seat in table.seats:
            if seat.ping in (Ping.TURN, Ping.REMINDER):
                seat.ping = None
