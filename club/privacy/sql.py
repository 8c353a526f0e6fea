"""The SQL that exports and erases what the club's core stores about one player.

Where a function takes a `guild_id`, None stands for all servers.
"""

from club.hooks import NUMBERS_ONLY
from club.store.database import Database, Row, Statement
from club.tables.sql import STATE

# For each database table, this has the SQL that erases player ?1 from it. Moves and
# scores are kept, so that the other players' games stay complete. They are stored under
# the player's id, which identifies nobody after the erasure.
ERASE = {
    "players": """UPDATE players
                  SET erasing_user_id = NULL, preferences = '{}'
                  WHERE id = ?1""",
    "people": "UPDATE people SET name = '', seated = 0 WHERE player_id = ?1",
    "moves": NUMBERS_ONLY,
    "messages": NUMBERS_ONLY,
}

_TABLES_OF_PLAYER = """people
    CROSS JOIN tables ON id = people.table_id
        AND people.player_id = ?1
        AND coalesce(?2, guild_id) = guild_id"""
"""A FROM clause for the game tables of player ?1 in server ?2.

In SQLite, CROSS JOIN is an inner join that fixes the order: `people` is searched first.
"""


async def count_tables(db: Database, player_id: int, guild_id: int | None) -> int:
    count = await db.value(
        f"SELECT count(*) FROM {_TABLES_OF_PLAYER}", player_id, guild_id
    )
    return count or 0


async def load_tables(db: Database, player_id: int, guild_id: int | None) -> list[Row]:
    """Return a row for each of the player's tables, oldest first.

    For a finished game, `score` and `place` are those of the seat whose `occupants`,
    who are all that ever held it, include the player. `secret_until` is set if other
    people can play the same deal until then.
    """
    return await db.read(
        f"""SELECT id,
                json_extract({STATE}, '$.origin.ends_at') AS secret_until,
                guild_id AS server,
                json_extract({STATE}, '$.name') AS "table",
                people.name AS your_name,
                status, created_at, ended_at, total AS score, place
            FROM {_TABLES_OF_PLAYER}
            LEFT JOIN results ON results.table_id = id AND ?1 IN (
                SELECT value
                FROM json_each({STATE}, '$.seats[' || seat || '].occupants'))
            ORDER BY created_at""",
        player_id,
        guild_id,
    )


async def load_moves(db: Database, table_id: str, player_id: int) -> list[Row]:
    """Return the moves that were made for the player's seat while they held it."""
    return await db.read(
        """SELECT round, kind, payload, author AS by, made_at
           FROM moves
           WHERE table_id = ? AND player_id = ?
           ORDER BY number""",
        table_id,
        player_id,
    )


async def find_table_ids(db: Database, player_id: int) -> list[str]:
    """Return the id of every table that has the player's name, open or not."""
    return await db.column("SELECT table_id FROM people WHERE player_id = ?", player_id)


def begin_erasure(player_id: int) -> Statement:
    """Return the statement that cuts the player off from their Discord id."""
    return (
        "UPDATE players SET erasing_user_id = user_id, user_id = NULL WHERE id = ?",
        (player_id,),
    )


async def find_players_being_erased(db: Database, user_id: int) -> list[int]:
    """Return the user's player ids whose erasure has begun and is not complete."""
    return await db.column("SELECT id FROM players WHERE erasing_user_id = ?", user_id)


async def find_user_being_erased(db: Database, player_id: int) -> int | None:
    """Return the player's Discord id if their erasure has begun and is not complete."""
    return await db.value("SELECT erasing_user_id FROM players WHERE id = ?", player_id)
