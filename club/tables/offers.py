"""The standing orders that come to a player of an async game, so that it ends sooner.

There are two offers. After their bids, a player is asked whether to lose the rest of
each round once its bid is met. After a card, they are offered one order for that
round's next trick.

An offer is no hint. It follows from the tricks that the player needs and the cards that
they hold, by the rule in `offered_order`, and no computer player has a say in it.
"""

from collections.abc import Sequence

from club.tables import order_rules
from club.tables.seat import Order, OrderKind, Plan, Seat
from club.tables.status import Status
from club.tables.table import Table
from game.moves import Decision
from game.views import RoundView, view_round

OFFERED_KINDS = (OrderKind.TRY_TO_WIN, OrderKind.HOLD_BACK, OrderKind.TRY_TO_LOSE)


def offered_order(round_: RoundView) -> Order | None:
    """Return the order to offer for the viewer's next trick, if that is not yet due."""
    trick_number = order_rules.next_trick(round_)
    if trick_number is None or round_.my_decision or not round_.revealed:
        return None
    return Order(trick_number, _kind_to_offer(round_))


def _kind_to_offer(round_: RoundView) -> OrderKind:
    tricks_needed = round_.my_need
    if tricks_needed <= 0:
        return OrderKind.TRY_TO_LOSE

    characters = [card for card in round_.hand if order_rules.is_character(card)]
    has_a_character_for_each = len(characters) >= tricks_needed
    has_another_card = len(round_.hand) > len(characters)
    if has_a_character_for_each and has_another_card:
        return OrderKind.HOLD_BACK
    return OrderKind.TRY_TO_WIN


# Losing the rest of each round once its bid is met


def is_worth_asking(rounds: Sequence[RoundView]) -> bool:
    """Return whether the viewer's bids are in, and a plan could still pick a card."""
    if any(round_.my_decision is Decision.BID for round_ in rounds):
        return False
    return any(order_rules.next_trick(round_) for round_ in rounds)


def take_kept_answer(table: Table, index: int) -> None:
    """Give a seat that has no answer the one that its person keeps for all games."""
    seat = table.seats[index]
    if not table.is_async or table.status is not Status.PLAYING:
        return
    kept_answer = table.occupant_of(seat).player.preferences.loses_the_rest
    if seat.orders.loses_the_rest is not None or kept_answer is None:
        return
    seat.orders.loses_the_rest = kept_answer
    if kept_answer:
        settle_losing_the_rest(table, index, loses_the_rest=True)


def follow_up_bid(seat: Seat, round_number: int) -> None:
    """Give the plan for a round that a seat has just bid on, if its answer is yes."""
    if seat.orders.loses_the_rest:
        seat.orders.plans = seat.orders.plans | {round_number: Plan.LOSE_ONCE_MET}


def settle_losing_the_rest(table: Table, index: int, loses_the_rest: bool) -> None:
    """Note a seat's answer, and give or take back the plan wherever it has bid."""
    orders = table.seats[index].orders
    orders.loses_the_rest = loses_the_rest
    plans: dict[int, Plan] = {
        number: plan
        for number, plan in orders.plans.items()
        if plan is not Plan.LOSE_ONCE_MET
    }
    if loses_the_rest:
        for round_ in table.running_game.rounds:
            if order_rules.next_trick(view_round(round_, index)):
                plans.setdefault(round_.number, Plan.LOSE_ONCE_MET)
    orders.plans = plans
