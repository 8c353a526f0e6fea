"""What the tables and players hold about one player."""

from typing import Any

from club.store.database import Database
from club.tables.hooks import NUMBERS_ONLY
from club.tables.sql import STATE


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """It holds no card, bid or seed, so it gives away no game in progress."""
    games = await db.read(
        f"""SELECT guild_id AS server, json_extract({STATE}, '$.name') AS "table", people.name AS your_name,
                  status, created_at, ended_at FROM people JOIN tables ON id = table_id
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id ORDER BY created_at""",
        *(player_id, guild_id),
    )
    return {"tables": [dict(row) for row in games]}


async def tables_with(db: Database, player_id: int) -> dict[str, bool]:
    """Each table that has the player's name, and whether it is still open."""
    rows = await db.read(
        "SELECT id, ended_at IS NULL FROM people JOIN tables ON id = table_id WHERE player_id = ?", player_id
    )
    return {row[0]: bool(row[1]) for row in rows}


# Numbers stay, under an id that leads to nobody, so that others' games are whole.
ERASE = {
    "players": "UPDATE players SET user_id = NULL, preferences = '{}' WHERE id = ?1",
    "people": "UPDATE people SET name = '', seated = 0 WHERE player_id = ?1",
    "moves": NUMBERS_ONLY,
    "messages": NUMBERS_ONLY,
}
