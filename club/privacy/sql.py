"""All that is stored about one player: reading it out, and erasing it."""

import json
from typing import Any

from club.store.database import STATE, Database


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """For one server, or for all. It holds no card, bid or seed, so it gives away no game in progress."""
    games = await db.read(
        f"""SELECT guild_id AS server, json_extract({STATE}, '$.name') AS "table", people.name AS your_name,
                  status, created_at, ended_at FROM people JOIN tables ON id = table_id
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id ORDER BY created_at""",
        *(player_id, guild_id),
    )
    names = await db.read(
        "SELECT guild_id, name FROM members WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id",
        *(player_id, guild_id),
    )
    servers = []
    for server, name in names:
        where = "WHERE guild_id = ? AND player_id = ?"
        profiles = await db.read(f"SELECT scope, profile FROM profiles {where}", server, player_id)
        results = await db.read(
            f"SELECT place, rating, achievements FROM participations {where}", server, player_id
        )
        servers.append(
            {
                "server": server,
                "name": name,
                "statistics": {str(scope): json.loads(profile) for scope, profile in profiles},
                "results": [dict(row) for row in results],
            }
        )
    return {"tables": [dict(row) for row in games], "servers": servers}


async def tables_with(db: Database, player_id: int) -> dict[str, bool]:
    """Each table that has the player's name, and whether it is still open."""
    rows = await db.read(
        "SELECT id, ended_at IS NULL FROM people JOIN tables ON id = table_id WHERE player_id = ?", player_id
    )
    return {row[0]: bool(row[1]) for row in rows}


async def erase(db: Database, player_id: int) -> None:
    """Numbers stay, under an id that leads to nobody, so that others' ratings can be rebuilt."""
    statements = (
        "UPDATE players SET user_id = NULL, preferences = '{}' WHERE id = ?1",
        "UPDATE people SET name = '', seated = 0 WHERE player_id = ?1",
        """DELETE FROM boards WHERE player_id = ?1
           AND guild_id IN (SELECT guild_id FROM members WHERE player_id = ?1)""",
        "DELETE FROM members WHERE player_id = ?1",
    )
    await db.write((sql, (player_id,)) for sql in statements)
