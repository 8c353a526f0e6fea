"""Erasing a player. Their seats stay, anonymous, so that the games of others are whole."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from club import scrubbing
from club.people import sql as players
from club.people.players import Person, Player
from club.privacy import sql
from club.store.database import keep
from club.store.errors import StoreError
from club.tables import absence
from club.tables.change import Change
from club.tables.hooks import Write
from club.tables.service import Club, just_settle
from club.tables.status import Status

ERASED_UNTIL = "erased until"
"""A key in `meta`: the time of the latest erasure in the ledger that this database has had."""


async def erase(club: Club, user_id: int) -> None:
    """The ledger is written first, so that neither a crash nor a restore can undo the erasure."""
    ledger = club.db.ledger
    # Erasures take turns, so that the database has them in the order of the ledger.
    async with club.lock("the ledger"):
        if not await players.find(club.db, user_id):
            return
        # This is later than every erasure before it, even if the system's clock has been set back.
        latest = max(await erased_until(club), await asyncio.to_thread(ledger.latest_erasure))
        erased_at = max(club.clock(), latest + 0.001)
        await asyncio.to_thread(ledger.note_erasure, user_id, erased_at)
        await erase_from_database(club, user_id, also=[keep(ERASED_UNTIL, erased_at)])


async def erase_from_database(club: Club, user_id: int, also: Iterable[Write] = ()) -> None:
    async with club.lock(user_id), club.records:
        player = await players.find(club.db, user_id)
        if not player:
            return
        tables = await sql.tables_with(club.db, player.id)
        open_tables = [table_id for table_id, is_open in tables.items() if is_open]
        await club.change_each(open_tables, partial(_withdraw, player_id=player.id, user_id=user_id))
        erasures = [(statement, (player.id,)) for statement in club.hooks.erased.values() if statement]
        await club.commit([*await club.parting(player.id, None), *erasures, *also, scrubbing.SOON])
        club.forget(tables)
        # A host may have kept them a seat since their tables were looked up.
        latecomers = (await sql.tables_with(club.db, player.id)).keys() - tables.keys()
        club.forget(latecomers)
        await club.change_each(latecomers, just_settle)
    with suppress(StoreError):  # Then the timer does it.
        await club.db.empty_the_log()


async def erased_until(club: Club) -> float:
    return float(await club.db.recall(ERASED_UNTIL) or 0)


def _withdraw(change: Change, player_id: int, user_id: int) -> None:
    table = change.table
    if table.status is Status.PLAYING:
        seen = (at for at, seat in enumerate(table.seats) if player_id in seat.occupants)
        table.hands_seen += tuple((at, table.mark(user_id)) for at in seen)
    change.admit(Person(Player(player_id, None), ""))
    absence.withdraw(change, player_id)
