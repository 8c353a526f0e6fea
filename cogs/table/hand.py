"""The handlers that open a player's hand, and turn its pages.

The hand is the private message with a player's cards. A `Focus` says which of its pages
to show, and `fresh=True` sends it as a new message instead of editing the tapped one.

Each look at the hand is recorded as a "visit". In an async game, the "news" is what has
happened since the player's last visit.
"""

from dataclasses import replace

from club.refusals import Reason, Refused
from club.tables import play
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.table import routes
from cogs.table.hand_taps import (
    focus_with_news,
    is_from_current_hand,
    require_round,
    visit_table,
)
from cogs.table.screens import watching
from cogs.ui.focus import Focus, HandPage
from presentation.i18n import _


@routes.hand.handler
@routes.watch.handler
async def open_hand(tap: Tap, table: Table) -> None:
    view = await visit_table(tap, table)
    await show_hand(tap, view, focus_with_news(view), fresh=True)


@routes.wake.handler
async def wake_hand(tap: Tap, table: Table) -> None:
    """Redraw a hand that the bot had stopped updating, and keep it current again."""
    view = await visit_table(tap, table)
    await show_hand(tap, view, focus_with_news(view))


@routes.scores.handler
async def show_score_sheet(tap: Tap, table: Table) -> None:
    if table.game is None:
        raise Refused(Reason.NOT_STARTED)
    await show_hand(tap, tap.tables.view(table), Focus(HandPage.SCORES))


@routes.back.handler
async def come_back(tap: Tap, table: Table) -> None:
    """Give the caller their seat back from a stand-in, or end their time away."""
    view = await tap.tables.act(table, play.come_back)
    focus = focus_with_news(view, note=_("Welcome back!"))
    await show_hand(tap, view, focus, fresh=not tap.source.is_ephemeral)


@routes.rounds.handler
async def list_rounds(tap: Tap, table: Table) -> None:
    """Show the list of rounds if several are open at once, or else the one in play."""
    view = await visit_table(tap, table)
    page = HandPage.ROUNDS if view.is_side_by_side else HandPage.TABLE
    await show_hand(tap, view, Focus(page))


@routes.round.handler
async def show_round(tap: Tap, table: Table, round_number: int | None = None) -> None:
    """Show one round, whose number is in the button's id or was picked in a menu.

    A player in a running game sees it in their hand, unless they picked a scored round
    on the public board. Everyone else gets it in a private message of its own.
    """
    if round_number is None:
        round_number = parse(int, tap.entered.choice)
    view = tap.tables.view(table)
    round_ = require_round(view, round_number)

    is_playing = view.own is not None and not view.status.is_over
    is_from_own_message = tap.source.is_ephemeral or tap.source.is_lasting_dm
    shows_in_hand = is_playing and (is_from_own_message or not round_.scores)
    if not shows_in_hand:
        await tap.answer.send_private(watching.one_round(view, round_))
        return

    view = await visit_table(tap, table)
    # A hand that is kept current has shown the news already.
    focus = Focus() if is_from_current_hand(tap) else focus_with_news(view)
    focus = replace(focus, page=HandPage.ROUND, round=round_.number)
    await show_hand(tap, view, focus)


@routes.tricks.handler
async def show_tricks(tap: Tap, table: Table, round_number: int) -> None:
    view = tap.tables.view(table)
    round_ = require_round(view, round_number)
    if not round_.scores:
        raise Refused(Reason.NOT_FINISHED)
    await tap.answer.send_private(watching.one_round(view, round_))
