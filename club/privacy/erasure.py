"""Erasing a player. Their seats stay without a name, so that others' games are whole.

An erasure has four steps:

1. It is noted in the ledger, a file beside the database, so that neither a crash nor a
   restore from a backup can undo it.
2. One transaction cuts the player off from their Discord id. From then on, a guard in
   every change refuses to save their name, so it cannot spread any further.
3. The player is taken out of every table, event, queue and score pad that is open.
4. A last transaction wipes the rest.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from club import preferences, scrubbing
from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.owners import Owner
from club.people import sql as people_sql
from club.privacy import sql
from club.store.database import set_meta
from club.store.errors import StoreError

KIND = "erasure"
"""The kind of timer that completes an erasure after a crash or a database error."""
ERASED_UNTIL = "erased until"
"""The key in `meta` for the time of the latest erasure that this database has had.

If the ledger holds a later erasure, then the database has been restored from a backup,
or the bot stopped between steps 1 and 2.
"""
_MIN_SECONDS_BETWEEN_ERASURES = 0.001


async def erase(club: Club, user_id: int) -> None:
    """Note the user's erasure in the ledger, and then erase them from the database.

    Others may have stored something about a user who is no player. That is erased too.
    """
    await complete_interrupted_erasures(club, user_id)
    for hook in club.hooks.erasure_requested:
        await hook(user_id)

    # Erasures take turns, so that the database has them in the order of the ledger.
    async with club.locks["the ledger"]:
        player = await people_sql.find(club.db, user_id)
        if player is None:
            return
        erased_at = await _choose_erasure_time(club)
        await asyncio.to_thread(club.db.ledger.note_erasure, user_id, erased_at)
        await erase_from_database(
            club, user_id, also=[set_meta(ERASED_UNTIL, erased_at)]
        )


async def erase_from_database(
    club: Club, user_id: int, also: Iterable[Write] = ()
) -> None:
    """Erase the user if they are a player, without noting that in the ledger.

    The writes in `also` join the transaction that begins the erasure.
    """
    async with preferences.player_lock(club, user_id):
        player = await people_sql.find(club.db, user_id)
        if player is None:
            return
        timer_key = str(player.id)
        completion_timer = Timer(Owner(KIND, timer_key), due=0)
        await club.commit([sql.begin_erasure(player.id), completion_timer, *also])
    for hook in club.hooks.erasure_begun:
        hook(user_id)
    await complete_erasure(club, timer_key)


async def complete_interrupted_erasures(club: Club, user_id: int) -> None:
    """Complete every erasure of the user that was interrupted.

    This has to be done before they are told that nothing is stored about them.
    """
    for player_id in await sql.find_players_being_erased(club.db, user_id):
        await complete_erasure(club, str(player_id))


async def complete_erasure(club: Club, timer_key: str) -> None:
    """Complete an erasure that has begun, unless that has been done.

    This is also the handler of the erasure's timer, whose key is the player's id.
    """
    player_id = int(timer_key)
    async with club.locks[f"erasure of {player_id}"]:
        user_id = await sql.find_user_being_erased(club.db, player_id)
        if user_id is None:
            return
        await club.changes.remove_erased(player_id)
        for hook in club.hooks.erasing:
            await hook(player_id, user_id)
        await _wipe_remaining_rows(club, player_id)


async def latest_erasure_time(club: Club) -> float:
    """Return the time of the latest erasure that this database has had, or 0."""
    stored_time = await club.db.read_meta(ERASED_UNTIL)
    return float(stored_time or 0)


async def _choose_erasure_time(club: Club) -> float:
    """Return the time now, or a later one if that is needed to follow every erasure.

    That keeps erasures in order even if the system's clock has been set back.
    """
    latest_in_database = await latest_erasure_time(club)
    latest_in_ledger = await asyncio.to_thread(club.db.ledger.latest_erasure)
    latest = max(latest_in_database, latest_in_ledger)
    return max(club.clock(), latest + _MIN_SECONDS_BETWEEN_ERASURES)


async def _wipe_remaining_rows(club: Club, player_id: int) -> None:
    """Wipe the player from the database, the cached tables and the write-ahead log."""
    table_ids = await sql.find_table_ids(club.db, player_id)
    # `hooks.erased` has an SQL statement for each database table that holds player
    # ids. The statement is empty if that table needs no wiping.
    wipes = [
        (statement, (player_id,))
        for statement in club.hooks.erased.values()
        if statement
    ]
    await club.commit([*wipes, scrubbing.SOON])
    await club.tables.drop_from_cache(table_ids)

    # If the write-ahead log cannot be emptied now, the timer that `scrubbing.SOON` has
    # just set does it later.
    with suppress(StoreError):
        await club.db.empty_the_log()
