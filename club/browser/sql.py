"""The SQL for tickets, sign-ins and onlookers' passes.

Once a player's erasure has begun, nothing is stored for them, and nothing is found.
"""

from collections.abc import Iterator
from typing import Any, Literal, get_args

from club.store.database import Database, Row, Statement

AccessTable = Literal["tickets", "sign_ins", "onlooker_passes"]
"""The database tables of this feature. Each has a `player_id` and an `expires_at`."""
_ACCESS_TABLES = get_args(AccessTable)

ERASE = {name: f"DELETE FROM {name} WHERE player_id = ?1" for name in _ACCESS_TABLES}
"""The statements that delete an erased player's rows, by SQL table."""
PURGE = "DELETE FROM tickets WHERE guild_id = ?1"
"""The statement that deletes what is left once a server's tables are gone."""


# Tickets


def add_ticket(
    ticket_hash: bytes,
    player_id: int,
    guild_id: int,
    language: str | None,
    expires_at: float,
) -> Statement:
    sql = """
        INSERT INTO tickets (hash, player_id, guild_id, language, expires_at)
        SELECT ?, id, ?, ?, ? FROM players WHERE id = ? AND user_id NOTNULL
    """
    return sql, (ticket_hash, guild_id, language, expires_at, player_id)


def find_ticket(db: Database, ticket_hash: bytes, now: float) -> Row | None:
    """Return the `player_id`, `user_id` and `guild_id` of a ticket that still works."""
    rows = db.look_up(
        """
        SELECT player_id, user_id, guild_id
        FROM tickets
        JOIN players ON id = player_id
        WHERE hash = ? AND expires_at > ? AND user_id NOTNULL
        """,
        ticket_hash,
        now,
    )
    return rows[0] if rows else None


def exchange_ticket(
    ticket_hash: bytes, sign_in_hash: bytes, expires_at: float
) -> Iterator[Statement]:
    """Yield the statements that turn a ticket into a sign-in, if it is still there."""
    sql = """
        INSERT INTO sign_ins (hash, player_id, language, expires_at)
        SELECT ?, player_id, language, ? FROM tickets WHERE hash = ?
    """
    yield sql, (sign_in_hash, expires_at, ticket_hash)
    yield "DELETE FROM tickets WHERE hash = ?", (ticket_hash,)


# Sign-ins


def add_sign_in(sign_in_hash: bytes, player_id: int, expires_at: float) -> Statement:
    sql = """
        INSERT INTO sign_ins (hash, player_id, expires_at)
        SELECT ?, id, ? FROM players WHERE id = ? AND user_id NOTNULL
    """
    return sql, (sign_in_hash, expires_at, player_id)


def find_sign_in(db: Database, sign_in_hash: bytes, now: float) -> Row | None:
    """Return the `player_id`, `user_id` and `language` of a current sign-in."""
    rows = db.look_up(
        """
        SELECT player_id, user_id, language
        FROM sign_ins
        JOIN players ON id = player_id
        WHERE hash = ? AND expires_at > ? AND user_id NOTNULL
        """,
        sign_in_hash,
        now,
    )
    return rows[0] if rows else None


def count_sign_ins(db: Database, player_id: int) -> int:
    rows = db.look_up("SELECT count(*) FROM sign_ins WHERE player_id = ?", player_id)
    return int(rows[0][0])


def merge_sign_ins(old_hash: bytes, new_hash: bytes) -> Iterator[Statement]:
    """Yield the statements that renew an old sign-in from a new one, and end that."""
    sql = """
        UPDATE sign_ins
        SET language = newer.language, expires_at = newer.expires_at
        FROM sign_ins AS newer
        WHERE sign_ins.hash = ? AND newer.hash = ?
    """
    yield sql, (old_hash, new_hash)
    yield delete_sign_in(new_hash)


def delete_sign_in(sign_in_hash: bytes) -> Statement:
    return "DELETE FROM sign_ins WHERE hash = ?", (sign_in_hash,)


# Onlookers' passes


