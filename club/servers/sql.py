"""The SQL for a server's settings, removal, members and shares.

The database table `roll` holds the latest membership check of each player in a server.
The table `shares` holds what was last posted about each subject, so that the same thing
is not shared twice in a row.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from club.store.database import Database, Statement, as_json

STILL_HERE = """
    player_id NOT IN (SELECT player_id
                      FROM roll INDEXED BY roll_of_the_gone
                      WHERE guild_id = ?1 AND gone)
"""
"""A condition that leaves out the players who have left server ?1."""

ERASE_MEMBERSHIP = "DELETE FROM roll WHERE player_id = ?1"

PURGE = [
    "DELETE FROM roll WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'roll' AND key = ?1",
    "DELETE FROM shares WHERE guild_id = ?1",
    "DELETE FROM messages WHERE kind = 'leftover' AND key LIKE ?1 || ':%'",
    "DELETE FROM guilds WHERE id = ?1",
]
"""The statements that delete server ?1, once its tables and features' data are gone."""


class MembershipCheck(NamedTuple):
    user_id: int
    checked_at: float
    """When Discord was last asked whether the user is in the server."""


async def load_settings_json(db: Database, guild_id: int) -> str:
    settings = await db.value("SELECT settings FROM guilds WHERE id = ?", guild_id)
    return settings or "{}"


def save(guild_id: int, **changes: object) -> Iterator[Statement]:
    """Yield the statements that change some of a server's settings.

    With no changes they only make the server known, so that its data is purged in time.
    """
    yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,)
    sql = "UPDATE guilds SET settings = json_set(settings, ?, json(?)) WHERE id = ?"
    for name, value in changes.items():
        yield sql, (f"$.{name}", as_json(value), guild_id)


def set_removal_date(guild_id: int, removed_at: float | None) -> Statement:
    """Return a statement that notes the bot's removal, or with None its return.

    It only sets a date where there is none, or clears one. So a server that is already
    marked as having removed the bot keeps its first date.
    """
    sql = """
        UPDATE guilds SET removed_at = ?1
        WHERE id = ?2 AND (removed_at IS NULL) != (?1 IS NULL)
    """
    return sql, (removed_at, guild_id)


async def removal_dates(db: Database) -> dict[int, float | None]:
    """Return for every known server when it removed the bot, or None if it has not."""
    rows = await db.read("SELECT id, removed_at FROM guilds")
    return {row["id"]: row["removed_at"] for row in rows}


async def removal_date(db: Database, guild_id: int) -> float | None:
    return await db.value("SELECT removed_at FROM guilds WHERE id = ?", guild_id)


async def some_table_ids(db: Database, guild_id: int, limit: int) -> list[str]:
    return await db.column(
        "SELECT id FROM tables WHERE guild_id = ? LIMIT ?", guild_id, limit
    )


def add_member(guild_id: int, player_id: int, now: float) -> Statement:
    sql = "INSERT OR IGNORE INTO roll (guild_id, player_id, asked_at) VALUES (?, ?, ?)"
    return sql, (guild_id, player_id, now)


async def oldest_checks(
    db: Database, guild_id: int, limit: int
) -> list[MembershipCheck]:
    """Return the server's users who were checked longest ago, oldest first."""
    rows = await db.read(
        """
        SELECT user_id, asked_at
        FROM roll
        JOIN players ON id = player_id
        WHERE guild_id = ? AND user_id NOTNULL
        ORDER BY asked_at
        LIMIT ?
        """,
        guild_id,
        limit,
    )
    return [MembershipCheck(row["user_id"], row["asked_at"]) for row in rows]


def save_check(
    guild_id: int, user_id: int, checked_at: float, *, gone: bool | None
) -> Statement:
    """Return a statement that saves a membership check.

    If `gone` is None, Discord gave no answer, and the previous answer stands.
    """
    sql = """
        UPDATE roll SET gone = coalesce(?, gone), asked_at = ?
        WHERE guild_id = ? AND player_id = (SELECT id FROM players WHERE user_id = ?)
    """
    return sql, (gone, checked_at, guild_id, user_id)


def has_left(db: Database, guild_id: int, player_id: int) -> bool:
    """Return whether the latest membership check found the player gone."""
    rows = db.look_up(
        "SELECT 1 FROM roll WHERE guild_id = ? AND player_id = ? AND gone",
        guild_id,
        player_id,
    )
    return bool(rows)


def mark_as_returned(
    db: Database, guild_id: int, user_id: int, _name: str
) -> Iterator[Statement]:
    """Yield a statement that counts the user as a member again, if they had left.

    This is a hook in `Hooks.seen`, which are all given the user's name too.
    """
    rows = db.look_up(
        """
        SELECT id
        FROM players
        JOIN roll ON player_id = id
        WHERE user_id = ? AND guild_id = ? AND gone
        """,
        user_id,
        guild_id,
    )
    sql = "UPDATE roll SET gone = 0 WHERE guild_id = ? AND player_id = ?"
    for (player_id,) in rows:
        yield sql, (guild_id, player_id)


async def export_membership(
    db: Database, player_id: int, guild_id: int | None
) -> dict[str, Any]:
    """Return a player's memberships for their download, of one server or of all."""
    rows = await db.read(
        """
        SELECT guild_id, gone, asked_at
        FROM roll
        WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id
        """,
        player_id,
        guild_id,
    )
    memberships = [
        {
            "server": row["guild_id"],
            "still_in_it": not row["gone"],
            "checked_at": row["asked_at"],
        }
        for row in rows
    ]
    return {"memberships": memberships}


async def last_shared_state(db: Database, guild_id: int, subject: str) -> str | None:
    """Return the text that stands for what was last shared about a subject, if any."""
    return await db.value(
        "SELECT state FROM shares WHERE guild_id = ? AND what = ?", guild_id, subject
    )


def set_shared_state(guild_id: int, subject: str, state: str | None) -> Statement:
    return "INSERT OR REPLACE INTO shares VALUES (?, ?, ?)", (guild_id, subject, state)
