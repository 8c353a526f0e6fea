"""A server that removes the bot loses its data, unless it takes the bot back in time."""

from collections.abc import Container, Mapping
from itertools import starmap

from club import scrubbing
from club.clocks.timers import Timer
from club.clocks.units import DAY
from club.club import Club
from club.owners import Owner
from club.servers import sql
from club.servers.lock import server_lock

KIND = "server"
KEPT_AFTER_REMOVAL = 30 * DAY
PURGE_BATCH = 50


async def note(club: Club, removed: Mapping[int, bool]) -> None:
    """By server: whether the bot has been removed from it, or else added."""
    dates = {
        guild_id: club.clock() if gone else None for guild_id, gone in removed.items()
    }
    timers = (
        Timer(Owner(KIND, str(guild_id)), date) for guild_id, date in dates.items()
    )
    await club.commit([*starmap(sql.mark_removed, dates.items()), *timers])


async def take_stock(club: Club, here: Container[int]) -> None:
    """The bot may have been removed from servers, or added again, while it was away."""
    dates = await sql.removal_dates(club.db)
    if changed := {
        key: at is None
        for key, at in dates.items()
        if (key in here) == (at is not None)
    }:
        await note(club, changed)


async def known_servers(club: Club) -> list[int]:
    """Return every server of which something is stored, also those that have removed the bot."""
    return list(await sql.removal_dates(club.db))


async def purge_in_time(club: Club, key: str) -> float | None:
    """Its tables go a batch at a time, and then the rest."""
    guild_id = int(key)
    async with server_lock(club, guild_id):
        removed_at = await sql.removal_date(club.db, guild_id)
        if removed_at is None:
            return None
        due = removed_at + KEPT_AFTER_REMOVAL
        if due > club.clock():
            return due
        table_ids = await sql.some_tables(club.db, guild_id, PURGE_BATCH)
        if table_ids:
            await club.tables.delete(table_ids)
            return club.clock()
        purges = [
            (statement, (guild_id,)) for statement in (*club.hooks.purged, *sql.PURGE)
        ]
        async with club.changes.none_in(guild_id):
            await club.commit([*purges, scrubbing.SOON])
        return None
