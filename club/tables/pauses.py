"""Holding up a live game, and carrying it on as an async game.

A hold is a clock stop in which a live game waits for its people. There are three. The
warm-up lasts until everyone has opened their hand. A pause is asked for by a player. A
stall begins when the table seems to be abandoned, and if nobody ends it, the game turns
async.

A table is out of reach, and has a `reach_problem`, while the bot cannot use its
channel. No hold runs out during that time.
"""

from dataclasses import replace

from club.clocks.stops import ClockStop, StopCause
from club.clocks.timeline import Span, Timeline
from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import NOBODY_COULD_MOVE, Change
from club.tables.pace import PAUSE_SECONDS, STALL_SECONDS, Pace
from club.tables.status import Status
from club.tables.table import Table

HOLDS = (StopCause.WARM_UP, StopCause.PAUSE, StopCause.STALL)


def pause(change: Change, caller: Caller) -> None:
    """Pause a live game, which each seat may do once."""
    table = _require_live_game(change)
    index = change.seat_of(caller)
    timing = table.seats[index].timing
    if table.rules.no_clock:
        raise Refused(Reason.HAS_NO_CLOCK)
    if table.stops.in_force(StopCause.PAUSE, StopCause.STALL):
        raise Refused(Reason.ALREADY_PAUSED)
    if timing.has_paused:
        raise Refused(Reason.PAUSE_USED)

    timing.has_paused = True
    _lift_holds(change)  # A pause ends the warm-up.
    stop = ClockStop(
        StopCause.PAUSE, change.now, end=change.now + PAUSE_SECONDS, by_seat=index
    )
    table.stops = table.stops.with_stop(stop)


def resume(change: Change, caller: Caller) -> None:
    """End a stall, as any player may, or a pause that the caller asked for."""
    table = _require_live_game(change)
    index = change.seat_of(caller)
    if not is_stalled(table):
        pause_stop = table.stops.in_force(StopCause.PAUSE)
        if pause_stop is None:
            raise Refused(Reason.NOT_PAUSED)
        if pause_stop.by_seat != index:
            raise Refused(Reason.NOT_YOUR_PAUSE)
    play.mark_present(change, index)
    _lift_holds(change)


def vote_for_async(change: Change, caller: Caller) -> None:
    table = _require_live_game(change)
    if not table.origin.may_change_pace:
        raise Refused(Reason.STAYS_LIVE)
    index = change.seat_of(caller)
    play.mark_present(change, index)
    player_id = table.seats[index].occupants[-1]  # The last one holds the seat now.
    voters = set(table.votes.for_async) | {player_id}
    table.votes.for_async = tuple(sorted(voters))


def votes_needed_for_async(table: Table) -> int:
    """Return how many votes are a majority of the people who are playing.

    Whoever seems to be gone is not counted. At a table with no clock, that is anyone
    who has held it up long enough to be idle. At a stalled table, it is anyone whose
    time has run out, and who has not been back since.
    """
    voting_seats = [seat for seat in table.attended_seats if not seat.timing.is_idle]
    if is_stalled(table):
        voting_seats = [seat for seat in voting_seats if seat.timing.timeouts == 0]
    return len(voting_seats) // 2 + 1


def is_stalled(table: Table) -> bool:
    return table.stops.in_force(StopCause.STALL) is not None


def stall(change: Change) -> None:
    """Stop the clocks of a live game that seems to have been abandoned."""
    table = change.table
    # Timeouts by two seats in a row cause a stall. Forget the earlier timeout, so that
    # it does not count towards another stall once play resumes.
    table.last_timeout = None
    if not is_stalled(table):
        table.stops = table.stops.with_stop(
            ClockStop(StopCause.STALL, start=change.now)
        )


def end_expired_holds(change: Change) -> None:
    """End any hold that is over, and turn async after a vote or a whole stall."""
    table = change.table
    if not table.is_live:
        return
    ends_at = next_check_time(change)
    hold_has_run_out = ends_at is not None and ends_at <= change.now
    voters = set(table.votes.for_async).intersection(table.holder_ids)

    if len(voters) >= votes_needed_for_async(table):
        go_async(change)
    elif hold_has_run_out and is_stalled(table):
        go_async(change)
    elif hold_has_run_out or _everyone_has_warmed_up(table):
        _lift_holds(change)


def next_check_time(change: Change) -> float | None:
    """Return when the hold that is in force runs out, if there is one."""
    if is_stalled(change.table):
        return stall_ends_at(change.table, change.outages)
    return end_of(change.table, StopCause.WARM_UP, StopCause.PAUSE)


def end_of(table: Table, *causes: StopCause) -> float | None:
    """Return when the warm-up or pause among `causes` ends, if one is in force.

    Return None while the table is out of reach, since the hold then has no known end.
    """
    hold = table.stops.in_force(*causes)
    if hold is None or table.place.reach_problem:
        return None
    return hold.end


def stall_ends_at(table: Table, outages: tuple[Span, ...]) -> float | None:
    """Return when a stalled table turns async. Return None while it is out of reach."""
    stop = table.stops.in_force(StopCause.STALL)
    if stop is None or table.place.reach_problem:
        return None
    # `spans` needs the time now only for a stop that has no end yet. With the table in
    # reach, all stops with these causes have ended, so any time will do.
    any_time = stop.start
    gaps = outages + table.stops.spans(any_time, *NOBODY_COULD_MOVE)
    return Timeline(gaps=gaps).moment_after(stop.start, STALL_SECONDS)


def go_async(change: Change) -> None:
    """Turn a live game async. After the current round, all the rest open at once."""
    table = change.table
    game = table.running_game
    _lift_holds(change)
    table.terms.pace = Pace.AT_ONCE
    table.votes.for_async = ()

    next_round = len(game.rounds) + 1
    table.rules = replace(table.rules, at_once_from=next_round, no_clock=False)
    table.game = game.but(rules=table.rules)

    # Everyone starts afresh, and gets a new clock with the limits of an async game.
    for seat in table.attended_seats:
        seat.timing.clock = None
        seat.timing.timeouts = 0
        seat.timing.is_idle = False
        seat.pings.current = None


def _everyone_has_warmed_up(table: Table) -> bool:
    """Return whether the table is in its warm-up, and all its people have shown up."""
    if not table.stops.in_force(StopCause.WARM_UP):
        return False
    return all(seat.visits.active_at for seat in table.attended_seats)


def _lift_holds(change: Change) -> None:
    change.table.stops = change.table.stops.lifted(change.now, *HOLDS)


def _require_live_game(change: Change) -> Table:
    """Return the table, or refuse unless it has a live game running."""
    change.table.require(Status.PLAYING)
    if not change.table.is_live:
        raise Refused(Reason.LIVE_ONLY)
    return change.table
