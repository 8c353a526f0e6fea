"""The steps that are shared by the handlers that answer with the caller's hand.

A tap is any interaction: a button, a menu, a form or a command. A `Focus` says which
page of the hand to show, and which note and news go at its top. The news tells what has
happened between two points in the game, `since` and `until`.
"""

from dataclasses import replace
from typing import NamedTuple

from club.tables import play
from club.tables.change import Action
from club.tables.table import Table
from club.tables.views import TableView, view_own
from cogs.core.hands import draw_hand, show_hand
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.ui.focus import Choice, Focus
from game.views import RoundView
from presentation.i18n import _
from presentation.reasons import REFUSALS, explain
from presentation.table import made_for_me


class ActionResult(NamedTuple):
    """What to show the caller after a move, or an order for a later move."""

    view: TableView
    focus: Focus
    """A focus whose note lists the stand-in's moves that the caller has not been shown.

    If several rounds are open at once, the focus also has the news.
    """


async def try_action(tap: Tap, table: Table, action: Action) -> ActionResult | None:
    """Make a move or give an order, and return what to show next.

    If it is refused, answer the tap with the hand and the reason, and return None.
    """
    # Read this first, since the action clears the record of what the caller missed.
    own_before = view_own(table, tap.caller.user_id)
    # A hand that is kept current has shown the stand-in's moves as they were made.
    has_seen_stand_ins_moves = is_from_current_hand(tap)
    try:
        view = await tap.tables.change(table, action)
    except REFUSALS as refusal:
        warning = Focus(note=f"⚠️ {explain(refusal)}")
        await show_hand(tap, tap.tables.view(table), warning)
        return None
    if own_before is None or view.own is None:
        return ActionResult(view, Focus())

    missed_moves = () if has_seen_stand_ins_moves else own_before.untold_moves
    note = made_for_me.by_the_stand_in(
        view, own_before.seat, missed_moves, timed_out=own_before.timeouts > 0
    )
    focus = Focus(note=note)
    if view.is_side_by_side:
        focus = replace(focus, since=own_before.seen, until=view.own.seen)
    return ActionResult(view, focus)


async def reject_double_tap(
    tap: Tap, table: Table, decision: Choice, focus: Focus
) -> bool:
    """Answer with a warning if the tap looks like the second half of a double tap.

    Return whether it did. The warning goes on the page that `focus` names.
    """
    is_button_or_menu = tap.source.is_message and not tap.source.is_form
    if not is_button_or_menu:
        return False
    is_too_soon = tap.services.double_taps.is_double_tap(
        table.id, tap.caller.user_id, decision
    )
    if not is_too_soon:
        return False

    warning = _("⚠️ That looked like a double tap. Tap again if you meant it.")
    view = tap.tables.view(table)
    await draw_hand(tap, view, replace(focus, note=warning), fresh=False)
    return True


async def visit_table(tap: Tap, table: Table) -> TableView:
    """Record that the caller is looking at their hand, and return their view."""
    return await tap.tables.act(table, play.note_hand_shown)


def require_round(view: TableView, round_number: int) -> RoundView:
    """Return the round with this number, or raise `MalformedId` if there is none."""
    if not 1 <= round_number <= len(view.rounds):
        raise MalformedId
    return view.rounds[round_number - 1]


def focus_with_news(view: TableView, note: str = "") -> Focus:
    """Return the focus for a hand that is being opened.

    In an async game, it has what has happened since the player's last visit.
    """
    if view.is_live or not view.own:
        return Focus(note=note)
    # While the game runs, this visit has already moved `seen` on. Once it is over,
    # visits are not recorded, so `seen` still marks the end of the previous visit.
    since = view.own.seen if view.status.is_over else view.own.seen_before_visit
    return Focus(note=note, since=since, until=view.own.seen)


def current_focus(tap: Tap, table: Table) -> Focus:
    """Return the focus of the hand that the caller has open."""
    if tap.source.is_lasting_dm:  # This is an ordinary DM, and not an ephemeral one.
        view = tap.tables.view(table)
        return tap.services.dm_pages.focus_of(view, tap.caller.user_id)
    return tap.services.hands.focus_of(table.id, tap.caller.user_id)


def is_from_current_hand(tap: Tap) -> bool:
    """Return whether the tap was on a hand that the bot keeps current, or on a DM.

    This is false for a command, the public board, and a hand that is no longer updated.
    """
    return tap.source.is_lasting_dm or tap.source.is_open_hand
