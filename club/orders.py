"""Standing orders: plays that a person queues out of turn, each for one trick."""

from dataclasses import replace

from club import play
from club.change import Change
from club.players import Caller
from club.refusals import Reason, Refused
from club.seat import Order, OrderKind
from game.cards import BY_ID, Card, Kind, as_playable
from game.computer.heuristic import card_chances
from game.errors import IllegalMove, Violation
from game.tricks import judge
from game.views import RoundView, view_round


def next_trick(view: RoundView) -> int | None:
    """The trick that an order given now would be for, if the seat can give one."""
    if view.seat is None or not view.revealed or view.my_decision or len(view.hand) < 2:
        return None
    return view.trick_number + (view.seat in view.order[: len(view.trick)])


def give(change: Change, caller: Caller, round_number: int, order: Order) -> None:
    """Replaces the seat's order in that round. Cards for further suits add up."""
    index = change.seat_of(caller)
    view = view_round(change.table.running_game.round(round_number), index)
    if next_trick(view) != order.trick:
        raise Refused(Reason.NO_ORDER_NOW)
    named = [order.card] if order.kind is OrderKind.CARD else order.by_suit.values()
    if not all(BY_ID.get(card_id) in as_playable(view.hand) for card_id in named):
        raise IllegalMove(Violation.CARD_NOT_HELD)
    play.attend(change, index)
    seat = change.table.seats[index]
    if order.kind is OrderKind.BY_SUIT and (earlier := seat.orders.get(round_number)):
        order = replace(order, by_suit=earlier.by_suit | order.by_suit)
    seat.orders = {**seat.orders, round_number: order}


def cancel(change: Change, caller: Caller, round_number: int) -> None:
    seat = change.table.seats[change.seat_of(caller)]
    seat.orders = {number: order for number, order in seat.orders.items() if number != round_number}


def card_for(order: Order, view: RoundView) -> Card | None:
    """What the order plays now that the turn has come. None if it is illegal or does not apply."""
    if order.trick != view.trick_number:
        return None
    match order.kind:
        case OrderKind.CARD:
            card = BY_ID[order.card]
        case OrderKind.BY_SUIT if view.suit and view.suit in order.by_suit:
            card = BY_ID[order.by_suit[view.suit]]
        case OrderKind.LOSE:
            return _loser(view)
        case OrderKind.TAKE if view.trick:
            return next((card for card in _weakest_first(view) if _takes_the_lead(view, card)), None)
        case _:
            return None
    return card if card in view.playable else None


def _loser(view: RoundView) -> Card | None:
    """Someone who still needs tricks keeps their strong cards. Anyone else gets rid of them."""
    assert view.seat is not None
    losers = [
        card
        for card in _weakest_first(view)
        if (not _takes_the_lead(view, card) if view.trick else card.role is Kind.ESCAPE)
    ]
    if not losers:
        return None
    return losers[0] if view.won(view.seat) < (view.my_bid or 0) else losers[-1]


def _weakest_first(view: RoundView) -> list[Card]:
    chances = card_chances(view)
    return sorted(view.playable, key=lambda card: (chances[card][1], card.kind is Kind.TIGRESS, card.rank))


def _takes_the_lead(view: RoundView, card: Card) -> bool:
    return judge(view.rules, (*view.trick, card)).winner == len(view.trick)
