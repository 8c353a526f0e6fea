"""When to tell a person that a table waits on them, that their time ran out, or that the game is over.

A seat has at most one ping up at a time.
"""

from typing import NamedTuple

from club.clocks.timeline import Timeline
from club.people.players import Notify
from club.tables import deadlines
from club.tables.pace import NUDGE_AFTER, REMINDER_BEFORE, STILL_PLAYING, TIMEOUTS_TO_LOSE_SEAT
from club.tables.seat import Control, Ping, Seat
from club.tables.table import Table


class Planned(NamedTuple):
    at: float
    ping: Ping


def next_ping(table: Table, seat: Seat, now: float, downtime: deadlines.Downtime) -> Planned | None:
    if seat.holder is None or table.person(seat).player.preferences.notify is Notify.NEVER:
        return None
    planned = _earliest(table, seat, now, downtime)
    if planned is None or table.live:
        return planned
    # Today's quiet hours, not those the clock started with: a change must silence pings at once.
    routine = table.person(seat).player.preferences.routine
    if planned.ping is Ping.ENDED:
        return Planned(Timeline(routine).after(now, 0), Ping.ENDED)
    awake = Timeline(routine, seat.away)
    return Planned(awake.after(max(planned.at, seat.active_at + STILL_PLAYING, now), 0), planned.ping)


def _earliest(table: Table, seat: Seat, now: float, downtime: deadlines.Downtime) -> Planned | None:
    if table.status.over:
        return Planned(now, seat.untold) if seat.untold else None
    if seat.untold:
        # Every ping tells what the stand-in did, so one that calls them to their next turn does for both.
        return Planned(now, Ping.TURN if seat.clock else seat.untold)
    if seat.control is Control.STAND_IN:
        untold = seat.timeouts >= TIMEOUTS_TO_LOSE_SEAT and seat.ping is not Ping.REPLACED
        return Planned(now, Ping.REPLACED) if untold else None
    if table.barrier:
        return _while_out_of_reach(table, seat)
    if not seat.clock or (seat.deadline is None and not table.rules.no_clock):
        return None
    line, since = deadlines.timeline(table, seat, downtime), min(seat.clock.since.values())
    if seat.ping in (None, Ping.TIMED_OUT):
        return Planned(line.after(since, NUDGE_AFTER) if table.live else since, Ping.TURN)
    if seat.ping is Ping.TURN and not table.live:
        last_moment = deadlines.last_moment(table, seat)
        if last_moment is None or last_moment <= now:
            return None
        whole = line.counted(since, last_moment)
        if not whole:
            return None
        return Planned(line.after(since, whole - min(REMINDER_BEFORE, whole / 4)), Ping.REMINDER)
    return None


def _while_out_of_reach(table: Table, seat: Seat) -> Planned | None:
    """A turn is still told of: a DM gets through, and a mention goes out once the table has a place."""
    if not seat.clock or seat.ping is not None or table.stalled_at is not None:
        return None
    since = min(seat.clock.since.values())
    return Planned(since + NUDGE_AFTER if table.live else since, Ping.TURN)
