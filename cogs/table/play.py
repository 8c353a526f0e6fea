"""Bidding and playing."""

from dataclasses import replace

from club.tables import play
from club.tables.change import Action
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.table import routes
from cogs.table.hand import act, coming_back, look, slipped
from cogs.table.screens.bidding import bid_form
from cogs.ui.focus import Focus, Turn
from game.cards import Card
from game.moves import Decision


@routes.bid.handler
async def bid(
    tap: Tap,
    table: Table,
    round_number: int | None = None,
    tricks_bid: int | None = None,
) -> None:
    if round_number is None:
        await _open_bid_form(tap, table)
        return
    count = (
        parse(int, "".join(tap.entered.fields.get("bid") or []))
        if tricks_bid is None
        else tricks_bid
    )
    turn = Turn(round_number, 0, Decision.BID)
    await _move(tap, table, turn, tap.tables.action(play.bid, round_number, count))


@routes.play.handler
async def play_card(
    tap: Tap, table: Table, round_number: int, trick: int, card: Card
) -> None:
    turn = Turn(round_number, trick, Decision.PLAY)
    await _move(
        tap, table, turn, tap.tables.action(play.play, round_number, trick, card)
    )


@routes.choose.handler
async def choose(
    tap: Tap,
    table: Table,
    round_number: int,
    trick: int,
    decision: Decision,
    number: str = "",
) -> None:
    payload = number or " ".join(tap.entered.choices)
    decide = tap.tables.action(play.decide, round_number, trick, decision, payload)
    await _move(tap, table, Turn(round_number, trick, decision), decide)


async def _move(tap: Tap, table: Table, turn: Turn, action: Action) -> None:
    """Whatever comes of it, the answer is the hand as it is now."""
    if await slipped(tap, table, turn, Focus(round=turn.round)) or not (
        done := await act(tap, table, action)
    ):
        return
    view, focus = done
    if view.side_by_side and turn.decision is not Decision.BID:
        # It stays with this round for as long as that waits on them.
        focus = replace(focus, round=turn.round, left=turn.round)
    await show_hand(tap, view, focus)


async def _open_bid_form(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, play.open_form)
    if view.own and (round_ := view.bidding_round):
        await tap.answer.open_form(bid_form(view, round_))
    else:
        view = await look(tap, table)
        await show_hand(
            tap,
            view,
            coming_back(view, _("There is nothing to bid on now.")),
            fresh=True,
        )
