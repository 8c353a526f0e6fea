"""Purging the data of a server that removed the bot, and has not added it again."""

from collections.abc import Container, Mapping

from club import scrubbing
from club.changes.commits import Write
from club.clocks.timers import Timer
from club.clocks.units import DAY
from club.club import Club
from club.owners import Owner
from club.servers import sql
from club.servers.lock import server_lock

KIND = "server"
"""The kind of the timer that purges a server."""
KEEP_AFTER_REMOVAL_SECONDS = 30 * DAY
TABLES_PER_PURGE_STEP = 50


async def record_removal_or_return(
    club: Club, is_removed_by_guild: Mapping[int, bool]
) -> None:
    """Save for each server that it has removed the bot, or else that it has added it.

    A removal sets the server's timer to go off at once, and `purge_if_due` then moves
    it to the day of the purge. An addition clears the timer.
    """
    date_updates: list[Write] = []
    timers: list[Write] = []
    for guild_id, is_removed in is_removed_by_guild.items():
        removed_at = club.clock() if is_removed else None
        date_updates.append(sql.set_removal_date(guild_id, removed_at))
        timers.append(Timer(Owner(KIND, str(guild_id)), due=removed_at))
    await club.commit(date_updates + timers)


async def record_changes_while_down(
    club: Club, current_guild_ids: Container[int]
) -> None:
    """Save which servers have removed the bot, or added it again, while it was down."""
    removal_dates = await sql.removal_dates(club.db)
    changed = {}
    for guild_id, removed_at in removal_dates.items():
        was_removed = removed_at is not None
        is_removed = guild_id not in current_guild_ids
        if is_removed != was_removed:
            changed[guild_id] = is_removed
    if changed:
        await record_removal_or_return(club, changed)


async def known_servers(club: Club) -> list[int]:
    """Return every server that has stored data, even if it has removed the bot."""
    return list(await sql.removal_dates(club.db))


async def purge_if_due(club: Club, timer_key: str) -> float | None:
    """Do the next step of a server's purge if it is due, and return when to run again.

    Each step deletes a batch of its game tables. The last step deletes everything else.
    """
    guild_id = int(timer_key)
    async with server_lock(club, guild_id):
        removed_at = await sql.removal_date(club.db, guild_id)
        if removed_at is None:
            return None
        purge_at = removed_at + KEEP_AFTER_REMOVAL_SECONDS
        if purge_at > club.clock():
            return purge_at

        table_ids = await sql.some_table_ids(club.db, guild_id, TABLES_PER_PURGE_STEP)
        if table_ids:
            await club.tables.delete(table_ids)
            return club.clock()

        await _purge_all_but_tables(club, guild_id)
        return None


async def _purge_all_but_tables(club: Club, guild_id: int) -> None:
    features_sql = club.hooks.purged
    writes: list[Write] = [
        (delete_sql, (guild_id,)) for delete_sql in features_sql + sql.PURGE
    ]
    # The deleted rows must not linger in the database's write-ahead log.
    writes.append(scrubbing.SOON)
    async with club.changes.locking_all_in(guild_id):
        await club.commit(writes)
