"""Giving and cancelling standing orders, which play a person's cards for them.

An order is a play that is queued for one trick. A plan lasts for the rest of a round.
Where a round has both, the order goes first. `order_rules.py` chooses the cards.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import offers, play
from club.tables.change import Change
from club.tables.order_rules import next_trick
from club.tables.seat import Order, OrderKind, Plan
from club.tables.status import Status
from game.cards import BY_ID, TRUMP, Card, Suit, as_playable
from game.errors import IllegalMove, Violation
from game.following import (
    card_laid_down,
    legal_cards,
    suit_is_undecided,
    ways_shown_to_player,
)
from game.views import RoundView, view_round


def give_order(change: Change, caller: Caller, round_number: int, order: Order) -> None:
    """Queue an order for the caller's next trick in a round, in place of any other.

    Orders by suit add up instead, so that each suit can be given its own card.
    """
    index = change.seat_of(caller)
    view = view_round(change.table.running_game.round(round_number), index)
    if order.card in BY_ID and view.has_played(BY_ID[order.card], order.trick):
        return  # The button was pressed twice, and the first order has been played.
    if next_trick(view) != order.trick:
        raise Refused(Reason.NO_ORDER_NOW)
    _require_legal_cards(order, view)

    play.note_action_in(change, index, round_number)
    orders = change.table.seats[index].orders
    earlier_order = orders.queued.get(round_number)
    if earlier_order and order.kind is OrderKind.BY_SUIT:
        order = replace(order, by_suit=earlier_order.by_suit | order.by_suit)
    orders.queued = orders.queued | {round_number: order}


def _require_legal_cards(order: Order, view: RoundView) -> None:
    """Raise `IllegalMove` if the order names a card that the seat could not play."""
    card_ids = [order.card] if order.kind is OrderKind.CARD else order.by_suit.values()
    # The ways to play a hand depend on the lead only through the Wild 15. An order
    # names that card with a colour, except when trump is led.
    ways_before_any_lead = as_playable(view.hand)
    ways_on_a_trump_lead = as_playable(view.hand, suit=TRUMP)
    ways_to_play_hand = ways_before_any_lead + ways_on_a_trump_lead
    for card_id in card_ids:
        if BY_ID.get(card_id) not in ways_to_play_hand:
            raise IllegalMove(Violation.CARD_NOT_HELD)

    if order.kind is OrderKind.CARD and BY_ID[order.card] not in may_queue(view):
        raise IllegalMove(view.why_not_playable)


def give_plan(
    change: Change, caller: Caller, plan: Plan, round_number: int | None = None
) -> None:
    """Give the caller a plan for one round, or else for every round where it fits."""
    index = change.seat_of(caller)
    game = change.table.running_game
    orders = change.table.seats[index].orders

    if round_number is None:
        all_views = [view_round(round_, index) for round_ in game.rounds]
        views = rounds_where_plan_fits(plan, all_views, planned=orders.plans)
    else:
        views = [view_round(game.round(round_number), index)]
    if not any(next_trick(view) for view in views):
        raise Refused(Reason.NO_ORDER_NOW)

    for view in views:
        play.note_action_in(change, index, view.number)
        orders.plans = orders.plans | {view.number: plan}


def cancel_orders(
    change: Change, caller: Caller, round_number: int | None = None
) -> None:
    """Cancel the caller's order and plan in one round, or else in all."""
    index = change.seat_of(caller)
    game = change.table.running_game
    orders = change.table.seats[index].orders
    if round_number is None:
        orders.cancel_all()
        orders.loses_the_rest = False  # Otherwise the next bid would bring a new plan.
    else:
        orders.cancel(game.round(round_number).number)


def answer_about_losing(change: Change, caller: Caller, loses_the_rest: bool) -> None:
    """Settle, for this game, whether the caller loses the rest once a bid is met."""
    index = change.seat_of(caller)
    change.table.require(Status.PLAYING)
    play.mark_present(change, index)
    offers.settle_losing_the_rest(change.table, index, loses_the_rest)


def unqueue(change: Change, caller: Caller, round_number: int) -> None:
    """Cancel the caller's order for the next trick of a round, but not their plan."""
    index = change.seat_of(caller)
    round_ = change.table.running_game.round(round_number)
    change.table.seats[index].orders.unqueue(round_.number)


def may_queue(view: RoundView) -> tuple[Card, ...]:
    """Return the cards that can still be legal in the viewer's next trick."""
    is_for_current_trick = next_trick(view) == view.trick_number
    suit = view.suit if is_for_current_trick else None
    # If Mary's power has drawn a card from this hand, only that card may be played.
    cards = view.drawn or legal_cards(view.hand, suit)

    # A Wild 15 is shown in three colours even when a suit has been led. Of those, only
    # the colour that was led is legal, and the card is then laid down without it.
    legal_ways = as_playable(cards, suit)
    offered_ways = ways_shown_to_player(cards, suit)
    return tuple(way for way in offered_ways if card_laid_down(way, suit) in legal_ways)


def may_order_by_suit(view: RoundView) -> bool:
    """Return whether the suit of the viewer's next trick is still open."""
    if next_trick(view) != view.trick_number:
        return True
    return suit_is_undecided(view.rules, view.trick)


def may_queue_on_lead_of(view: RoundView, suit: Suit) -> tuple[Card, ...]:
    """Return the cards that the viewer could play if that suit is led."""
    # A card that Mary has drawn must be played whatever is led.
    cards = view.drawn or legal_cards(view.hand, suit)
    return as_playable(cards, suit)


def plans_worth_offering(view: RoundView, given_plan: Plan | None) -> list[Plan]:
    if view.my_need > 0:
        return list(Plan)
    # Once the bid is met, all the plans do the same.
    return [plan for plan in Plan if plan in (Plan.LOSE, given_plan)]


def rounds_where_plan_fits(
    plan: Plan, rounds: Iterable[RoundView], planned: Container[int]
) -> list[RoundView]:
    """Return the rounds in which a plan makes sense, and can still be given.

    `planned` has the numbers of the rounds that already have a plan.
    """
    fitting_rounds = []
    for round_ in rounds:
        # Every other plan also plays to lose tricks once the bid is met, so this one
        # would add nothing to it.
        if plan is Plan.LOSE_ONCE_MET and round_.number in planned:
            continue
        if next_trick(round_) and plan.fits(round_.my_need):
            fitting_rounds.append(round_)
    return fitting_rounds
