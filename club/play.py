"""A person at a running table: looking at their hand, bidding and playing."""

from club.change import Change
from club.pace import MINUTE
from club.players import Caller
from club.refusals import Reason, Refused
from club.seat import Control, Ping
from club.status import Status
from club.table import Author
from club.timeline import cut_short
from game.cards import Card
from game.errors import IllegalMove, Violation
from game.moves import Bid, Decision, Move, Play, decode

# Taps closer together than this are one visit, and are shown the same news.
VISIT = 10 * MINUTE


def look(change: Change, caller: Caller) -> None:
    """Anyone may look. For a player it also counts as being there."""
    table = change.table
    if table.status is Status.PLAYING and table.seat_of(caller.user_id) is not None:
        _visit(change, change.seat_of(caller))


def bid(change: Change, caller: Caller, round_number: int, tricks: int) -> None:
    seat = change.seat_of(caller)
    round_ = change.table.running_game.round(round_number)
    if round_.bids[seat] == tricks and not round_.revealed:
        attend(change, seat)  # A repeated tap is no second move.
    else:
        _move(change, Bid(round_number, seat, tricks))


def play(change: Change, caller: Caller, round_number: int, trick_number: int, card: Card) -> None:
    seat = change.seat_of(caller)
    if len(change.table.running_game.round(round_number).tricks) + 1 != trick_number:
        raise Refused(Reason.TRICK_IS_OVER)
    _move(change, Play(round_number, seat, card))


def decide(
    change: Change, caller: Caller, round_number: int, trick_number: int, decision: Decision, payload: str
) -> None:
    """Answer a power or the cannonball. The payload is as a stored move has it."""
    seat = change.seat_of(caller)
    round_ = change.table.running_game.round(round_number)
    if len(round_.tricks) + 1 != trick_number:
        raise IllegalMove(Violation.NOT_ASKED)
    try:
        move = decode(round_number, seat, decision, payload)
    except ValueError as error:
        raise IllegalMove(Violation.NOT_AN_OPTION) from error
    if decision is Decision.SHOT and None in round_.shots and str(round_.shots[seat]) == payload:
        attend(change, seat)
    else:
        _move(change, move)


def come_back(change: Change, caller: Caller) -> None:
    change.table.require(Status.PLAYING)
    attend(change, change.seat_of(caller))


def attend(change: Change, index: int) -> None:
    """The seat's person is here and playing: the stand-in steps aside, and time away ends."""
    table, seat = change.table, change.table.seats[index]
    _visit(change, index)
    seat.control, seat.timeouts, seat.away = Control.PERSON, 0, cut_short(seat.away, change.now)
    if seat.ping is Ping.REPLACED:
        seat.ping = None
    last = table.last_timeout
    if last is not None and (last == index or table.seats[last].control is not Control.PERSON):
        table.last_timeout = None


def _move(change: Change, move: Move) -> None:
    attend(change, move.seat)
    change.move(move, Author.PERSON)


def _visit(change: Change, index: int) -> None:
    seat = change.table.seats[index]
    if change.now - seat.active_at > VISIT:
        seat.seen_before_visit = seat.seen
    seat.active_at = change.now
