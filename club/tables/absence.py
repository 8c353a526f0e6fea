"""People who go: for a while, or for good. The game goes on either way."""

from club.clocks.stops import Cause, ClockStop
from club.clocks.timeline import Timeline
from club.clocks.units import HOUR, MINUTE
from club.people.players import Caller, ClubPlayer, Person
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import Change
from club.tables.pace import AWAY_PER_GAME, TIMEOUTS_TO_LOSE_SEAT
from club.tables.seat import Control, Seat
from club.tables.stakes import Counts
from club.tables.status import Ending, Status
from club.tables.table import Table


def give_up(change: Change, caller: Caller) -> None:
    change.table.require(Status.PLAYING)
    vacate(change, change.table.seats[change.seat_of(caller)])


def vacate(change: Change, seat: Seat) -> None:
    seat.control = Control.GIVEN_UP
    seat.pings.clear()
    seat.orders.cancel_all()
    seat.visits.made_for = ()
    seat.timing.come_back(change.now)
    change.pass_on_host()


def withdraw(change: Change, player_id: int) -> None:
    """For someone who is gone for good: from the server, or from our records."""
    table = change.table
    if table.status is Status.LOBBY:
        table.seats = [seat for seat in table.seats if player_id not in seat.occupants]
        change.pass_on_host()
    elif table.status is Status.PLAYING and player_id in table.holders:
        vacate(change, next(seat for seat in table.seats if seat.holder == player_id))


def erase(change: Change, player_id: int, user_id: int | None) -> None:
    """Take a player's name and Discord id off the table. Their seat stays, so that the game is whole."""
    table = change.table
    if user_id is not None and table.status is Status.PLAYING:
        for index, seat in enumerate(table.seats):
            seen = (index, table.mark(user_id))
            if player_id in seat.occupants and seen not in table.marks.hands_seen:
                table.marks.hands_seen += (seen,)
    change.admit(Person(ClubPlayer(player_id, None), ""))
    withdraw(change, player_id)


def claim(change: Change, person: Person, index: int) -> None:
    """Take a seat that was given up. Someone who left may only have their own seat back."""
    table, player_id = change.table, person.player.id
    table.require(Status.PLAYING)
    table.require_unrefereed()
    if player_id in table.holders:
        raise Refused(Reason.ALREADY_SEATED)
    if (
        index not in range(len(table.seats))
        or table.seats[index].control is not Control.GIVEN_UP
    ):
        raise Refused(Reason.NO_SUCH_SEAT)
    seat, mark = table.seats[index], table.mark(person.player.user_id)
    seen = {at for at, each in enumerate(table.seats) if player_id in each.occupants}
    if (seen | {at for at, whose in table.marks.hands_seen if whose == mark}) - {index}:
        raise Refused(Reason.SEEN_ANOTHER_HAND)
    if mark in table.marks.sent_away:
        raise Refused(Reason.SENT_AWAY)
    change.admit(person)
    if seat.occupants[-1] != player_id:
        seat.occupants += (player_id,)
    play.attend(change, index)


def go_away(change: Change, caller: Caller, seconds: float) -> None:
    """Stop the caller's clock for that long, or for as long as they have left."""
    table = change.table
    table.require(Status.PLAYING)
    seat = table.seats[change.seat_of(caller)]
    if table.live:
        raise Refused(Reason.ASYNC_ONLY)
    seat.timing.come_back(change.now)
    used = sum(span.end - span.start for span in seat.timing.stops.spans(change.now))
    left = AWAY_PER_GAME - used
    if left < MINUTE:
        raise Refused(Reason.AWAY_USED)
    away = ClockStop(Cause.AWAY, change.now, change.now + min(seconds, left))
    seat.timing.stops = seat.timing.stops.plus(away)
    seat.pings.current = None


def hand_to_stand_in(change: Change, caller: Caller) -> None:
    table = change.table
    table.require(Status.PLAYING)
    seat = table.seats[change.seat_of(caller)]
    if all(other is seat for other in table.present):
        raise Refused(Reason.LAST_PERSON)
    seat.control = Control.STAND_IN
    seat.timing.timeouts = 0
    seat.timing.come_back(change.now)
    seat.pings.clear()


def have_stand_ins_finish(change: Change) -> None:
    """They make every move that is left, within this change.

    That is held against nobody, but someone who has had a turn's time and never looked has vanished.
    """
    table = change.table
    table.require(Status.PLAYING)
    table.terms.counts = Counts.HURRIED
    a_turn = (
        table.terms.limits.move_seconds
        if table.live
        else table.terms.limits.turn_hours * HOUR
    )
    had_a_turn_at = Timeline(gaps=change.standstills).after(
        table.times.started_at or 0, a_turn
    )
    if had_a_turn_at > change.now:
        return
    for seat in table.present:
        if seat.visits.unopened and not seat.timing.stops.of(Cause.AWAY):
            seat.control = Control.STAND_IN
            seat.timing.timeouts = TIMEOUTS_TO_LOSE_SEAT
            seat.pings.untold = None


def vote_to_end(change: Change, caller: Caller) -> None:
    """A lobby is its host's to close. A game ends only when all of its people want that."""
    table = change.table
    if table.status is Status.LOBBY:
        table.require_host(caller)
        change.close(Ending.BY_HOST)
        return
    table.require(Status.PLAYING)
    table.require_unrefereed()
    player_id = table.seats[change.seat_of(caller)].occupants[-1]
    table.votes.to_end = tuple(sorted({*table.votes.to_end, player_id}))


def withdraw_vote_to_end(change: Change, caller: Caller) -> None:
    table = change.table
    player_id = table.seats[change.seat_of(caller)].occupants[-1]
    table.votes.to_end = tuple(
        voter for voter in table.votes.to_end if voter != player_id
    )


def all_want_to_end(table: Table) -> bool:
    votes = set(table.votes.to_end)
    idle = {seat.holder for seat in table.seats if seat.timing.is_idle}
    missing = set(table.holders) - votes
    return not missing or (missing <= idle and not votes.isdisjoint(table.holders))


def end_as_manager(change: Change, caller: Caller) -> None:
    if change.table.status.over:
        raise Refused(Reason.TABLE_CLOSED)
    if not caller.manager:
        raise Refused(Reason.MANAGERS_ONLY)
    change.close(Ending.BY_MANAGER)
