"""Standing orders: a play queued for one trick, or a plan for the rest of a round.

Where a round has both, the order for the trick goes first.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import Change
from club.tables.seat import Order, OrderKind, Plan
from game.cards import BY_ID, TRUMP, Card, as_playable
from game.errors import IllegalMove, Violation
from game.following import as_it_falls, as_offered, legal_cards
from game.views import RoundView, view_round


def next_trick(view: RoundView) -> int | None:
    """The trick that an order given now would be for. None if the seat has no card left to choose."""
    if view.seat is None or view.my_bid is None or len(as_playable(view.hand)) < 2:
        return None
    return view.trick_number + (view.seat not in view.still_to_play)


def may_queue(view: RoundView) -> tuple[Card, ...]:
    """The cards that can still be legal in that trick."""
    suit = view.suit if next_trick(view) == view.trick_number else None
    legal = view.drawn or legal_cards(view.hand, suit)
    ways = as_playable(legal, suit)
    return tuple(
        card for card in as_offered(legal, suit) if as_it_falls(card, suit) in ways
    )


def where_it_fits(
    plan: Plan, rounds: Iterable[RoundView], planned: Container[int]
) -> list[RoundView]:
    """Every plan ends in losing, so the one that does nothing else replaces none."""
    free = (
        each
        for each in rounds
        if plan is not Plan.LOSE_ONCE_MET or each.number not in planned
    )
    return [each for each in free if next_trick(each) and plan.fits(each.my_need)]


def give(change: Change, caller: Caller, round_number: int, order: Order) -> None:
    """Replaces the seat's order for that trick. Cards for further suits add up."""
    index = change.seat_of(caller)
    view = view_round(change.table.running_game.round(round_number), index)
    if order.card in BY_ID and view.has_played(BY_ID[order.card], order.trick):
        return  # A repeated tap, and the first has been carried out.
    if next_trick(view) != order.trick:
        raise Refused(Reason.NO_ORDER_NOW)
    named = [order.card] if order.kind is OrderKind.CARD else order.by_suit.values()
    held = as_playable(view.hand) + as_playable(view.hand, TRUMP)
    if not all(BY_ID.get(card_id) in held for card_id in named):
        raise IllegalMove(Violation.CARD_NOT_HELD)
    if order.kind is OrderKind.CARD and BY_ID[order.card] not in may_queue(view):
        raise IllegalMove(
            Violation.MUST_PLAY_DRAWN_CARD if view.drawn else Violation.MUST_FOLLOW_SUIT
        )
    play.act_in(change, index, round_number)
    seat = change.table.seats[index]
    if order.kind is OrderKind.BY_SUIT and (
        earlier := seat.orders.queued.get(round_number)
    ):
        order = replace(order, by_suit=earlier.by_suit | order.by_suit)
    seat.orders.queued = {**seat.orders.queued, round_number: order}


def give_plan(
    change: Change, caller: Caller, plan: Plan, round_number: int | None = None
) -> None:
    """For that round, or else for every round where it fits."""
    index, game = change.seat_of(caller), change.table.running_game
    seat = change.table.seats[index]
    if round_number is None:
        rounds = where_it_fits(
            plan, (view_round(each, index) for each in game.rounds), seat.orders.plans
        )
    else:
        rounds = [view_round(game.round(round_number), index)]
    if not any(map(next_trick, rounds)):
        raise Refused(Reason.NO_ORDER_NOW)
    for round_ in rounds:
        play.act_in(change, index, round_.number)
        seat.orders.plans = {**seat.orders.plans, round_.number: plan}


def cancel(change: Change, caller: Caller, round_number: int | None = None) -> None:
    """Orders of both kinds, in that round or else in all."""
    seat = change.table.seats[change.seat_of(caller)]
    if round_number is None:
        seat.orders.cancel_all()
    else:
        seat.orders.cancel(round_number)


def unqueue(change: Change, caller: Caller, round_number: int) -> None:
    """Only the order for the next trick."""
    seat = change.table.seats[change.seat_of(caller)]
    seat.orders.unqueue(round_number)
