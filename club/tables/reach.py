"""Telling tables that the bot has lost their place, or has it back. `stoppage` says what follows."""

from collections.abc import Callable, Collection

from club.tables import messages, pauses, sql, stoppage
from club.tables.barriers import Barrier
from club.tables.change import Change
from club.tables.pace import STALL
from club.tables.service import Club, just_settle
from club.tables.table import Table


async def review(
    club: Club, guild_id: int, is_in_doubt: Callable[[int], bool], deleted_thread: int | None = None
) -> None:
    """Look at the place of each open table in a server where something has changed.

    `is_in_doubt` says of a channel whether only a message to it can show that it is still there.
    """
    changed = []
    to_try = []
    for place in await sql.places(club.db, guild_id):
        barrier = stoppage.barrier_now(place.barrier, club.find_barrier(place.location))
        if barrier != place.barrier or place.is_stopped != (barrier is not None):
            changed.append(place.table_id)
        if barrier:
            needs_a_try = barrier.is_found_by_sending
        else:
            lost_its_thread = place.thread_id is not None and place.thread_id == deleted_thread
            needs_a_try = lost_its_thread or is_in_doubt(place.location.channel_id)
        if needs_a_try:
            to_try.append(place.table_id)
    await club.change_each(changed, just_settle)
    for table in await club.those_that_load(to_try):
        await club.redraw(table, messages.board(table))


async def note_delivery(club: Club, table_id: str, barrier: Barrier | None) -> None:
    """Note what held up the table's public messages, or with None that all of them got through."""

    def is_news(table: Table) -> bool:
        known = table.barrier
        return not table.status.over and known != barrier and (known is None or known.is_found_by_sending)

    def note(change: Change) -> None:
        if is_news(change.table):
            change.table.barrier = barrier

    if is_news(await club.table(table_id)):
        await club.change(table_id, note)


async def free_for_another_game(club: Club, player_ids: Collection[int]) -> None:
    """Turn async each live game of these players that has long been out of reach, so that it binds none."""
    long_ago = club.clock() - STALL
    seats = sql.live_seats(club.db, player_ids)
    table_ids = {seat.table_id for seat in seats if seat.stopped_at and seat.stopped_at <= long_ago}
    tables = await club.those_that_load(table_ids)
    await club.change_each([table.id for table in tables if table.origin.may_change_pace], _go_async)


def _go_async(change: Change) -> None:
    if change.table.live and change.table.barrier:
        pauses.go_async(change)
