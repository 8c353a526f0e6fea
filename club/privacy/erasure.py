"""Erasing a player. Their seats stay, anonymous, so that the games of others are whole.

One transaction first cuts the player off from their Discord id. From then on, the guard in every change
refuses to save their name, so nothing new can come to hold it. They are then taken out of all that is
open, and a last transaction wipes the rest.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from club import preferences, scrubbing
from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.owners import Owner
from club.people import sql as players
from club.privacy import sql
from club.store.database import keep
from club.store.errors import StoreError

KIND = "erasure"
"""The timer that completes an erasure if a crash or trouble with the database has cut it off."""
ERASED_UNTIL = "erased until"
"""A key in `meta`: the time of the latest erasure in the ledger that this database has had."""


async def erase(club: Club, user_id: int) -> None:
    """The ledger is written first, so that neither a crash nor a restore can undo the erasure."""
    await complete_earlier(club, user_id)
    ledger = club.db.ledger
    # Erasures take turns, so that the database has them in the order of the ledger.
    async with club.locks["the ledger"]:
        if not await players.find(club.db, user_id):
            return
        # This is later than every erasure before it, even if the system's clock has been set back.
        latest = max(
            await erased_until(club), await asyncio.to_thread(ledger.latest_erasure)
        )
        erased_at = max(club.clock(), latest + 0.001)
        await asyncio.to_thread(ledger.note_erasure, user_id, erased_at)
        await erase_from_database(club, user_id, also=[keep(ERASED_UNTIL, erased_at)])


async def erase_from_database(
    club: Club, user_id: int, also: Iterable[Write] = ()
) -> None:
    async with preferences.lock_of(club, user_id):
        player = await players.find(club.db, user_id)
        if not player:
            return
        key = str(player.id)
        await club.commit(
            [sql.begin_erasure(player.id), Timer(Owner(KIND, key), 0), *also]
        )
    await complete(club, key)


async def complete_earlier(club: Club, user_id: int) -> None:
    """Complete any erasure of the user's that was cut off, before they are told that nothing is left."""
    for player_id in await sql.players_being_erased(club.db, user_id):
        await complete(club, str(player_id))


async def complete(club: Club, key: str) -> None:
    """Complete the erasure of the player with that id, unless that has been done."""
    player_id = int(key)
    async with club.locks[f"erasure of {player_id}"]:
        user_id = await sql.user_being_erased(club.db, player_id)
        if user_id is None:
            return
        await club.changes.remove_erased(player_id)
        for hook in club.hooks.erasing:
            await hook(player_id, user_id)

        table_ids = await sql.tables_with(club.db, player_id)
        wipes = [
            (statement, (player_id,))
            for statement in club.hooks.erased.values()
            if statement
        ]
        await club.commit([*wipes, scrubbing.SOON])
        await club.tables.forget(table_ids)
        with suppress(StoreError):  # Then the scrubbing timer does it.
            await club.db.empty_the_log()


async def erased_until(club: Club) -> float:
    return float(await club.db.recall(ERASED_UNTIL) or 0)
