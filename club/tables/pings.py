"""When to tell a person that a table waits on them, that their time ran out, or that the game is over.

A seat has at most one ping up at a time.
"""

from typing import NamedTuple

from club.clocks.timeline import Timeline
from club.people.players import Notify
from club.tables import deadlines, pauses
from club.tables.pace import (
    NUDGE_AFTER,
    REMINDER_BEFORE,
    STILL_PLAYING,
    TIMEOUTS_TO_LOSE_SEAT,
)
from club.tables.seat import Control, Ping, Seat
from club.tables.table import Table


class Planned(NamedTuple):
    at: float
    ping: Ping


def next_ping(
    table: Table, seat: Seat, now: float, outages: deadlines.Outages
) -> Planned | None:
    if (
        seat.holder is None
        or table.person(seat).player.preferences.notify is Notify.NEVER
    ):
        return None
    planned = _earliest(table, seat, now, outages)
    if planned is None or table.live:
        return planned
    # Today's quiet hours, not those the clock started with: a change must silence pings at once.
    routine = table.person(seat).player.preferences.routine
    if planned.ping is Ping.ENDED:
        return Planned(Timeline(routine).after(now, 0), Ping.ENDED)
    awake = Timeline(routine, seat.timing.stops.spans(now))
    return Planned(
        awake.after(max(planned.at, seat.visits.active_at + STILL_PLAYING, now), 0),
        planned.ping,
    )


def _earliest(
    table: Table, seat: Seat, now: float, outages: deadlines.Outages
) -> Planned | None:
    if table.status.over:
        return Planned(now, seat.pings.untold) if seat.pings.untold else None
    if seat.pings.untold:
        # Every ping tells what the stand-in did, so one that calls them to their next turn does for both.
        return Planned(now, Ping.TURN if seat.timing.clock else seat.pings.untold)
    if seat.control is Control.STAND_IN:
        untold = (
            seat.timing.timeouts >= TIMEOUTS_TO_LOSE_SEAT
            and seat.pings.current is not Ping.REPLACED
        )
        return Planned(now, Ping.REPLACED) if untold else None
    if table.place.reach_problem:
        return _while_out_of_reach(table, seat)
    if not seat.timing.clock or (
        seat.timing.deadline is None and not table.rules.no_clock
    ):
        return None
    line = deadlines.timeline(table, seat, now, outages)
    since = min(seat.timing.clock.since.values())
    if seat.pings.current in (None, Ping.TIMED_OUT):
        return Planned(
            line.after(since, NUDGE_AFTER) if table.live else since, Ping.TURN
        )
    if seat.pings.current is Ping.TURN and not table.live:
        last_moment = deadlines.last_moment(table, seat)
        if last_moment is None or last_moment <= now:
            return None
        whole = line.counted(since, last_moment)
        if not whole:
            return None
        return Planned(
            line.after(since, whole - min(REMINDER_BEFORE, whole / 4)), Ping.REMINDER
        )
    return None


def _while_out_of_reach(table: Table, seat: Seat) -> Planned | None:
    """A turn is still told of: a DM gets through, and a mention goes out once the table has a place."""
    if (
        not seat.timing.clock
        or seat.pings.current is not None
        or pauses.is_stalled(table)
    ):
        return None
    since = min(seat.timing.clock.since.values())
    return Planned(since + NUDGE_AFTER if table.live else since, Ping.TURN)
