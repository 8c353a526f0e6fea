"""The handlers for the orders that an async game offers.

A `Focus` says which page of the hand to show.
"""

from dataclasses import replace

from club.preferences import set_preferences
from club.tables import orders
from club.tables.offers import OFFERED_KINDS
from club.tables.seat import Order, OrderKind
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.table import routes
from cogs.table.hand_taps import (
    current_focus,
    reject_double_tap,
    require_round,
    try_action,
    visit_table,
)
from cogs.table.screens.offers import next_round_to_offer
from cogs.ui.focus import Focus, HandPage, OrderFor
from presentation.i18n import _
from presentation.table.order_words import (
    about_losing_the_rest,
    confirm_order,
    describe_order,
)
from presentation.text import join_lines, small_print


@routes.offer.handler
async def show_offer(tap: Tap, table: Table, round_number: int) -> None:
    """Offer an order in a round, or else show all the kinds of order."""
    require_round(tap.tables.view(table), round_number)
    view = await visit_table(tap, table)
    await show_hand(tap, view, Focus.on_orders(view, round_number))


@routes.accept.handler
async def accept_offer(
    tap: Tap, table: Table, round_number: int, trick: int, kind: OrderKind
) -> None:
    require_round(tap.tables.view(table), round_number)
    if kind not in OFFERED_KINDS:
        raise MalformedId
    tapped_focus = current_focus(tap, table)
    was_rejected = await reject_double_tap(
        tap, table, OrderFor(round_number), tapped_focus
    )
    if was_rejected:
        return

    order = Order(trick, kind)
    action = tap.tables.action(orders.give_order, round_number, order)
    result = await try_action(tap, table, action)
    if result is None:
        return

    view, focus = result
    confirmation = confirm_order(round_number, describe_order(view.rules, order))
    focus = replace(focus, note=join_lines(focus.note, confirmation))
    next_round = next_round_to_offer(view, tapped_focus, round_number)
    if next_round:
        focus = replace(Focus.on_orders(view, next_round.number), note=focus.note)
    await show_hand(tap, view, focus)


@routes.skip.handler
async def skip_offer(tap: Tap, table: Table) -> None:
    view = await visit_table(tap, table)
    await show_hand(tap, view, Focus())


@routes.lose_the_rest.handler
async def answer_about_losing(
    tap: Tap, table: Table, is_yes: int, for_all_games: int
) -> None:
    question = Focus(HandPage.QUESTION)
    was_rejected = await reject_double_tap(tap, table, HandPage.QUESTION, question)
    if was_rejected:
        return
    loses_the_rest = bool(is_yes)
    action = tap.tables.action(orders.answer_about_losing, loses_the_rest)
    result = await try_action(tap, table, action)
    if result is None:
        return

    view, focus = result
    notes = []
    if not loses_the_rest:
        notes.append(_("You play on yourself when a bid is met."))
    elif view.rounds_awaiting_me or not view.is_side_by_side:
        notes.append(about_losing_the_rest())  # The end of a visit says so itself.
    if for_all_games:
        await set_preferences(
            tap.club, tap.caller.user_id, loses_the_rest=loses_the_rest
        )
        notes.append(_("`/skullking settings` has your answer for later games."))
    note = join_lines(focus.note, small_print(" ".join(notes)))
    await show_hand(tap, view, replace(focus, note=note))
