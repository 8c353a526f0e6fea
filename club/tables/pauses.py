"""Stopping a table's clocks, and carrying a live one on as async."""

from dataclasses import replace

from club.clocks.timeline import Span, Timeline, cut_short
from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import Change
from club.tables.pace import PAUSE, STALL, Pace
from club.tables.status import Status
from club.tables.table import Table


def pause(change: Change, caller: Caller) -> None:
    table = _live_table(change)
    index = change.seat_of(caller)
    if table.rules.no_clock:
        raise Refused(Reason.HAS_NO_CLOCK)
    if table.paused_by is not None or table.stalled_at is not None:
        raise Refused(Reason.ALREADY_PAUSED)
    if table.seats[index].has_paused:
        raise Refused(Reason.PAUSE_USED)
    table.seats[index].has_paused = True
    _release(change)
    table.paused_by, table.holds = index, (*table.holds, Span(change.now, change.now + PAUSE))


def resume(change: Change, caller: Caller) -> None:
    table = _live_table(change)
    index = change.seat_of(caller)
    if table.stalled_at is None and table.paused_by != index:
        raise Refused(Reason.NOT_PAUSED if table.paused_by is None else Reason.NOT_YOUR_PAUSE)
    play.attend(change, index)
    _release(change)


def vote_for_async(change: Change, caller: Caller) -> None:
    table = _live_table(change)
    if not table.origin.may_change_pace:
        raise Refused(Reason.STAYS_LIVE)
    index = change.seat_of(caller)
    play.attend(change, index)
    table.votes_for_async = tuple(sorted({*table.votes_for_async, table.seats[index].occupants[-1]}))


def votes_needed_for_async(table: Table) -> int:
    """A majority of those playing. Not counted: whoever is idle, or timed out at a table that has stalled."""
    voters = [seat for seat in table.present if table.stalled_at is None or not seat.timeouts]
    return sum(not seat.is_idle for seat in voters) // 2 + 1


def stall(change: Change) -> None:
    change.table.stalled_at, change.table.last_timeout = change.now, None


def review(change: Change) -> None:
    """End whatever hold is over, and go async if its time has come or its votes are in."""
    table = change.table
    if not table.live:
        return
    all_looked = table.warming_up and all(seat.active_at for seat in table.present)
    hold_ends = next_review(change)
    ran_out = hold_ends is not None and hold_ends <= change.now
    votes = len(set(table.votes_for_async) & set(table.holders))
    if votes >= votes_needed_for_async(table) or (ran_out and table.stalled_at is not None):
        go_async(change)
    elif ran_out or all_looked:
        _release(change)


def next_review(change: Change) -> float | None:
    table = change.table
    if table.barrier:
        return None
    if table.stalled_at is not None:
        return stall_ends(table, change.world.downtime)
    return table.holds[-1].end if table.warming_up or table.paused_by is not None else None


def stall_ends(table: Table, downtime: tuple[Span, ...]) -> float | None:
    """Return when a stalled table goes async, or None if it is not stalled or its clocks stand still."""
    if table.stalled_at is None or table.barrier:
        return None
    return Timeline(gaps=downtime + table.frozen).after(table.stalled_at, STALL)


def _release(change: Change) -> None:
    table = change.table
    stalled = () if table.stalled_at is None else (Span(table.stalled_at, change.now),)
    table.holds = cut_short(table.holds + stalled, change.now)
    table.warming_up, table.paused_by, table.stalled_at = False, None, None


def go_async(change: Change) -> None:
    """The round in hand is finished first. Then all the rest open at once."""
    table, game = change.table, change.table.running_game
    _release(change)
    table.pace, table.votes_for_async = Pace.AT_ONCE, ()
    table.rules = replace(table.rules, at_once_from=len(game.rounds) + 1, no_clock=False)
    table.game = game.but(rules=table.rules)
    for seat in table.present:
        seat.clock, seat.ping, seat.timeouts, seat.is_idle = None, None, 0, False


def _live_table(change: Change) -> Table:
    change.table.require(Status.PLAYING)
    if not change.table.live:
        raise Refused(Reason.LIVE_ONLY)
    return change.table
