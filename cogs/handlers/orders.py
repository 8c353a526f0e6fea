"""Giving and cancelling standing orders. They have a message of their own, apart from the hand."""

from club import orders
from club.refusals import Reason, Refused
from club.seat import Order, OrderKind
from club.service import Action
from club.status import Status
from club.table import Table
from club.views import TableView
from cogs.router import Malformed, parse, route
from cogs.screens.orders import orders_screen
from cogs.screens.parts import Screen
from cogs.screens.reasons import REFUSALS, explain
from cogs.tap import Tap
from game.cards import Suit


@route("orders")
async def open_orders(tap: Tap, table: Table, round_number: int | None = None) -> None:
    if round_number is None:
        await tap.update(_screen(tap.view(table), parse(int, tap.choice)))
    else:
        await tap.reply(_screen(tap.view(table), round_number))


@route("order")
async def give(tap: Tap, table: Table, round_number: int, trick: int, suit: Suit | None = None) -> None:
    if suit:
        order = Order(trick, OrderKind.BY_SUIT, by_suit={suit.value: tap.choice})
    elif tap.choice in (OrderKind.LOSE, OrderKind.TAKE):
        order = Order(trick, OrderKind(tap.choice))
    else:
        order = Order(trick, OrderKind.CARD, tap.choice)
    await _change(
        tap, table, round_number, lambda change: orders.give(change, tap.caller, round_number, order)
    )


@route("unorder")
async def cancel(tap: Tap, table: Table, round_number: int) -> None:
    await _change(tap, table, round_number, lambda change: orders.cancel(change, tap.caller, round_number))


async def _change(tap: Tap, table: Table, round_number: int, action: Action) -> None:
    try:
        view, note = await tap.change(table, action), ""
    except REFUSALS as refusal:
        view, note = tap.view(await tap.club.table(table.id)), f"⚠️ {explain(refusal)}"
    await tap.update(_screen(view, round_number, note))


def _screen(view: TableView, round_number: int, note: str = "") -> Screen:
    if view.status is not Status.PLAYING or not view.own:
        raise Refused(Reason.TABLE_CLOSED if view.status.over else Reason.NOT_SEATED)
    if not 1 <= round_number <= len(view.rounds):
        raise Malformed
    return orders_screen(view, view.rounds[round_number - 1], note)
