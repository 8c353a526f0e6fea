"""Servers: their settings, and when they removed the bot."""

from collections.abc import Iterator

from club.store.database import Database, Statement, as_json


async def settings(db: Database, guild_id: int) -> str:
    return await db.value("SELECT settings FROM guilds WHERE id = ?", guild_id) or "{}"


def save(guild_id: int, **changes: object) -> Iterator[Statement]:
    yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,)
    sql = "UPDATE guilds SET settings = json_set(settings, ?, json(?)) WHERE id = ?"
    for name, value in changes.items():
        yield sql, (f"$.{name}", as_json(value), guild_id)


def mark_removed(guild_id: int, removed_at: float | None) -> Statement:
    """None means that the bot is back. A server that is already marked keeps its date."""
    sql = "UPDATE guilds SET removed_at = ?1 WHERE id = ?2 AND (removed_at IS NULL) != (?1 IS NULL)"
    return sql, (removed_at, guild_id)


async def removal_dates(db: Database) -> dict[int, float | None]:
    return {row[0]: row[1] for row in await db.read("SELECT id, removed_at FROM guilds")}


async def removal_date(db: Database, guild_id: int) -> float | None:
    return await db.value("SELECT removed_at FROM guilds WHERE id = ?", guild_id)


async def some_tables(db: Database, guild_id: int, limit: int) -> list[str]:
    return await db.column("SELECT id FROM tables WHERE guild_id = ? LIMIT ?", guild_id, limit)


DELETE = "DELETE FROM guilds WHERE id = ?1"
