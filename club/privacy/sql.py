"""What the tables and players hold about one player."""

from club.hooks import NUMBERS_ONLY
from club.store.database import Database, Row, Statement
from club.tables.sql import STATE

_THEIR_TABLES = """people CROSS JOIN tables ON id = people.table_id
                   AND people.player_id = ?1 AND coalesce(?2, guild_id) = guild_id"""


async def count_tables(db: Database, player_id: int, guild_id: int | None) -> int:
    return (
        await db.value(f"SELECT count(*) FROM {_THEIR_TABLES}", player_id, guild_id)
        or 0
    )


async def tables(db: Database, player_id: int, guild_id: int | None) -> list[Row]:
    """Oldest first. A finished game has their seat's `score` and `place`."""
    return await db.read(
        f"""SELECT id, json_extract({STATE}, '$.origin.ends_at') AS secret_until, guild_id AS server,
                  json_extract({STATE}, '$.name') AS "table", people.name AS your_name, status, created_at,
                  ended_at, total AS score, place
           FROM {_THEIR_TABLES} LEFT JOIN results ON results.table_id = id AND ?1 IN (
               SELECT value FROM json_each({STATE}, '$.seats[' || seat || '].occupants'))
           ORDER BY created_at""",
        *(player_id, guild_id),
    )


async def moves(db: Database, table_id: str, player_id: int) -> list[Row]:
    """Those made while they held the seat."""
    return await db.read(
        """SELECT round, kind, payload, author AS by, made_at FROM moves
           WHERE table_id = ? AND player_id = ? ORDER BY number""",
        *(table_id, player_id),
    )


async def tables_with(db: Database, player_id: int) -> list[str]:
    """Return every table that has the player's name, open or not."""
    return await db.column("SELECT table_id FROM people WHERE player_id = ?", player_id)


def begin_erasure(player_id: int) -> Statement:
    return (
        "UPDATE players SET erasing_user_id = user_id, user_id = NULL WHERE id = ?",
        (player_id,),
    )


async def players_being_erased(db: Database, user_id: int) -> list[int]:
    return await db.column("SELECT id FROM players WHERE erasing_user_id = ?", user_id)


async def user_being_erased(db: Database, player_id: int) -> int | None:
    """Return the player's Discord id if their erasure has begun and is not complete."""
    return await db.value("SELECT erasing_user_id FROM players WHERE id = ?", player_id)


# Numbers stay, under an id that leads to nobody, so that others' games are whole.
ERASE = {
    "players": "UPDATE players SET erasing_user_id = NULL, preferences = '{}' WHERE id = ?1",
    "people": "UPDATE people SET name = '', seated = 0 WHERE player_id = ?1",
    "moves": NUMBERS_ONLY,
    "messages": NUMBERS_ONLY,
}
