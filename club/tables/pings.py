"""Deciding when to ping a seat's person, and about what.

A ping tells them that the table waits for them, that their time ran out, or that the
game is over. A seat has at most one ping in Discord at a time, which is its `current`
ping. Its `untold` ping is news that has yet to be sent.
"""

from typing import NamedTuple

from club.clocks.timeline import Timeline
from club.people.players import Notify
from club.tables import deadlines, pauses
from club.tables.deadlines import Outages
from club.tables.pace import (
    LIVE_PING_AFTER_SECONDS,
    REMINDER_BEFORE_SECONDS,
    STILL_PLAYING_SECONDS,
    TIMEOUTS_TO_LOSE_SEAT,
)
from club.tables.seat import Clock, Control, Ping, Seat
from club.tables.table import Table


class PlannedPing(NamedTuple):
    at: float
    ping: Ping


def next_ping(
    table: Table, seat: Seat, now: float, outages: Outages
) -> PlannedPing | None:
    """Return the seat's next ping and its time, which may have come already.

    In an async game, a ping waits until the person is awake. Unless it tells of the end
    of the game, it also waits while they are away or are still at the table.
    """
    if seat.holder is None:
        return None
    preferences = table.occupant_of(seat).player.preferences
    if preferences.notify is Notify.NEVER:
        return None

    planned = _earliest_ping(table, seat, now, outages)
    if planned is None or table.is_live:
        return planned

    # The routine has the quiet hours that the person has set now. The seat's clock has
    # its own, older copy, which is not used, so that a change silences pings at once.
    routine = preferences.routine
    if planned.ping is Ping.ENDED:
        first_moment_awake = Timeline(routine).moment_after(now, seconds=0)
        return PlannedPing(first_moment_awake, Ping.ENDED)

    awake_and_not_away = Timeline(routine, gaps=seat.timing.stops.spans(now))
    has_left_table_at = seat.visits.active_at + STILL_PLAYING_SECONDS
    not_before = max(planned.at, has_left_table_at, now)
    return PlannedPing(
        awake_and_not_away.moment_after(not_before, seconds=0), planned.ping
    )


def is_at_the_table(table: Table, user_id: int, now: float) -> bool:
    """Return whether a person has only just done something in this running game."""
    index = table.seat_of(user_id)
    if index is None or table.status.is_over:
        return False
    return now < table.seats[index].visits.active_at + STILL_PLAYING_SECONDS


def _earliest_ping(
    table: Table, seat: Seat, now: float, outages: Outages
) -> PlannedPing | None:
    """Return the seat's next ping, without regard to whether its person is awake."""
    # A seat has a clock only while the game waits for its move.
    clock = seat.timing.clock

    if seat.pings.untold:
        # The person has yet to hear that the game has ended, or that a stand-in moved
        # for them after a timeout. If it is their turn again, that ping tells both.
        if clock and not table.status.is_over:
            return PlannedPing(now, Ping.TURN)
        return PlannedPing(now, seat.pings.untold)
    if table.status.is_over:
        return None

    if seat.control is Control.STAND_IN:
        has_lost_seat = seat.timing.timeouts >= TIMEOUTS_TO_LOSE_SEAT
        if has_lost_seat and seat.pings.current is not Ping.REPLACED:
            return PlannedPing(now, Ping.REPLACED)
        return None

    if not clock:
        return None
    if table.place.reach_problem:
        return _turn_ping_while_out_of_reach(table, seat, clock)
    if seat.timing.deadline is None and not table.rules.no_clock:
        return None  # The clock stands still, with no known end.

    timeline = deadlines.seat_timeline(table, seat, now, outages)
    if seat.pings.current in (None, Ping.TIMED_OUT):
        return _turn_ping(table, clock, timeline)
    if seat.pings.current is Ping.TURN and not table.is_live:
        deadline = deadlines.effective_deadline(table, seat)
        if deadline is not None and deadline > now:
            return _reminder(clock, timeline, deadline)
    return None


def _turn_ping(table: Table, clock: Clock, timeline: Timeline) -> PlannedPing:
    if table.is_live:
        ping_at = timeline.moment_after(clock.started_at, LIVE_PING_AFTER_SECONDS)
        return PlannedPing(ping_at, Ping.TURN)
    return PlannedPing(clock.started_at, Ping.TURN)


def _turn_ping_while_out_of_reach(
    table: Table, seat: Seat, clock: Clock
) -> PlannedPing | None:
    """Return the ping for a turn at a table whose channel the bot cannot use.

    The clocks stand still, but the ping is sent all the same. A DM gets through at
    once, and a mention goes out when the bot can write in the channel again.
    """
    if seat.pings.current is not None or pauses.is_stalled(table):
        return None
    if table.is_live:
        return PlannedPing(clock.started_at + LIVE_PING_AFTER_SECONDS, Ping.TURN)
    return PlannedPing(clock.started_at, Ping.TURN)


def _reminder(clock: Clock, timeline: Timeline, deadline: float) -> PlannedPing | None:
    """Return the reminder of a deadline, no earlier than the turn's last quarter."""
    turn_seconds = timeline.seconds_between(clock.started_at, deadline)
    if not turn_seconds:
        return None
    notice_seconds = min(REMINDER_BEFORE_SECONDS, turn_seconds / 4)
    remind_at = timeline.moment_after(clock.started_at, turn_seconds - notice_seconds)
    return PlannedPing(remind_at, Ping.REMINDER)
