"""The moves that the bot makes by itself.

They are forced last cards, the moves of stand-ins and computer players, and those that
a person has asked for in advance by a standing order. That is either an `Order`, which
is for one trick, or a `Plan`, which is for the rest of a round.
"""

from club.tables import offers, order_rules, pacing
from club.tables.change import Change
from club.tables.seat import Control, Seat
from club.tables.status import Status
from club.tables.table import Author
from game.cards import Card
from game.computer.players import PLAYERS
from game.moves import Decision, Move, Owed, Play
from game.views import RoundView, view_turn


def make_automatic_moves(change: Change) -> None:
    """Make automatic moves until the game ends, or waits for a person or a delay."""
    while change.table.status is Status.PLAYING:
        has_moved = _make_next_move(change)
        if not has_moved:
            return


def computer_move(change: Change, owed: Owed) -> None:
    """Have the computer make a decision that a seat owes, whoever holds the seat."""
    seat = change.table.seats[owed.seat]
    # A person's seat keeps the default level, so the stand-in is `medium`.
    computer = PLAYERS[seat.level](change.table.id)
    move = computer.choose(_view_for(change, owed))
    author = Author.COMPUTER if seat.control is Control.COMPUTER else Author.STAND_IN
    change.move(move, author)
    if owed.decision is Decision.BID:
        offers.follow_up_bid(seat, owed.round)


def next_move_at(change: Change) -> float | None:
    """Return when the bot will next move by itself, or None if it waits for people."""
    table = change.table
    for owed in table.running_game.owed():
        seat = table.seats[owed.seat]
        is_played_by_computer = seat.control is not Control.PERSON
        if is_played_by_computer and not _is_held_back(change, seat):
            return pacing.next_automatic_card_at(change)
        if pacing.card_that_plays_itself(table, owed):
            return pacing.next_automatic_card_at(change)
    return None


def _is_held_back(change: Change, seat: Seat) -> bool:
    """Return whether a stand-in must wait, as the bot cannot use the table's channel.

    The seat's person may have no way to come back and take over during that time.
    """
    is_out_of_reach = change.table.place.reach_problem is not None
    return is_out_of_reach and seat.control is not Control.COMPUTER


def _make_next_move(change: Change) -> bool:
    """Make the first owed move that is automatic, and return whether there was one."""
    for owed in change.table.running_game.owed():
        has_moved = _try_move(change, owed)
        if has_moved:
            if owed.decision is Decision.PLAY:
                # Any order for this trick is now spent, even if it was not used.
                change.table.seats[owed.seat].orders.unqueue(owed.round)
            return True
    return False


def _try_move(change: Change, owed: Owed) -> bool:
    """Make one owed move if it is automatic, and return whether it was."""
    seat = change.table.seats[owed.seat]

    last_card = pacing.card_that_plays_itself(change.table, owed)
    if last_card is not None:
        if not _is_next_card_due(change):
            return False
        change.move(Play(owed.round, owed.seat, last_card), Author.FORCED)
        return True

    if _computer_moves_now(change, seat, owed):
        computer_move(change, owed)
        return True

    if seat.control is Control.PERSON:
        move = _move_by_order(change, seat, owed)
        if move is not None:
            change.move(move, Author.ORDER)
            return True
    return False


def _computer_moves_now(change: Change, seat: Seat, owed: Owed) -> bool:
    if change.table.stand_ins_must_finish:
        return True
    if seat.control is Control.PERSON or _is_held_back(change, seat):
        return False
    if owed.decision is Decision.PLAY:
        return _is_next_card_due(change)
    return True


def _is_next_card_due(change: Change) -> bool:
    if change.table.stand_ins_must_finish:
        return True
    return pacing.next_automatic_card_at(change) <= change.now


def _move_by_order(change: Change, seat: Seat, owed: Owed) -> Move | None:
    """Return the move that the seat's standing orders call for, if any."""
    if owed.decision is Decision.PLAY:
        card = _card_by_order(change, seat, owed)
        if card:
            return Play(owed.round, owed.seat, card)

    round_ = change.table.running_game.round(owed.round)
    plan = seat.orders.plans.get(owed.round)
    # A pending decision is one that is neither a bid nor a card, such as a power's use.
    if round_.pending and plan:
        return order_rules.planned_answer(plan, _view_for(change, owed))
    return None


def _card_by_order(change: Change, seat: Seat, owed: Owed) -> Card | None:
    """Return the card that the seat's order gives, or else the one its plan gives.

    Failing both, return the only legal card, if the person has asked to have such cards
    played. An order that gives no legal card is dropped, and noted in `orders.dropped`.
    """
    order = seat.orders.queued.get(owed.round)
    if order:
        card = order_rules.card_for(order, _view_for(change, owed))
        if card:
            return card
        seat.orders.unqueue(owed.round)
        seat.orders.dropped = seat.orders.dropped | {owed.round: order.trick}

    plan = seat.orders.plans.get(owed.round)
    if plan:
        card = order_rules.planned_card(plan, _view_for(change, owed))
        if card:
            return card

    choices = change.table.running_game.round(owed.round).choices
    preferences = change.table.occupant_of(seat).player.preferences
    if len(choices) == 1 and preferences.play_only_card:
        return choices[0]
    return None


def _view_for(change: Change, owed: Owed) -> RoundView:
    return view_turn(change.table.running_game, owed.round, owed.seat)
