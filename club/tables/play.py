"""What a person does in a running game: looking at their hand, bidding and playing.

A tap, which is a press of a button, may arrive twice. A tap that asks for what has
already been done is neither a second move nor a mistake. It only shows that the person
is there.

A `Change` is a draft of the table, which is thrown away if anything raises. `index` is
always the index of a seat.
"""

from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import offers, visits
from club.tables.change import Change
from club.tables.seat import Control, Ping
from club.tables.status import Status
from club.tables.table import Author, Table
from game.cards import Card
from game.errors import IllegalMove, Violation
from game.following import card_laid_down
from game.moves import Bid, Choose, Decision, Discard, Move, Play, decode
from game.views import RoundView, view_round

# A seat may replace its bids and answers this often in one game. Each replacement is a
# move, and a game's record must stay small enough to be read.
MAX_CHANGES_OF_MIND = 200


def note_hand_shown(change: Change, caller: Caller) -> None:
    """Note that a player is being shown their hand. Anyone else changes nothing."""
    if _is_playing(change.table, caller):
        index = change.seat_of(caller)
        _visit_hand(change, index)
        visits.mark_as_told(change.table.seats[index])


def open_form(change: Change, caller: Caller) -> None:
    """Note that a player has opened a form, and so is at the table.

    Unlike their hand, a form does not show them the moves that were made for them.
    """
    if _is_playing(change.table, caller):
        index = change.seat_of(caller)
        visits.start_or_continue_visit(change, index)


def bid(change: Change, caller: Caller, round_number: int, tricks: int) -> None:
    """Place the caller's bid in a round, or change it."""
    index = change.seat_of(caller)
    earlier_bid = _view_of_round(change, index, round_number).my_bid
    if earlier_bid == tricks:
        _note_repeated_tap(change, index)
        return

    move = Bid(round_number, index, tricks)
    _make_move(change, move, is_change_of_mind=earlier_bid is not None)

    seat = change.table.seats[index]
    has_no_plan = round_number not in seat.orders.plans
    has_cancelled_the_plan = earlier_bid is not None and has_no_plan
    # Any orders in this round were meant for another bid.
    seat.orders.cancel(round_number)
    if not has_cancelled_the_plan:
        offers.follow_up_bid(seat, round_number)


def play(
    change: Change, caller: Caller, round_number: int, trick_number: int, card: Card
) -> None:
    """Play the caller's card to a trick, which must be the round's current one."""
    index = change.seat_of(caller)
    round_ = _view_of_round(change, index, round_number)
    if round_.has_played(card, trick_number):
        _note_repeated_tap(change, index)
        return
    if round_.trick_number != trick_number:
        raise Refused(Reason.TRICK_IS_OVER)
    if round_.cards_of(index, trick_number) and index not in round_.still_to_play:
        raise Refused(Reason.ALREADY_PLAYED)

    # The colour declared for a Wild 15 is dropped if it, or trump, is the suit led.
    card = card_laid_down(card, round_.suit)
    _make_move(change, Play(round_number, index, card))


def decide(
    change: Change,
    caller: Caller,
    round_number: int,
    trick_number: int,
    decision: Decision,
    payload: str,
) -> None:
    """Give the caller's answer to an optional rule's question, such as a power's.

    The payload has the same form as in a stored move.
    """
    index = change.seat_of(caller)
    round_ = _view_of_round(change, index, round_number)
    try:
        move = decode(round_number, index, decision, payload)
    except ValueError as error:
        raise IllegalMove(Violation.NOT_AN_OPTION) from error

    earlier_answer = _earlier_answer(round_, index, trick_number, decision)
    if move == earlier_answer:
        _note_repeated_tap(change, index)
        return
    if round_.trick_number != trick_number:
        raise IllegalMove(Violation.NOT_ASKED)
    if decision is Decision.CONCEDE:  # Only the bot itself may concede for a seat.
        raise IllegalMove(Violation.NOT_ASKED)

    _make_move(change, move, is_change_of_mind=earlier_answer is not None)


def require_no_later_choice(
    change: Change,
    caller: Caller,
    round_number: int,
    decision: Decision,
    *,
    shown: int | None,
    wanted: int,
) -> None:
    """Refuse a bid or a shot that comes late, after the seat has chosen another.

    `shown` is the choice that the caller's screen showed when they tapped, if any.
    """
    index = change.seat_of(caller)
    round_ = _view_of_round(change, index, round_number)
    current = round_.my_bid if decision is Decision.BID else round_.my_shot
    if current not in (shown, wanted):
        raise Refused(Reason.CHANGED_MEANWHILE)


