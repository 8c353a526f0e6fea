"""The SQL for suspensions.

A suspension is found by the hash of its member's Discord id. It also refers to them as
a player, so that managers can be shown who it is, but only until they erase their data.
"""

from collections.abc import Iterator
from typing import NamedTuple

from club.servers import sql as servers_sql
from club.store.database import Database, Statement

ERASE = {"suspensions": "UPDATE suspensions SET player_id = NULL WHERE player_id = ?1"}
PURGE = [
    "DELETE FROM suspensions WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'suspensions' AND key = ?1",
]

_SELECT = """
    SELECT suspensions.id, guild_id, player_id, user_id, reason, ends_at
    FROM suspensions
    LEFT JOIN players ON players.id = player_id
"""


class Suspension(NamedTuple):
    id: int
    guild_id: int
    player_id: int | None
    user_id: int | None
    """The member's Discord id, or None if they have erased their data since."""
    reason: str
    ends_at: float


def find(
    db: Database, guild_id: int, user_hash: bytes, now: float
) -> Suspension | None:
    rows = db.look_up(
        f"{_SELECT} WHERE user_hash = ? AND guild_id = ? AND ends_at > ?",
        user_hash,
        guild_id,
        now,
    )
    return Suspension(*rows[0]) if rows else None


async def load_of_user(db: Database, user_hash: bytes, now: float) -> list[Suspension]:
    """Return a user's suspensions in all servers, the first to end first."""
    rows = await db.read(
        f"{_SELECT} WHERE user_hash = ? AND ends_at > ? ORDER BY ends_at",
        user_hash,
        now,
    )
    return [Suspension(*row) for row in rows]


async def load_in_server(db: Database, guild_id: int, now: float) -> list[Suspension]:
    """Return a server's suspensions, the newest first."""
    rows = await db.read(
        f"{_SELECT} WHERE guild_id = ? AND ends_at > ? ORDER BY suspensions.id DESC",
        guild_id,
        now,
    )
    return [Suspension(*row) for row in rows]


async def load_not_carried_out(db: Database, guild_id: int) -> list[Suspension]:
    rows = await db.read(
        f"{_SELECT} WHERE guild_id = ? AND NOT is_carried_out", guild_id
    )
    return [Suspension(*row) for row in rows]


async def earliest_end(db: Database, guild_id: int) -> float | None:
    return await db.value(
        "SELECT min(ends_at) FROM suspensions WHERE guild_id = ?", guild_id
    )


def save(
    guild_id: int, user_id: int, user_hash: bytes, reason: str, ends_at: float
) -> Iterator[Statement]:
    """Yield the statements that save a suspension, in place of any earlier one."""
    # The server must be known, so that its data is purged if it removes the bot.
    yield from servers_sql.save(guild_id)
    yield "INSERT OR IGNORE INTO players (user_id) VALUES (?)", (user_id,)
    sql = """
        REPLACE INTO suspensions (guild_id, user_hash, player_id, reason, ends_at)
        SELECT ?, ?, id, ?, ? FROM players WHERE user_id = ?
    """
    yield sql, (guild_id, user_hash, reason, ends_at, user_id)


def mark_carried_out(suspension_id: int) -> Statement:
    return "UPDATE suspensions SET is_carried_out = 1 WHERE id = ?", (suspension_id,)


def delete(suspension_id: int) -> Statement:
    return "DELETE FROM suspensions WHERE id = ?", (suspension_id,)


def delete_ended(guild_id: int, now: float) -> Statement:
    sql = "DELETE FROM suspensions WHERE guild_id = ? AND ends_at <= ?"
    return sql, (guild_id, now)
