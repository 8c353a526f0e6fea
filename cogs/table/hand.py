"""Opening the hand and turning its pages, and the answer to every tap that ends in it."""

from dataclasses import replace

from club.refusals import Reason, Refused
from club.tables import play
from club.tables.change import Action
from club.tables.table import Table
from club.tables.views import TableView, view_own
from cogs.core.hands import draw_hand, show_hand
from cogs.core.routes import Malformed, parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import scores, story
from cogs.table.screens.board import round_board
from cogs.ui.focus import Focus, HandPage
from cogs.ui.parts import GREY, screen
from cogs.ui.reasons import REFUSALS, explain
from game.views import RoundView


@routes.hand.handler
async def open_hand(tap: Tap, table: Table) -> None:
    view = await look(tap, table)
    await show_hand(tap, view, coming_back(view), fresh=True)


@routes.wake.handler
async def wake(tap: Tap, table: Table) -> None:
    view = await look(tap, table)
    await show_hand(tap, view, coming_back(view))


@routes.back.handler
async def come_back(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, play.come_back)
    await show_hand(
        tap,
        view,
        coming_back(view, _("Welcome back!")),
        fresh=not tap.source.is_private_message,
    )


@routes.rounds.handler
async def list_rounds(tap: Tap, table: Table) -> None:
    view = await look(tap, table)
    await show_hand(
        tap, view, Focus(HandPage.ROUNDS if view.side_by_side else HandPage.TABLE)
    )


@routes.round.handler
async def look_at_round(tap: Tap, table: Table, number: int | None = None) -> None:
    view = tap.tables.view(table)
    round_ = numbered_round(
        view, parse(int, tap.entered.choice) if number is None else number
    )
    on_own_message = tap.source.is_private_message or tap.source.is_lasting_dm
    if view.own and not view.status.over and (on_own_message or not round_.scores):
        view = await look(tap, table)
        focus = Focus() if _on_a_true_hand(tap) else coming_back(view)
        await show_hand(
            tap, view, replace(focus, page=HandPage.ROUND, round=round_.number)
        )
    else:
        await tap.answer.send_private(round_board(view, round_))


@routes.tricks.handler
async def show_tricks(tap: Tap, table: Table, number: int) -> None:
    view = tap.tables.view(table)
    if not (round_ := numbered_round(view, number)).scores:
        raise Refused(Reason.NOT_FINISHED)
    await tap.answer.send_private(
        screen(*scores.round_in_full(view, round_), colour=GREY)
    )


async def look(tap: Tap, table: Table) -> TableView:
    return await tap.tables.act(table, play.look)


def numbered_round(view: TableView, number: int) -> RoundView:
    if not 1 <= number <= len(view.rounds):
        raise Malformed
    return view.rounds[number - 1]


def coming_back(view: TableView, note: str = "") -> Focus:
    """An async hand opens with what has happened in the meantime."""
    if view.live or not view.own:
        return Focus(note=note)
    since = view.own.seen if view.status.over else view.own.seen_before_visit
    return Focus(note=note, since=since, until=view.own.seen)


async def act(tap: Tap, table: Table, action: Action) -> tuple[TableView, Focus] | None:
    """The view after a move or an order, and a focus that tells what came of it in the other rounds.

    None if it was refused. The tap has then been answered with the reason, on the hand as it is now.
    """
    before, has_seen_news = view_own(table, tap.caller.user_id), _on_a_true_hand(tap)
    try:
        view = await tap.tables.change(table, action)
    except REFUSALS as refusal:
        await show_hand(
            tap, tap.tables.view(table), Focus(note=f"⚠️ {explain(refusal)}")
        )
        return None
    if not (before and view.own):
        return view, Focus()
    missed = () if has_seen_news else before.untold_moves
    focus = Focus(
        note=story.by_the_stand_in(view, before.seat, missed, before.timeouts > 0)
    )
    if view.side_by_side:
        focus = replace(focus, since=before.seen, until=view.own.seen)
    return view, focus


def tapped_page(tap: Tap, table: Table) -> Focus:
    if tap.source.is_lasting_dm:
        return tap.services.dm_pages.focus_of(
            tap.tables.view(table), tap.caller.user_id
        )
    return tap.services.hands.focus_of(table.id, tap.caller.user_id)


def _on_a_true_hand(tap: Tap) -> bool:
    """And not a command, the public table, or a hand that is paused."""
    return tap.source.is_lasting_dm or tap.source.is_open_hand


async def slipped(tap: Tap, table: Table, decision: object, focus: Focus) -> bool:
    """True if the tap was taken for the second half of a double tap, and has been answered."""
    is_button = tap.source.is_message and not tap.source.is_form
    if not (
        is_button and tap.services.slips.is_slip(table.id, tap.caller.user_id, decision)
    ):
        return False
    note = _("⚠️ That looked like a double tap. Tap again if you meant it.")
    await draw_hand(tap, tap.tables.view(table), replace(focus, note=note), fresh=False)
    return True
