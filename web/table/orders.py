"""The panel of standing orders, which play a person's cards for them.

An order is for one trick, and a plan is for the rest of a round.
"""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from club.tables import orders
from club.tables.offers import OFFERED_KINDS
from club.tables.order_rules import next_trick
from club.tables.seat import Order, OrderKind, Plan
from club.tables.views import OwnView, TableView
from game.cards import Card, Suit
from game.views import RoundView
from presentation.cards import card_in_words
from presentation.i18n import _
from presentation.learning.comparison import capitalised
from presentation.table import goals, order_words
from presentation.table.order_words import PLANS
from web.core.markup import block_html
from web.core.templates import render
from web.table import commands
from web.ui.cards import card_face
from web.ui.commands import Command


class Choice(NamedTuple):
    label: str
    command: Command
    is_given: bool = False
    explanation: str = ""


class CardChoice(NamedTuple):
    card: Card
    command: Command
    is_given: bool


def draw(view: TableView, own: OwnView, round_: RoundView | None) -> Markup:
    """Return the orders for one round, or without a round the plans for all of them."""
    if round_ is None:
        return render(
            "table/templates/plans.html",
            plans=_plans_for_all_rounds(view, own),
            ways_to_cancel=_ways_to_cancel(view, own, None),
        )

    trick_number = next_trick(round_)
    if not trick_number:
        return block_html(order_words.nothing_to_queue())
    given = own.orders.get(round_.number)
    return render(
        "table/templates/orders.html",
        goal=goals.goal(round_),
        plans=_plans(own, round_),
        trick_number=trick_number,
        cards=_cards(round_, trick_number, given),
        rules_of_thumb=_rules_of_thumb(own, round_, trick_number, given),
        by_suit=_cards_by_suit(round_, trick_number, given),
        ways_to_cancel=_ways_to_cancel(view, own, round_),
        words=order_words,
        face=partial(card_face, view.rules),
        name=partial(card_in_words, view.rules),
    )


def _plans(own: OwnView, round_: RoundView) -> list[Choice]:
    given_plan = own.plans.get(round_.number)
    return [
        Choice(
            label=_(PLANS[plan].label),
            command=commands.GivePlan(plan, round_.number),
            is_given=plan is given_plan,
            explanation=_(PLANS[plan].rule),
        )
        for plan in orders.plans_worth_offering(round_, given_plan)
    ]


def _plans_for_all_rounds(view: TableView, own: OwnView) -> list[Choice]:
    choices = []
    for plan in Plan:
        round_count = len(orders.rounds_where_plan_fits(plan, view.rounds, own.plans))
        if round_count:
            where = order_words.where_plan_fits(plan, round_count)
            command = commands.GivePlan(plan, None)
            choices.append(Choice(_(PLANS[plan].label), command, explanation=where))
    return choices


def _cards(
    round_: RoundView, trick_number: int, given: Order | None
) -> list[CardChoice]:
    return [
        CardChoice(
            card,
            commands.GiveOrder(round_.number, trick_number, OrderKind.CARD, card.id),
            is_given=given is not None and given.card == card.id,
        )
        for card in orders.may_queue(round_)
    ]


def _rules_of_thumb(
    own: OwnView, round_: RoundView, trick_number: int, given: Order | None
) -> list[Choice]:
    """Return the orders for one trick that name no card."""
    kinds = [OrderKind.LOSE, OrderKind.TAKE]
    if given and given.kind in OFFERED_KINDS:
        kinds.append(given.kind)
    elif offered := own.offer_in(round_):
        kinds.append(offered.kind)
    return [
        Choice(
            capitalised(
                order_words.describe_order(round_.rules, Order(trick_number, kind))
            ),
            commands.GiveOrder(round_.number, trick_number, kind),
            is_given=given is not None and given.kind is kind,
        )
        for kind in kinds
    ]


def _cards_by_suit(
    round_: RoundView, trick_number: int, given: Order | None
) -> dict[str, list[CardChoice]]:
    """Return the cards that could be played on each suit's lead, by their heading."""
    if not orders.may_order_by_suit(round_):
        return {}
    given_cards = given.by_suit if given else {}
    return {
        order_words.if_suit_is_led(round_.rules, suit): [
            CardChoice(
                card,
                commands.GiveOrder(
                    round_.number, trick_number, OrderKind.BY_SUIT, card.id, suit
                ),
                is_given=given_cards.get(suit) == card.id,
            )
            for card in orders.may_queue_on_lead_of(round_, suit)
        ]
        for suit in Suit
    }


def _ways_to_cancel(
    view: TableView, own: OwnView, round_: RoundView | None
) -> list[Choice]:
    choices = []
    if round_ and own.has_order_in(round_.number):
        choices.append(Choice(_("Cancel order"), commands.CancelOrders(round_.number)))
    if round_ is None and own.has_open_orders(view.rounds):
        choices.append(Choice(_(order_words.CANCEL_ALL), commands.CancelOrders(None)))
    if own.loses_the_rest:
        stop = commands.AnswerAboutLosing(is_yes=False)
        choices.append(Choice(_(order_words.STOP_LOSING), stop))
    return choices
