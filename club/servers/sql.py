"""Servers: their settings, who is in them, what was shared there, and when they removed the bot."""

from collections.abc import Iterator
from typing import Any

from club.store.database import Database, Statement, as_json


async def settings(db: Database, guild_id: int) -> str:
    return await db.value("SELECT settings FROM guilds WHERE id = ?", guild_id) or "{}"


def save(guild_id: int, **changes: object) -> Iterator[Statement]:
    """With no changes, it only makes the server known, so that its data is purged in time."""
    yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,)
    sql = "UPDATE guilds SET settings = json_set(settings, ?, json(?)) WHERE id = ?"
    for name, value in changes.items():
        yield sql, (f"$.{name}", as_json(value), guild_id)


def mark_removed(guild_id: int, removed_at: float | None) -> Statement:
    """None means that the bot is back. A server that is already marked keeps its date."""
    sql = "UPDATE guilds SET removed_at = ?1 WHERE id = ?2 AND (removed_at IS NULL) != (?1 IS NULL)"
    return sql, (removed_at, guild_id)


async def removal_dates(db: Database) -> dict[int, float | None]:
    return {
        row[0]: row[1] for row in await db.read("SELECT id, removed_at FROM guilds")
    }


async def removal_date(db: Database, guild_id: int) -> float | None:
    return await db.value("SELECT removed_at FROM guilds WHERE id = ?", guild_id)


async def some_tables(db: Database, guild_id: int, limit: int) -> list[str]:
    return await db.column(
        "SELECT id FROM tables WHERE guild_id = ? LIMIT ?", guild_id, limit
    )


def add_member(guild_id: int, player_id: int, now: float) -> Statement:
    sql = "INSERT OR IGNORE INTO roll (guild_id, player_id, asked_at) VALUES (?, ?, ?)"
    return sql, (guild_id, player_id, now)


async def longest_unasked(
    db: Database, guild_id: int, limit: int
) -> list[tuple[int, float]]:
    """User ids, and when Discord was last asked whether they are in the server."""
    rows = await db.read(
        """SELECT user_id, asked_at FROM roll JOIN players ON id = player_id
           WHERE guild_id = ? AND user_id NOTNULL ORDER BY asked_at LIMIT ?""",
        *(guild_id, limit),
    )
    return [(row[0], row[1]) for row in rows]


def mark(guild_id: int, user_id: int, gone: bool | None, asked_at: float) -> Statement:
    """None leaves them as they were."""
    sql = """UPDATE roll SET gone = coalesce(?, gone), asked_at = ?
             WHERE guild_id = ? AND player_id = (SELECT id FROM players WHERE user_id = ?)"""
    return sql, (gone, asked_at, guild_id, user_id)


async def export_membership(
    db: Database, player_id: int, guild_id: int | None
) -> dict[str, Any]:
    rows = await db.read(
        """SELECT guild_id, gone, asked_at FROM roll
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id""",
        *(player_id, guild_id),
    )
    return {
        "memberships": [
            {"server": row[0], "still_in_it": not row[1], "checked_at": row[2]}
            for row in rows
        ]
    }


def mark_back(
    db: Database, guild_id: int, user_id: int, _name: str
) -> Iterator[Statement]:
    gone = "SELECT id FROM players JOIN roll ON player_id = id WHERE user_id = ? AND guild_id = ? AND gone"
    for (player_id,) in db.look_up(gone, user_id, guild_id):
        yield (
            "UPDATE roll SET gone = 0 WHERE guild_id = ? AND player_id = ?",
            (guild_id, player_id),
        )


async def shared(db: Database, guild_id: int, what: str) -> str | None:
    return await db.value(
        "SELECT state FROM shares WHERE guild_id = ? AND what = ?", guild_id, what
    )


def set_shared(guild_id: int, what: str, state: str | None) -> Statement:
    return "INSERT OR REPLACE INTO shares VALUES (?, ?, ?)", (guild_id, what, state)


STILL_HERE = "player_id NOT IN (SELECT player_id FROM roll INDEXED BY roll_of_the_gone WHERE guild_id = ?1 AND gone)"
"""For a query over the players of server ?1."""
ERASE_MEMBERSHIP = "DELETE FROM roll WHERE player_id = ?1"
PURGE = [
    "DELETE FROM roll WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'roll' AND key = ?1",
    "DELETE FROM shares WHERE guild_id = ?1",
    "DELETE FROM messages WHERE kind = 'leftover' AND key LIKE ?1 || ':%'",
    "DELETE FROM guilds WHERE id = ?1",
]