def add_pass(table_id: str, player_id: int, expires_at: float) -> Statement:
    sql = """
        INSERT OR REPLACE INTO onlooker_passes (table_id, player_id, expires_at)
        SELECT tables.id, players.id, ?
        FROM tables, players
        WHERE tables.id = ? AND players.id = ? AND user_id NOTNULL
    """
    return sql, (expires_at, table_id, player_id)


def has_pass(db: Database, table_id: str, player_id: int, now: float) -> bool:
    rows = db.look_up(
        """
        SELECT 1
        FROM onlooker_passes
        WHERE table_id = ? AND player_id = ? AND expires_at > ?
        """,
        table_id,
        player_id,
        now,
    )
    return bool(rows)


def delete_passes_in_server(player_id: int, guild_id: int) -> Statement:
    sql = """
        DELETE FROM onlooker_passes
        WHERE player_id = ? AND (SELECT guild_id FROM tables WHERE id = table_id) = ?
    """
    return sql, (player_id, guild_id)


# All three


def keep_newest(name: AccessTable, player_id: int, count: int) -> Statement:
    """Return a statement that deletes all but that many of a player's newest rows."""
    sql = f"""
        DELETE FROM {name}
        WHERE player_id = ?1 AND rowid NOT IN (
            SELECT rowid
            FROM {name}
            WHERE player_id = ?1
            ORDER BY expires_at DESC, rowid DESC
            LIMIT ?2)
    """
    return sql, (player_id, count)


def delete_all_of(player_id: int) -> list[Statement]:
    return [(sql, (player_id,)) for sql in ERASE.values()]


def delete_everything() -> list[Statement]:
    return [(f"DELETE FROM {name}", ()) for name in _ACCESS_TABLES]


def delete_expired(now: float) -> list[Statement]:
    return [
        (f"DELETE FROM {name} WHERE expires_at <= ?", (now,)) for name in _ACCESS_TABLES
    ]


async def earliest_expiry(db: Database) -> float | None:
    return await db.value(
        """
        SELECT min(earliest)
        FROM (SELECT min(expires_at) AS earliest FROM tickets
              UNION ALL SELECT min(expires_at) FROM sign_ins
              UNION ALL SELECT min(expires_at) FROM onlooker_passes)
        """
    )


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """Return a player's access for their download, without the hashes.

    Sign-ins belong to no server, so `guild_id` limits only the tickets and passes.
    """
    sign_ins = await db.read(
        "SELECT language, expires_at FROM sign_ins WHERE player_id = ?", player_id
    )
    tickets = await db.read(
        """
        SELECT guild_id AS server, language, expires_at
        FROM tickets
        WHERE player_id = ? AND coalesce(?, guild_id) = guild_id
        """,
        player_id,
        guild_id,
    )
    passes = await db.read(
        """
        SELECT table_id AS "table", guild_id AS server, expires_at
        FROM onlooker_passes
        JOIN tables ON id = table_id
        WHERE player_id = ? AND coalesce(?, guild_id) = guild_id
        """,
        player_id,
        guild_id,
    )
    access = {
        "sign_ins": [dict(row) for row in sign_ins],
        "unused_links": [dict(row) for row in tickets],
        "watching": [dict(row) for row in passes],
    }
    return {"browser": access}


# The list of a player's games


async def servers_left(db: Database, player_id: int) -> list[int]:
    """Return the servers that the player had left at their latest membership check."""
    return await db.column(
        "SELECT guild_id FROM roll WHERE player_id = ? AND gone", player_id
    )


async def latest_finished(db: Database, player_id: int, count: int) -> list[str]:
    """Return the player's newest finished tables, but none in a server they left."""
    return await db.column(
        """
        SELECT id
        FROM people
        CROSS JOIN tables ON id = table_id
        WHERE player_id = ?1
        AND status = 'finished'
        AND guild_id NOT IN (SELECT guild_id FROM roll WHERE player_id = ?1 AND gone)
        ORDER BY ended_at DESC, tables.rowid DESC
        LIMIT ?2
        """,
        player_id,
        count,
    )
