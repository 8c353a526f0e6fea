"""Answering a tap with the caller's hand, which the bot then keeps up to date.

A hand is either a "private message", which is an ephemeral one, or a "lasting DM",
which is an ordinary DM. A `Focus` says which page of the hand to show.
"""

from dataclasses import replace

from club.tables.messages import dm_hand_purpose, wanted_messages
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.tap import Tap
from cogs.ui.focus import Focus, decision_on_page, shown_round
from presentation.i18n import _


async def show_hand(
    tap: Tap, view: TableView, focus: Focus, *, fresh: bool = False
) -> None:
    """Answer with the caller's hand, and guard its buttons against a double tap.

    The hand replaces the tapped message if that is private or a DM. With `fresh`, it
    is always a new message.
    """
    await draw_hand(tap, view, focus, fresh=fresh)
    if fresh:
        return  # A new message does not put its buttons where the tap was.
    if tap.source.is_ephemeral or tap.source.is_lasting_dm:
        # New buttons have just appeared where the caller's thumb is, so a second tap
        # could make this page's decision, such as a bid, by accident.
        decision = decision_on_page(view, focus)
        tap.services.double_taps.note_new_buttons(view.id, tap.caller.user_id, decision)


async def draw_hand(tap: Tap, view: TableView, focus: Focus, *, fresh: bool) -> None:
    """Answer with the caller's hand as `show_hand` does, but without its guard."""
    has_a_seat = view.own is not None
    if await _is_first_hand(tap, view, focus):
        focus = replace(focus, is_first_hand=True)
    if tap.source.is_lasting_dm and has_a_seat and not fresh:
        await _redraw_dm_hand(tap, view.id, focus)
        return

    hands = tap.services.hands
    if not has_a_seat and not hands.has_room_for_onlooker(view.id, tap.caller.user_id):
        await tap.answer.send_private(
            _("Too many people are watching this table. Its board follows each trick.")
        )
        return

    may_edit = tap.source.is_ephemeral and not tap.source.is_deleted_hand_at(view.id)
    if may_edit and not fresh:
        send = tap.answer.edit_tapped_message
    else:
        send = tap.answer.send_private
    # This draws the hand, passes it to `send`, and keeps that message up to date.
    await hands.answer(view.id, tap.caller.user_id, focus, send)


async def _is_first_hand(tap: Tap, view: TableView, focus: Focus) -> bool:
    """Return whether the page has the first bids of the caller's first game."""
    round_ = shown_round(view, focus)
    if view.own is None or round_ is None:
        return False
    if round_.number > 1 or round_.revealed:
        return False
    return not await tap.club.tables.has_played_elsewhere(tap.caller.user_id, view.id)


async def _redraw_dm_hand(tap: Tap, table_id: str, focus: Focus) -> None:
    """Edit the tapped DM into the page of the hand that `focus` names."""
    table = await tap.club.tables.get(table_id)
    view = tap.tables.view(table)
    tap.services.dm_pages.turn_to(view, tap.caller.user_id, focus)
    hand = tap.services.hands.screens.hand(view, focus)
    await tap.answer.edit_tapped_message(hand)
    await _redraw_if_overtaken(tap, table)


async def _redraw_if_overtaken(tap: Tap, table_as_drawn: Table) -> None:
    """Have the caller's DM hand delivered again if it changed while we were answering.

    A background worker edits that message too, so our answer may have overwritten
    something newer.
    """
    table = await tap.club.tables.get(table_as_drawn.id)
    if table is table_as_drawn:
        return  # Any change to a table makes a new object.
    seat = table.seat_of(tap.caller.user_id)
    if seat is None:
        return

    player_id = table.seats[seat].occupants[-1]  # The last one holds the seat now.
    dm_hand = dm_hand_purpose(table, player_id)
    # `wanted_messages` has a value for each message, which changes when its text does.
    content_now = wanted_messages(table).get(dm_hand)
    content_as_drawn = wanted_messages(table_as_drawn).get(dm_hand)
    if content_now != content_as_drawn:
        await tap.club.tables.redraw(table, dm_hand)
