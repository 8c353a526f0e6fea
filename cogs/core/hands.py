"""Answering a tap with the caller's hand, which is then kept true."""

from club.outbox import Purpose
from club.tables.messages import TableTopic, board, wanted_messages
from club.tables.views import TableView
from cogs.core.tap import Tap
from cogs.ui.focus import Focus, asked


async def show_hand(
    tap: Tap, view: TableView, focus: Focus, *, fresh: bool = False
) -> None:
    await draw_hand(tap, view, focus, fresh)
    if not fresh and (tap.source.is_private_message or tap.source.is_lasting_dm):
        tap.services.slips.offer(view.id, tap.caller.user_id, asked(view, focus))


async def draw_hand(tap: Tap, view: TableView, focus: Focus, fresh: bool) -> None:
    if tap.source.is_lasting_dm and view.own and not fresh:
        await _redraw_dm_hand(tap, view.id, focus)
        return
    in_place = tap.source.is_private_message and not fresh
    send = tap.answer.edit_tapped_message if in_place else tap.answer.send_private
    await tap.services.hands.answer(view.id, tap.caller.user_id, focus, send)


async def _redraw_dm_hand(tap: Tap, table_id: str, focus: Focus) -> None:
    """Delivery also edits that message, and our answer may land on top of something newer."""
    drawn = await tap.club.tables.get(table_id)
    tap.services.dm_pages.turn_to(tap.tables.view(drawn), tap.caller.user_id, focus)
    await tap.answer.edit_tapped_message(
        tap.services.hands.screens.hand(tap.tables.view(drawn), focus)
    )
    table = await tap.club.tables.get(table_id)
    if table is not drawn and (seat := table.seat_of(tap.caller.user_id)) is not None:
        purpose = Purpose(
            TableTopic.HAND, board(table).number, table.seats[seat].occupants[-1], True
        )
        if wanted_messages(table).get(purpose) != wanted_messages(drawn).get(purpose):
            await tap.club.tables.redraw(table, purpose)