def come_back(change: Change, caller: Caller) -> None:
    """Have the caller play their seat again, after a stand-in or time away."""
    change.table.require(Status.PLAYING)
    index = change.seat_of(caller)
    mark_present(change, index)
    visits.mark_as_told(change.table.seats[index])


def mark_present(change: Change, index: int) -> None:
    """Note that the person in the seat at that index is here and playing.

    Any stand-in steps aside, any time away ends, and their timeouts are forgotten.
    """
    table = change.table
    seat = table.seats[index]
    _visit_hand(change, index)
    seat.control = Control.PERSON
    seat.timing.timeouts = 0
    seat.timing.come_back(change.now)
    seat.pings.untold = None
    if seat.pings.current in (Ping.TIMED_OUT, Ping.REPLACED):
        seat.pings.current = None

    # A live game can pause itself if a second seat times out after the seat in
    # `last_timeout`. Forget that seat once its person is back or has been replaced.
    if table.last_timeout is not None:
        late_seat = table.seats[table.last_timeout]
        play_goes_on_without_them = late_seat.control is not Control.PERSON
        if table.last_timeout == index or play_goes_on_without_them:
            table.last_timeout = None


def note_action_in(change: Change, index: int, round_number: int) -> None:
    """Note that a seat's person is moving or giving an order in a round.

    They have then seen how the round stands, so what came before is no longer news.
    """
    mark_present(change, index)
    seat = change.table.seats[index]
    tricks_over = len(change.table.running_game.round(round_number).tricks)
    seat.visits.acted_after = seat.visits.acted_after | {round_number: tricks_over}
    seat.visits.made_for = ()
    change.visitor_acted = True


def _is_playing(table: Table, caller: Caller) -> bool:
    return table.status is Status.PLAYING and table.seat_of(caller.user_id) is not None


def _visit_hand(change: Change, index: int) -> None:
    visits.start_or_continue_visit(change, index)
    offers.take_kept_answer(change.table, index)
    change.visiting_seat = index


def _make_move(change: Change, move: Move, *, is_change_of_mind: bool = False) -> None:
    note_action_in(change, move.seat, move.round)
    change.move(move, Author.PERSON)

    seat = change.table.seats[move.seat]
    if is_change_of_mind:
        seat.changes_of_mind += 1
    if seat.changes_of_mind > MAX_CHANGES_OF_MIND:
        raise Refused(Reason.TOO_MANY_CHANGES, str(MAX_CHANGES_OF_MIND))


def _note_repeated_tap(change: Change, index: int) -> None:
    if change.table.status is Status.PLAYING:
        mark_present(change, index)


def _view_of_round(change: Change, index: int, round_number: int) -> RoundView:
    """Return a round as a seat sees it, or refuse if the table has no game to show.

    A finished game will do, since a repeated tap may be for its last move.
    """
    table = change.table
    if table.game and table.status is Status.FINISHED:
        game = table.game
    else:
        game = table.running_game
    return view_round(game.round(round_number), index)


def _earlier_answer(
    round_: RoundView, index: int, trick_number: int, decision: Decision
) -> Move | None:
    """Return the move with which a seat has already answered a decision, if it has."""
    if decision is Decision.SHOT:
        return _earlier_shot(round_, index)
    if decision is Decision.PLANK and 1 <= trick_number < round_.trick_number:
        return _earlier_plank(round_, index, trick_number)
    return _earlier_use_of_power(round_, index, trick_number, decision)


def _earlier_shot(round_: RoundView, index: int) -> Move | None:
    """Return the seat's choice of grapeshot or a cannonball, if it has made one."""
    shot = round_.shots[index] if round_.shots else None
    if shot is None:
        return None
    return Choose(round_.number, index, Decision.SHOT, shot)


def _earlier_plank(round_: RoundView, index: int, trick_number: int) -> Move | None:
    """Return the seat's choice of the Pirate who walked the plank in a past trick."""
    trick = round_.tricks[trick_number - 1]
    for taken_out in trick.outcome.taken_out:
        if trick.seats[taken_out.by] == index:
            return Choose(round_.number, index, Decision.PLANK, taken_out.position)
    return None


def _earlier_use_of_power(
    round_: RoundView, index: int, trick_number: int, decision: Decision
) -> Move | None:
    # A power is used after the trick that earned it, when the next one is current.
    earned_in_trick = trick_number - 1
    for use in round_.powers:
        if use.seat != index or use.trick != earned_in_trick:
            continue
        if use.decision != decision:
            continue
        if use.discarded:
            return Discard(round_.number, index, use.discarded)
        if use.number is None:
            return None
        return Choose(round_.number, index, decision, use.number)
    return None
