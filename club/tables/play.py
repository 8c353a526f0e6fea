"""A person at a running table: looking at their hand, bidding and playing."""

from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import visits
from club.tables.change import Change
from club.tables.seat import Control, Ping
from club.tables.status import Status
from club.tables.table import Author
from game.cards import Card
from game.errors import IllegalMove, Violation
from game.following import as_it_falls
from game.moves import Bid, Choose, Decision, Discard, Move, Play, decode
from game.views import RoundView, view_round

# Each change is a move, and a game's record must stay small enough to be read.
CHANGES_OF_MIND = 200


def look(change: Change, caller: Caller) -> None:
    """Anyone may look. For a player it also counts as being there."""
    table = change.table
    if table.status is Status.PLAYING and table.seat_of(caller.user_id) is not None:
        index = change.seat_of(caller)
        _visit(change, index)
        visits.mark_as_told(table.seats[index])


def open_form(change: Change, caller: Caller) -> None:
    """Count a player as being there. A form shows no news, so theirs is kept."""
    table = change.table
    if table.status is Status.PLAYING and table.seat_of(caller.user_id) is not None:
        visits.arrive(change, change.seat_of(caller))


def bid(change: Change, caller: Caller, round_number: int, tricks: int) -> None:
    seat = change.seat_of(caller)
    if (placed := _seen_by(change, seat, round_number).my_bid) == tricks:
        _repeat(change, seat)
    else:
        _move(change, Bid(round_number, seat, tricks), replaces=placed is not None)
        change.table.seats[seat].orders.cancel(
            round_number
        )  # They were meant for another bid.


def play(
    change: Change, caller: Caller, round_number: int, trick_number: int, card: Card
) -> None:
    seat = change.seat_of(caller)
    round_ = _seen_by(change, seat, round_number)
    if round_.has_played(card, trick_number):
        _repeat(change, seat)
    elif round_.trick_number != trick_number:
        raise Refused(Reason.TRICK_IS_OVER)
    elif round_.cards_of(seat, trick_number) and seat not in round_.still_to_play:
        raise Refused(Reason.ALREADY_PLAYED)
    else:
        _move(change, Play(round_number, seat, as_it_falls(card, round_.suit)))


def decide(
    change: Change,
    caller: Caller,
    round_number: int,
    trick_number: int,
    decision: Decision,
    payload: str,
) -> None:
    """Answer an option's decision. The payload is as a stored move has it."""
    seat = change.seat_of(caller)
    round_ = _seen_by(change, seat, round_number)
    try:
        move = decode(round_number, seat, decision, payload)
    except ValueError as error:
        raise IllegalMove(Violation.NOT_AN_OPTION) from error
    if move == (given := _answer_given(round_, seat, trick_number, decision)):
        _repeat(change, seat)
    elif round_.trick_number != trick_number or decision is Decision.CONCEDE:
        raise IllegalMove(Violation.NOT_ASKED)
    else:
        _move(change, move, replaces=given is not None)


def come_back(change: Change, caller: Caller) -> None:
    change.table.require(Status.PLAYING)
    index = change.seat_of(caller)
    attend(change, index)
    visits.mark_as_told(change.table.seats[index])


def attend(change: Change, index: int) -> None:
    """The seat's person is here and playing: the stand-in steps aside, and time away ends."""
    table, seat = change.table, change.table.seats[index]
    _visit(change, index)
    seat.control = Control.PERSON
    seat.timing.timeouts = 0
    seat.timing.come_back(change.now)
    seat.pings.untold = None
    if seat.pings.current in (Ping.TIMED_OUT, Ping.REPLACED):
        seat.pings.current = None
    last = table.last_timeout
    if last is not None and (
        last == index or table.seats[last].control is not Control.PERSON
    ):
        table.last_timeout = None


def act_in(change: Change, index: int, round_number: int) -> None:
    """The seat's person moves or gives an order in that round, so they have seen how it stands."""
    attend(change, index)
    seat = change.table.seats[index]
    round_ = change.table.running_game.round(round_number)
    seat.visits.acted_after = {
        **seat.visits.acted_after,
        round_number: len(round_.tricks),
    }
    seat.visits.made_for = ()
    change.visitor_acted = True


def _move(change: Change, move: Move, replaces: bool = False) -> None:
    act_in(change, move.seat, move.round)
    change.move(move, Author.PERSON)
    seat = change.table.seats[move.seat]
    seat.changes_of_mind += replaces
    if seat.changes_of_mind > CHANGES_OF_MIND:
        raise Refused(Reason.TOO_MANY_CHANGES, str(CHANGES_OF_MIND))


def _repeat(change: Change, index: int) -> None:
    """The tap asks for what has already been done. That is no second move, and no mistake either."""
    if change.table.status is Status.PLAYING:
        attend(change, index)


def _seen_by(change: Change, seat: int, round_number: int) -> RoundView:
    """Also once the game is over, since a repeated tap may be for its last move."""
    table = change.table
    game = (
        table.game
        if table.game and table.status is Status.FINISHED
        else table.running_game
    )
    return view_round(game.round(round_number), seat)


def _answer_given(
    round_: RoundView, seat: int, trick_number: int, decision: Decision
) -> Move | None:
    if decision is Decision.SHOT:
        shot = round_.shots[seat] if round_.shots else None
        return None if shot is None else Choose(round_.number, seat, decision, shot)
    if decision is Decision.PLANK and 1 <= trick_number < round_.trick_number:
        trick = round_.tricks[trick_number - 1]
        gone = (
            each.position
            for each in trick.outcome.taken_out
            if trick.seats[each.by] == seat
        )
        return next(
            (Choose(round_.number, seat, decision, position) for position in gone), None
        )
    for use in round_.powers:
        if (use.seat, use.trick + 1, use.decision) == (seat, trick_number, decision):
            if use.discarded:
                return Discard(round_.number, seat, use.discarded)
            return (
                None
                if use.number is None
                else Choose(round_.number, seat, decision, use.number)
            )
    return None


def _visit(change: Change, index: int) -> None:
    visits.arrive(change, index)
    change.visitor = index
