"""Giving and cancelling standing orders."""

from collections.abc import Callable
from dataclasses import replace

from club.tables import orders
from club.tables.change import Action
from club.tables.seat import Order, OrderKind, Plan
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.table import routes
from cogs.table.hand import act, look, numbered_round, slipped, tapped_page
from cogs.table.screens.orders import NO_ORDERS, PLANS, describe_order, next_to_order
from cogs.ui.focus import Focus, HandPage, OrderFor
from cogs.ui.text import dotted, round_name, small
from game.cards import Card, Suit


@routes.orders.handler
async def open_orders(tap: Tap, table: Table, round_number: int) -> None:
    round_ = numbered_round(tap.tables.view(table), round_number)
    await show_hand(tap, await look(tap, table), Focus(HandPage.ORDERS, round_.number))


@routes.card.handler
async def pick(tap: Tap, table: Table, round_number: int, card: Card) -> None:
    """The first of the two taps that queue a card, or a second that came before the button had changed."""
    round_ = numbered_round(tap.tables.view(table), round_number)
    focus = tapped_page(tap, table)
    again = (focus.round, focus.picked) == (
        round_number,
        card,
    ) and not round_.my_decision
    if (
        again
        and card in orders.may_queue(round_)
        and (trick := orders.next_trick(round_))
    ):
        await queue(tap, table, round_number, trick, card)
    else:
        page = _same_page(tap, table, round_number)
        await show_hand(tap, tap.tables.view(table), replace(page, picked=card))


@routes.queue.handler
async def queue(
    tap: Tap, table: Table, round_number: int, trick: int, card: Card
) -> None:
    await _give(tap, table, round_number, Order(trick, OrderKind.CARD, card.id))


@routes.unqueue.handler
async def unqueue(tap: Tap, table: Table, round_number: int) -> None:
    numbered_round(tap.tables.view(table), round_number)
    if done := await act(tap, table, tap.tables.action(orders.unqueue, round_number)):
        await show_hand(tap, done[0], _same_page(tap, table, round_number))


@routes.order.handler
async def give(
    tap: Tap, table: Table, round_number: int, trick: int, suit: Suit | None = None
) -> None:
    by_suit = Focus(
        HandPage.SUIT_ORDERS,
        numbered_round(tap.tables.view(table), round_number).number,
    )
    if suit:
        order = Order(
            trick, OrderKind.BY_SUIT, by_suit={suit.value: tap.entered.choice}
        )
        if done := await act(
            tap, table, tap.tables.action(orders.give, round_number, order)
        ):
            await show_hand(tap, done[0], by_suit)
    elif tap.entered.choice == OrderKind.BY_SUIT:
        await show_hand(tap, tap.tables.view(table), by_suit)
    elif tap.entered.choice in (OrderKind.LOSE, OrderKind.TAKE):
        await _give(
            tap, table, round_number, Order(trick, OrderKind(tap.entered.choice))
        )
    else:
        await _give(
            tap, table, round_number, Order(trick, OrderKind.CARD, tap.entered.choice)
        )


@routes.plan.handler
async def give_plan(tap: Tap, table: Table, plan: Plan, round_number: int) -> None:
    give = tap.tables.action(orders.give_plan, plan, round_number)
    await _order_one_round(tap, table, round_number, give, lambda: _(PLANS[plan].label))


@routes.plans.handler
async def order_every_round(tap: Tap, table: Table, choice: str) -> None:
    if choice == NO_ORDERS:
        note = _("Your orders are cancelled.")
        done = await act(tap, table, tap.tables.action(orders.cancel))
    else:
        plan = parse(Plan, choice)
        note = "📌 " + _(
            "{order}, in every round where it fits", order=_(PLANS[plan].label)
        )
        done = await act(tap, table, tap.tables.action(orders.give_plan, plan))
    if done:
        await show_hand(tap, done[0], replace(done[1], note=small(note)))


@routes.unorder.handler
async def cancel(tap: Tap, table: Table, round_number: int) -> None:
    numbered_round(tap.tables.view(table), round_number)
    if done := await act(tap, table, tap.tables.action(orders.cancel, round_number)):
        await show_hand(tap, done[0], Focus(HandPage.ORDERS, round_number))


async def _give(tap: Tap, table: Table, round_number: int, order: Order) -> None:
    give = tap.tables.action(orders.give, round_number, order)
    await _order_one_round(
        tap, table, round_number, give, lambda: describe_order(table.rules, order)
    )


async def _order_one_round(
    tap: Tap,
    table: Table,
    round_number: int,
    action: Action,
    describe: Callable[[], str],
) -> None:
    """From the page of orders, it goes on to the next round that has none."""
    numbered_round(tap.tables.view(table), round_number)
    page = tapped_page(tap, table).page
    if await slipped(
        tap, table, OrderFor(round_number), Focus(HandPage.ORDERS, round_number)
    ):
        return
    if not (done := await act(tap, table, action)):
        return
    view, focus = done
    if page is HandPage.ROUND and not view.rounds[round_number - 1].scores:
        focus = _same_page(tap, table, round_number)
    elif view.side_by_side and view.own:
        note = dotted(round_name(round_number), describe())
        focus = replace(focus, note=small(f"📌 {note}"))
        following = next_to_order(view, view.own, round_number)
        if page is HandPage.ORDERS and following and not view.awaiting_me:
            focus = replace(focus, page=HandPage.ORDERS, round=following.number)
    elif page is HandPage.TABLE:
        focus = _same_page(tap, table, round_number)
    await show_hand(tap, view, focus)


def _same_page(tap: Tap, table: Table, round_number: int) -> Focus:
    """The page whose card was tapped, so that nothing moves between one tap and the next."""
    focus = tapped_page(tap, table)
    if focus.round == round_number and focus.page in (HandPage.TABLE, HandPage.ROUND):
        return replace(focus, picked=None, note="")
    return Focus(
        HandPage.ROUND if tap.tables.view(table).side_by_side else HandPage.TABLE,
        round_number,
    )
