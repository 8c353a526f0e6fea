"""Servers: their settings, and the removal of their data."""

from collections.abc import Collection

import msgspec

from club.servers.settings import GuildSettings
from club.store.database import Database

PURGE_BATCH = 50
_BY_GUILD = ("profiles", "boards", "formats", "members", "seasons", "daily_deals")


async def settings(db: Database, guild_id: int) -> GuildSettings:
    rows = await db.read("SELECT settings FROM guilds WHERE id = ?", guild_id)
    return msgspec.json.decode(rows[0][0], type=GuildSettings) if rows else GuildSettings()


async def save(db: Database, guild_id: int, new: GuildSettings) -> None:
    await db.execute(
        "INSERT INTO guilds (id, settings) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET settings = ?2",
        guild_id,
        msgspec.json.encode(new).decode(),
    )


async def mark_removed(db: Database, guild_ids: Collection[int], removed_at: float | None) -> None:
    """None means that the bot is back. A server that is already marked keeps its date."""
    sql = "UPDATE guilds SET removed_at = ?1 WHERE id = ?2 AND (removed_at IS NULL) != (?1 IS NULL)"
    if guild_ids:
        await db.write((sql, (removed_at, guild_id)) for guild_id in guild_ids)


async def removal_dates(db: Database) -> dict[int, float | None]:
    return {row[0]: row[1] for row in await db.read("SELECT id, removed_at FROM guilds")}


async def first_removed(db: Database) -> tuple[int, float] | None:
    rows = await db.read(
        "SELECT id, removed_at FROM guilds WHERE removed_at IS NOT NULL ORDER BY removed_at LIMIT 1"
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def purge_some(db: Database, guild_id: int) -> list[str]:
    """Deletes a batch of the server's tables and returns their ids, or deletes the rest if there are none."""
    ids = [
        row[0]
        for row in await db.read("SELECT id FROM tables WHERE guild_id = ? LIMIT ?", guild_id, PURGE_BATCH)
    ]
    if ids:
        await db.write(("DELETE FROM tables WHERE id = ?", (table_id,)) for table_id in ids)
    else:
        rest = [(f"DELETE FROM {name} WHERE guild_id = ?", (guild_id,)) for name in _BY_GUILD]
        await db.write([*rest, ("DELETE FROM guilds WHERE id = ?", (guild_id,))])
    return ids
