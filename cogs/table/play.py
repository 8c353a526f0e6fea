"""The handlers for a player's moves: a bid, a card, or the answer to a decision."""

from club.tables import play
from club.tables.change import Action
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.table import routes
from cogs.table.hand_taps import (
    focus_with_news,
    reject_double_tap,
    try_action,
    visit_table,
)
from cogs.table.next_page import focus_after
from cogs.table.screens.bidding import bid_form
from cogs.ui.focus import Focus, Turn
from game.cards import Card
from game.moves import Decision
from presentation.i18n import _


@routes.bid.handler
async def place_bid(
    tap: Tap,
    table: Table,
    round_number: int | None = None,
    tricks_bid: int | None = None,
) -> None:
    """Place the bid from a button or a form. Without a round, open that form."""
    if round_number is None:
        await _open_bid_form(tap, table)
        return
    if tricks_bid is None:
        picked = tap.entered.fields.get("bid") or []  # The form's menu gives a list.
        tricks_bid = parse(int, "".join(picked))

    turn = Turn(round_number, trick=0, decision=Decision.BID)
    action = tap.tables.action(play.bid, round_number, tricks_bid)
    await _make_move(tap, table, turn, action)


async def _open_bid_form(tap: Tap, table: Table) -> None:
    """Open the form for the caller's bid, or show their hand if no bid is open."""
    # `play.open_form` opens nothing. It records that the caller is at the table.
    view = await tap.tables.act(table, play.open_form)
    round_ = view.bidding_round
    if view.own and round_:
        await tap.answer.open_form(bid_form(view, round_))
        return

    view = await visit_table(tap, table)
    focus = focus_with_news(view, note=_("There is nothing to bid on now."))
    await show_hand(tap, view, focus, fresh=True)


@routes.play.handler
async def play_card(
    tap: Tap, table: Table, round_number: int, trick: int, card: Card
) -> None:
    turn = Turn(round_number, trick, Decision.PLAY)
    action = tap.tables.action(play.play, round_number, trick, card)
    await _make_move(tap, table, turn, action)


@routes.choose.handler
async def answer_decision(
    tap: Tap,
    table: Table,
    round_number: int,
    trick: int,
    decision: Decision,
    button_answer: str = "",
) -> None:
    """Answer a decision such as a Pirate's power, from a button or from a menu."""
    answer = button_answer or " ".join(tap.entered.choices)
    turn = Turn(round_number, trick, decision)
    action = tap.tables.action(play.decide, round_number, trick, decision, answer)
    await _make_move(tap, table, turn, action)


async def _make_move(tap: Tap, table: Table, turn: Turn, action: Action) -> None:
    """Try a move, and answer with the caller's hand whether or not it was made."""
    was_rejected = await reject_double_tap(tap, table, turn, Focus(round=turn.round))
    if was_rejected:
        return
    view_before = tap.tables.view(table)
    result = await try_action(tap, table, action)
    if result is None:  # The move was refused, and the tap has been answered.
        return

    view, focus = result
    await show_hand(tap, view, focus_after(turn, view_before, view, focus))
