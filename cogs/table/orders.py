"""The handlers that give and cancel standing orders, which play a person's cards.

An order is for one trick, and a plan is for the rest of a round. To "queue" a card is
to give an order for it by tapping its button in the hand twice, out of turn. A `Focus`
says which page of the hand to show. Rounds are "side by side" if all are open at once.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from club.tables import orders
from club.tables.change import Action
from club.tables.order_rules import next_trick
from club.tables.seat import Order, OrderKind, Plan
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.table import routes
from cogs.table.hand_taps import (
    current_focus,
    reject_double_tap,
    require_round,
    try_action,
    visit_table,
)
from cogs.table.screens.orders import NO_ORDERS, next_to_order
from cogs.ui.focus import Focus, HandPage, OrderFor
from game.cards import Card, Suit
from presentation.i18n import _
from presentation.table.order_words import PLANS, confirm_order, describe_order
from presentation.text import small_print

# Queueing a card from the hand


@routes.card.handler
async def pick_card(tap: Tap, table: Table, round_number: int, card: Card) -> None:
    """Highlight a card that was tapped out of turn, so that another tap queues it.

    The redrawn button leads to `queue_card`. A second tap that is quicker than the
    redrawing arrives here instead.
    """
    view = tap.tables.view(table)
    round_ = require_round(view, round_number)
    focus = current_focus(tap, table)

    is_second_tap = focus.round == round_number and focus.picked == card
    is_out_of_turn = not round_.my_decision
    if is_second_tap and is_out_of_turn and card in orders.may_queue(round_):
        trick_number = next_trick(round_)  # None if no order can be given.
        if trick_number:
            await queue_card(tap, table, round_number, trick_number, card)
            return

    cards_page = _focus_on_tapped_cards(tap, table, round_number)
    await show_hand(tap, view, replace(cards_page, picked=card))


@routes.queue.handler
async def queue_card(
    tap: Tap, table: Table, round_number: int, trick: int, card: Card
) -> None:
    await _give_order(tap, table, round_number, Order(trick, OrderKind.CARD, card.id))


@routes.unqueue.handler
async def unqueue_card(tap: Tap, table: Table, round_number: int) -> None:
    require_round(tap.tables.view(table), round_number)
    action = tap.tables.action(orders.unqueue, round_number)
    result = await try_action(tap, table, action)
    if result is not None:
        cards_page = _focus_on_tapped_cards(tap, table, round_number)
        await show_hand(tap, result.view, cards_page)


# The pages for orders


@routes.orders.handler
async def show_orders(tap: Tap, table: Table, round_number: int) -> None:
    require_round(tap.tables.view(table), round_number)
    view = await visit_table(tap, table)
    await show_hand(tap, view, Focus(HandPage.ORDERS, round_number))


@routes.order.handler
async def give_picked_order(
    tap: Tap, table: Table, round_number: int, trick: int, suit: Suit | None = None
) -> None:
    """Give the order that was picked in a menu, or open the page for orders by suit.

    With a `suit`, the choice is the card to play if that suit is led.
    """
    view = tap.tables.view(table)
    require_round(view, round_number)
    choice = tap.entered.choice
    suit_orders_page = Focus(HandPage.SUIT_ORDERS, round_number)

    if suit:
        order = Order(trick, OrderKind.BY_SUIT, by_suit={suit.value: choice})
        action = tap.tables.action(orders.give_order, round_number, order)
        result = await try_action(tap, table, action)
        if result is not None:
            await show_hand(tap, result.view, suit_orders_page)
    elif choice == OrderKind.BY_SUIT:
        await show_hand(tap, view, suit_orders_page)
    elif choice in (OrderKind.LOSE, OrderKind.TAKE):
        await _give_order(tap, table, round_number, Order(trick, OrderKind(choice)))
    else:  # The choice is a card's id.
        order = Order(trick, OrderKind.CARD, card=choice)
        await _give_order(tap, table, round_number, order)


@routes.plan.handler
async def give_plan(tap: Tap, table: Table, plan: Plan, round_number: int) -> None:
    action = tap.tables.action(orders.give_plan, plan, round_number)
    await _apply_to_round(
        tap, table, round_number, action, describe=lambda: _(PLANS[plan].label)
    )


@routes.plans.handler
async def give_plan_for_every_round(tap: Tap, table: Table, choice: str) -> None:
    """Give the chosen plan in every round where it fits, or cancel all orders."""
    if choice == NO_ORDERS:
        action = tap.tables.action(orders.cancel_orders)
        note = _("Your orders are cancelled.")
    else:
        plan = parse(Plan, choice)
        action = tap.tables.action(orders.give_plan, plan)
        note = "📌 " + _(
            "{order}, in every round where it fits", order=_(PLANS[plan].label)
        )

    result = await try_action(tap, table, action)
    if result is not None:
        focus = replace(result.focus, note=small_print(note))
        if not result.view.rounds_awaiting_me:
            focus = replace(focus, page=HandPage.ROUNDS)  # The list marks the orders.
        await show_hand(tap, result.view, focus)


@routes.unorder.handler
async def cancel_orders(tap: Tap, table: Table, round_number: int) -> None:
    require_round(tap.tables.view(table), round_number)
    action = tap.tables.action(orders.cancel_orders, round_number)
    result = await try_action(tap, table, action)
    if result is not None:
        await show_hand(tap, result.view, Focus(HandPage.ORDERS, round_number))


# The steps that these handlers share


async def _give_order(tap: Tap, table: Table, round_number: int, order: Order) -> None:
    action = tap.tables.action(orders.give_order, round_number, order)
    describe = partial(describe_order, table.rules, order)
    await _apply_to_round(tap, table, round_number, action, describe)


async def _apply_to_round(
    tap: Tap,
    table: Table,
    round_number: int,
    action: Action,
    describe: Callable[[], str],
) -> None:
    """Run an action that gives an order or a plan, and show the page that follows.

    `describe` puts the order into words. It is called only if the order was accepted,
    since a refused order may name no card that exists.
    """
    require_round(tap.tables.view(table), round_number)
    tapped_page = current_focus(tap, table).page
    page_for_warning = Focus(HandPage.ORDERS, round_number)
    was_rejected = await reject_double_tap(
        tap, table, decision=OrderFor(round_number), focus=page_for_warning
    )
    if was_rejected:
        return
    result = await try_action(tap, table, action)
    if result is None:
        return

    view, focus = result
    round_goes_on = not view.rounds[round_number - 1].scores
    if tapped_page is HandPage.ROUND and round_goes_on:
        # Someone who is looking at this one round stays there.
        focus = _focus_on_tapped_cards(tap, table, round_number)
    elif view.is_side_by_side and view.own:  # A spectator has no `own`.
        # The next page may be about another round, so a note confirms the order.
        focus = replace(focus, note=confirm_order(round_number, describe()))
        # From the page of orders, go on to the next round that has no order, unless
        # some round is waiting for the player.
        stays_on_orders = tapped_page is HandPage.ORDERS and not view.rounds_awaiting_me
        next_round = next_to_order(view, view.own, after=round_number)
        if stays_on_orders and next_round:
            focus = replace(focus, page=HandPage.ORDERS, round=next_round.number)
    elif tapped_page is HandPage.TABLE:
        # Rounds are played one after another here, so stay on the round's cards.
        focus = _focus_on_tapped_cards(tap, table, round_number)
    await show_hand(tap, view, focus)


def _focus_on_tapped_cards(tap: Tap, table: Table, round_number: int) -> Focus:
    """Return a focus on the page with the round's cards, with no note or picked card.

    If that page is open already it is kept, so that nothing moves between two taps.
    """
    focus = current_focus(tap, table)
    shows_cards = focus.page in (HandPage.TABLE, HandPage.ROUND)
    if shows_cards and focus.round == round_number:
        return replace(focus, picked=None, note="")
    page = HandPage.ROUND if tap.tables.view(table).is_side_by_side else HandPage.TABLE
    return Focus(page, round_number)
