"""Leaving a game for a while or for good, taking over a seat, and ending a game early.

The game goes on when somebody leaves, with the computer playing their seat. A seat's
`occupants` are all the players who have sat in it, with the latest last. Its `holder`
is that latest player, unless they have given the seat up.
"""

from club.clocks.stops import ClockStop, StopCause
from club.clocks.timeline import Timeline
from club.clocks.units import MINUTE
from club.people.players import Caller, ClubPlayer, Person
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import Change
from club.tables.pace import AWAY_SECONDS_PER_GAME, TIMEOUTS_TO_LOSE_SEAT
from club.tables.rating_policy import RatingVerdict
from club.tables.seat import Control, Seat, StandingOrders
from club.tables.status import Ending, Status
from club.tables.table import Table


def give_up(change: Change, caller: Caller) -> None:
    """Give up the caller's seat in a running game, so that another may claim it."""
    change.table.require(Status.PLAYING)
    index = change.seat_of(caller)
    _vacate(change, change.table.seats[index])


def withdraw(change: Change, player_id: int) -> None:
    """Take away the seat of a player who is gone from the server, barred or erased."""
    table = change.table
    if table.status is Status.LOBBY:
        table.seats = [seat for seat in table.seats if player_id not in seat.occupants]
        change.pass_on_host()
    elif table.status is Status.PLAYING and player_id in table.holder_ids:
        held_seat = next(seat for seat in table.seats if seat.holder == player_id)
        _vacate(change, held_seat)


def take_seat_away(change: Change, caller: Caller, user_id: int) -> None:
    """As a manager, give up a user's seat for them. They cannot claim it back."""
    table = change.table
    require_may_take_seats(table, caller)
    index = table.seat_of(user_id)
    if index is None:
        raise Refused(Reason.NO_SUCH_SEAT)
    table.marks.sent_away += (table.mark_for_user(user_id),)
    _vacate(change, table.seats[index])


def require_may_take_seats(table: Table, caller: Caller) -> None:
    """Refuse unless the caller is a manager, and the table's game is running."""
    if not caller.manager:
        raise Refused(Reason.MANAGERS_ONLY)
    table.require(Status.PLAYING)


def _vacate(change: Change, seat: Seat) -> None:
    seat.control = Control.GIVEN_UP
    seat.pings.clear()
    seat.orders = StandingOrders()  # Whoever takes the seat over gives their own.
    seat.visits.made_for = ()
    seat.visits.rounds_done = 0
    seat.timing.come_back(change.now)
    change.pass_on_host()


def erase(change: Change, player_id: int, user_id: int | None) -> None:
    """Take a player's name and Discord id off the table.

    Once the game has begun, their seat stays in it. A running game also remembers which
    hand they have seen, by their "mark": a short hash of their Discord id. This keeps
    them from coming back as a new player and claiming a different seat.
    """
    table = change.table
    if user_id is not None and table.status is Status.PLAYING:
        mark = table.mark_for_user(user_id)
        for index, seat in enumerate(table.seats):
            hand_seen = (index, mark)
            if player_id in seat.occupants and hand_seen not in table.marks.hands_seen:
                table.marks.hands_seen += (hand_seen,)

    anonymous = Person(ClubPlayer(player_id, user_id=None), name="")
    change.add_person(anonymous)  # This replaces the person with the same player id.
    withdraw(change, player_id)


def claim(change: Change, person: Person, index: int) -> None:
    """Give a person the seat at that index, which somebody must have given up.

    A person who has left this game may only have their own seat back.
    """
    table = change.table
    player_id = person.player.id
    table.require(Status.PLAYING)
    table.require_unrefereed()
    if player_id in table.holder_ids:
        raise Refused(Reason.ALREADY_SEATED)
    if index not in range(len(table.seats)):
        raise Refused(Reason.NO_SUCH_SEAT)
    seat = table.seats[index]
    if seat.control is not Control.GIVEN_UP:
        raise Refused(Reason.NO_SUCH_SEAT)
    hands_seen = _seats_seen_by(table, person)
    if table.has_sent_away(person.player.user_id):
        # A host removes people before the deal, and a manager after it.
        raise Refused(Reason.SEAT_TAKEN_AWAY if hands_seen else Reason.SENT_AWAY)
    if hands_seen - {index}:
        raise Refused(Reason.SEEN_ANOTHER_HAND)

    change.add_person(person)
    if seat.occupants[-1] != player_id:
        seat.occupants += (player_id,)
    play.mark_present(change, index)


