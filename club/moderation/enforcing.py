"""Taking suspended members out of all that is open, and deleting ended suspensions.

Each server has one timer for both. It is set in the transaction that saves a
suspension, so that a crash cannot leave a suspended member in a seat.
"""

import asyncio
from functools import partial

from club.clocks.timers import RETRY_SECONDS, Timer
from club.club import Club
from club.moderation import sql
from club.moderation.sql import Suspension
from club.owners import Owner
from club.tables import absence
from club.tables.change import Change
from club.tables.status import Ending, Status

TIMER_KIND = "suspensions"


def timer_due_now(guild_id: int) -> Timer:
    return Timer(Owner(TIMER_KIND, str(guild_id)), due=0)


def lock_of(club: Club, guild_id: int) -> asyncio.Lock:
    """Return the lock under which a server's suspensions are changed or carried out."""
    return club.locks[f"suspensions in {guild_id}"]


async def do_what_is_due(club: Club, timer_key: str) -> float | None:
    """Bring a server's suspensions up to date, and return when to do so again."""
    guild_id = int(timer_key)
    wake_times = []
    async with lock_of(club, guild_id):
        await club.commit([sql.delete_ended(guild_id, club.clock())])
        for suspension in await sql.load_not_carried_out(club.db, guild_id):
            is_complete = await _carry_out(club, suspension)
            if is_complete:
                await club.commit([sql.mark_carried_out(suspension.id)])
            else:
                wake_times.append(club.clock() + RETRY_SECONDS)

        earliest_end = await sql.earliest_end(club.db, guild_id)
    if earliest_end is not None:
        wake_times.append(earliest_end)
    return min(wake_times, default=None)


async def _carry_out(club: Club, suspension: Suspension) -> bool:
    """Take the member out of everything, and return whether every change was saved."""
    guild_id = suspension.guild_id
    player_id = suspension.player_id
    user_id = suspension.user_id
    if player_id is None or user_id is None:
        return True  # Their erasure takes them out of everything.

    # Tables come first, since withdrawing would pass their lobbies on to other hosts.
    await _remove_from_tables(club, guild_id, player_id)
    is_withdrawn = await club.changes.withdraw(player_id, guild_id)
    # A queue or an event may have seated them just before they were taken out of it.
    is_off_all_tables = await _remove_from_tables(club, guild_id, player_id)

    for hook in club.hooks.barred:
        await hook(guild_id, user_id)
    return is_withdrawn and is_off_all_tables


async def _remove_from_tables(club: Club, guild_id: int, player_id: int) -> bool:
    table_ids = await club.tables.open_ids_with(player_id, guild_id)
    return await club.tables.change_each(table_ids, partial(_remove, player_id))


def _remove(player_id: int, change: Change) -> None:
    """Close a lobby that the player hosts, or else take away any seat of theirs."""
    table = change.table
    if not table.origin.listed:
        return  # Nobody waits for this game, so it can wait for the suspension's end.
    if table.status is Status.LOBBY and table.host == player_id:
        change.close(Ending.BY_MANAGER)
    else:
        absence.withdraw(change, player_id)
