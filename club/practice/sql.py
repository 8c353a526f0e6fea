"""The SQL for practice games, and for each player's setup of them.

Where a function takes an optional `guild_id`, None stands for all servers.
"""

import json
from collections.abc import Iterator
from typing import Any

from club.store.database import Database, Statement, as_json
from club.tables.table import Table

ERASE = {
    "practice_setups": "DELETE FROM practice_setups WHERE player_id = ?1",
    "practice_games": "DELETE FROM practice_games WHERE player_id = ?1",
}
"""The statements that delete an erased player's rows, by SQL table."""
PURGE = "DELETE FROM timers WHERE kind = 'practice' AND key LIKE ?1 || ':%'"
"""The statement that deletes what is left once a server's tables are gone."""


def add_game(table: Table) -> Statement:
    return (
        "INSERT INTO practice_games (table_id, guild_id, player_id) VALUES (?, ?, ?)",
        (table.id, table.guild_id, table.host),
    )


async def find_table_ids(
    db: Database, player_id: int, guild_id: int | None
) -> list[str]:
    """Return the ids of the player's practice tables, newest first."""
    return await db.column(
        """SELECT table_id
           FROM practice_games
           WHERE player_id = ? AND coalesce(?, guild_id) = guild_id
           ORDER BY number DESC""",
        player_id,
        guild_id,
    )


async def load_setup_json(db: Database, player_id: int) -> str:
    setup_json = await db.value(
        "SELECT setup FROM practice_setups WHERE player_id = ?", player_id
    )
    return setup_json or "{}"


def save_setup(player_id: int, **changes: object) -> Iterator[Statement]:
    """Yield the statements that change some fields of a player's setup.

    They store nothing for a player who has been erased meanwhile.
    """
    add_row = """INSERT OR IGNORE INTO practice_setups (player_id)
                 SELECT id FROM players WHERE id = ? AND user_id NOTNULL"""
    yield add_row, (player_id,)

    set_field = """UPDATE practice_setups
                   SET setup = json_set(setup, ?, json(?))
                   WHERE player_id = ?"""
    for name, value in changes.items():
        yield set_field, (f"$.{name}", as_json(value), player_id)


async def export(db: Database, player_id: int, _guild_id: int | None) -> dict[str, Any]:
    """Return the player's setup for their export. It is the same in every server."""
    setup_json = await load_setup_json(db, player_id)
    return {"play_now": json.loads(setup_json)}