def _seats_seen_by(table: Table, person: Person) -> set[int]:
    """Return the seats that the person has held, also from before an erasure."""
    seats_seen = set()
    for index, seat in enumerate(table.seats):
        if person.player.id in seat.occupants:
            seats_seen.add(index)

    persons_mark = table.mark_for_user(person.player.user_id)
    for index, mark in table.marks.hands_seen:
        if mark == persons_mark:
            seats_seen.add(index)
    return seats_seen


def go_away(change: Change, caller: Caller, seconds: float) -> None:
    """Stop the caller's clock for that long, or for as long as they may be away."""
    table = change.table
    table.require(Status.PLAYING)
    index = change.seat_of(caller)
    seat = table.seats[index]
    if table.is_live:
        raise Refused(Reason.ASYNC_ONLY)

    seat.timing.come_back(change.now)
    times_away = seat.timing.stops.spans(change.now)
    seconds_left = AWAY_SECONDS_PER_GAME - sum(
        span.end - span.start for span in times_away
    )
    if seconds_left < MINUTE:
        raise Refused(Reason.AWAY_USED)

    back_at = change.now + min(seconds, seconds_left)
    away = ClockStop(StopCause.AWAY, start=change.now, end=back_at)
    seat.timing.stops = seat.timing.stops.with_stop(away)
    seat.pings.current = None


def hand_to_stand_in(change: Change, caller: Caller) -> None:
    """Have a stand-in play the caller's seat until they come back."""
    table = change.table
    table.require(Status.PLAYING)
    index = change.seat_of(caller)
    seat = table.seats[index]
    others_playing = [other for other in table.attended_seats if other is not seat]
    if not others_playing:
        raise Refused(Reason.LAST_PERSON)

    seat.control = Control.STAND_IN
    seat.timing.timeouts = 0
    seat.timing.come_back(change.now)
    seat.pings.clear()


def have_stand_ins_finish(change: Change) -> None:
    """Tell stand-ins to make every move that is left, at the end of this change.

    Nobody forfeits because of those moves. But once the time limit for one turn has
    passed since the deal, anyone who has neither opened their hand nor been away counts
    as having timed out.
    """
    table = change.table
    table.require(Status.PLAYING)
    # This verdict unrates the game, and is also what tells the stand-ins to finish.
    table.terms.rating_verdict = RatingVerdict.HURRIED
    if not _first_turn_is_over(change):
        return

    for seat in table.attended_seats:
        if seat.visits.unopened and not seat.timing.stops.with_causes(StopCause.AWAY):
            seat.control = Control.STAND_IN
            seat.timing.timeouts = TIMEOUTS_TO_LOSE_SEAT
            seat.pings.untold = None  # Drop any ping that has yet to be sent.


def _first_turn_is_over(change: Change) -> bool:
    """Return whether the time limit for one turn has passed since the deal.

    The times when nobody could move, as when the bot was down, do not count.
    """
    table = change.table
    limits = table.terms.limits
    seconds = limits.move_seconds if table.is_live else limits.shortest_turn_seconds
    timeline = Timeline(gaps=change.standstills)
    return timeline.moment_after(table.times.started_at or 0, seconds) <= change.now


def vote_to_end(change: Change, caller: Caller) -> None:
    """Close a lobby, as its host, or add the caller's vote to end a game.

    A game is closed only once `all_want_to_end` holds.
    """
    table = change.table
    if table.status is Status.LOBBY:
        table.require_host(caller)
        change.close(Ending.BY_HOST)
        return

    table.require(Status.PLAYING)
    table.require_unrefereed()
    index = change.seat_of(caller)
    player_id = table.seats[index].occupants[-1]
    voters = set(table.votes.to_end) | {player_id}
    table.votes.to_end = tuple(sorted(voters))


def withdraw_vote_to_end(change: Change, caller: Caller) -> None:
    table = change.table
    index = change.seat_of(caller)
    player_id = table.seats[index].occupants[-1]
    table.votes.to_end = tuple(
        voter for voter in table.votes.to_end if voter != player_id
    )


def all_want_to_end(table: Table) -> bool:
    """Return whether everyone who holds a seat has voted to end the game.

    Once anybody has voted, the votes of idle players are not needed. A player is idle
    if the table has no clock, and they have kept it waiting for a long time.
    """
    holders = set(table.holder_ids)
    voters = holders.intersection(table.votes.to_end)
    if voters == holders:
        return True
    if not voters:
        return False
    idle_players = {seat.holder for seat in table.seats if seat.timing.is_idle}
    return (holders - voters).issubset(idle_players)


def end_as_manager(change: Change, caller: Caller) -> None:
    """Close the table without a vote, if the caller may manage its Discord server."""
    if change.table.status.is_over:
        raise Refused(Reason.TABLE_CLOSED)
    if not caller.manager:
        raise Refused(Reason.MANAGERS_ONLY)
    change.close(Ending.BY_MANAGER)
