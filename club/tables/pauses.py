"""Holding up a live game for a warm-up, a pause or a stall, and carrying it on as async."""

from dataclasses import replace

from club.clocks.stops import Cause, ClockStop
from club.clocks.timeline import Span, Timeline
from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import NOBODY_COULD_MOVE, Change
from club.tables.pace import PAUSE, STALL, Pace
from club.tables.status import Status
from club.tables.table import Table

HOLDS = (Cause.WARM_UP, Cause.PAUSE, Cause.STALL)
"""The stops in which a live game waits for its people."""


def pause(change: Change, caller: Caller) -> None:
    table = _live_table(change)
    index = change.seat_of(caller)
    timing = table.seats[index].timing
    if table.rules.no_clock:
        raise Refused(Reason.HAS_NO_CLOCK)
    if table.stops.in_force(Cause.PAUSE, Cause.STALL):
        raise Refused(Reason.ALREADY_PAUSED)
    if timing.has_paused:
        raise Refused(Reason.PAUSE_USED)
    timing.has_paused = True
    _lift_holds(change)
    table.stops = table.stops.plus(
        ClockStop(Cause.PAUSE, change.now, change.now + PAUSE, by_seat=index)
    )


def resume(change: Change, caller: Caller) -> None:
    """Anyone at the table may end a stall, but a pause only whoever asked for it."""
    table = _live_table(change)
    index = change.seat_of(caller)
    if not is_stalled(table):
        paused = table.stops.in_force(Cause.PAUSE)
        if paused is None:
            raise Refused(Reason.NOT_PAUSED)
        if paused.by_seat != index:
            raise Refused(Reason.NOT_YOUR_PAUSE)
    play.attend(change, index)
    _lift_holds(change)


def vote_for_async(change: Change, caller: Caller) -> None:
    table = _live_table(change)
    if not table.origin.may_change_pace:
        raise Refused(Reason.STAYS_LIVE)
    index = change.seat_of(caller)
    play.attend(change, index)
    voter = table.seats[index].occupants[-1]
    table.votes.for_async = tuple(sorted({*table.votes.for_async, voter}))


def votes_needed_for_async(table: Table) -> int:
    """Return a majority of those playing, without whoever is idle or has timed out at a stalled table."""
    voters = [seat for seat in table.present if not seat.timing.is_idle]
    if is_stalled(table):
        voters = [seat for seat in voters if not seat.timing.timeouts]
    return len(voters) // 2 + 1


def is_stalled(table: Table) -> bool:
    return table.stops.in_force(Cause.STALL) is not None


def stall(change: Change) -> None:
    table = change.table
    table.last_timeout = None
    if not is_stalled(table):
        table.stops = table.stops.plus(ClockStop(Cause.STALL, change.now))


def review(change: Change) -> None:
    """End whatever hold is over, and go async if its time has come or its votes are in."""
    table = change.table
    if not table.live:
        return
    hold_ends = next_review(change)
    has_run_out = hold_ends is not None and hold_ends <= change.now
    votes = set(table.votes.for_async).intersection(table.holders)
    if len(votes) >= votes_needed_for_async(table) or (
        has_run_out and is_stalled(table)
    ):
        go_async(change)
    elif has_run_out or _has_warmed_up(table):
        _lift_holds(change)


def next_review(change: Change) -> float | None:
    """Return when the hold that is in force runs out, if there is one."""
    if is_stalled(change.table):
        return stall_ends(change.table, change.outages)
    return end_of(change.table, Cause.WARM_UP, Cause.PAUSE)


def end_of(table: Table, *causes: Cause) -> float | None:
    """Return when a warm-up or a pause ends. It has no end while the table is out of reach."""
    hold = table.stops.in_force(*causes)
    if hold is None or table.place.reach_problem:
        return None
    return hold.end


def stall_ends(table: Table, outages: tuple[Span, ...]) -> float | None:
    """Return when a stalled table goes async, or None if it is not stalled or is out of reach."""
    stalled = table.stops.in_force(Cause.STALL)
    if stalled is None or table.place.reach_problem:
        return None
    gaps = outages + table.stops.spans(stalled.start, *NOBODY_COULD_MOVE)
    return Timeline(gaps=gaps).after(stalled.start, STALL)


def go_async(change: Change) -> None:
    """The round in hand is finished first. Then all the rest open at once."""
    table = change.table
    game = table.running_game
    _lift_holds(change)
    table.terms.pace = Pace.AT_ONCE
    table.votes.for_async = ()
    table.rules = replace(
        table.rules, at_once_from=len(game.rounds) + 1, no_clock=False
    )
    table.game = game.but(rules=table.rules)
    for seat in table.present:
        seat.timing.clock = None
        seat.timing.timeouts = 0
        seat.timing.is_idle = False
        seat.pings.current = None


def _has_warmed_up(table: Table) -> bool:
    if not table.stops.in_force(Cause.WARM_UP):
        return False
    return all(seat.visits.active_at for seat in table.present)


def _lift_holds(change: Change) -> None:
    change.table.stops = change.table.stops.lifted(change.now, *HOLDS)


def _live_table(change: Change) -> Table:
    change.table.require(Status.PLAYING)
    if not change.table.live:
        raise Refused(Reason.LIVE_ONLY)
    return change.table
