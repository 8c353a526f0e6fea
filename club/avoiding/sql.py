"""The SQL for the lists of people to avoid.

A listed person is known by the hash of their Discord id, and never as a player. So
being listed adds nothing to their own data, and erasing that data does not unlist them.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from club.store.database import Database, Row, Statement, as_json

ERASE = {"avoided": "DELETE FROM avoided WHERE player_id = ?1"}


class AvoidedPerson(NamedTuple):
    id: int
    """The id of this entry in the list."""
    user_hash: bytes
    name: str
    """Their name when they were added, or "" if they have erased their data since."""


async def load_list(db: Database, player_id: int) -> list[AvoidedPerson]:
    """Return a player's list, in the order in which its people were added."""
    rows = await db.read(
        "SELECT id, avoided_hash, name FROM avoided WHERE player_id = ? ORDER BY id",
        player_id,
    )
    return [AvoidedPerson(*row) for row in rows]


async def load_lists(db: Database, player_ids: Collection[int]) -> list[Row]:
    """Return the `player_id` and `avoided_hash` of every entry of these players."""
    return await db.read(
        """
        SELECT player_id, avoided_hash
        FROM avoided
        WHERE player_id IN (SELECT value FROM json_each(?))
        """,
        as_json(list(player_ids)),
    )


async def load_named_hashes(db: Database) -> list[bytes]:
    """Return the hash of everybody whose name is on any list."""
    return await db.column("SELECT DISTINCT avoided_hash FROM avoided WHERE name != ''")


def is_listed(db: Database, player_id: int, user_hash: bytes) -> bool:
    rows = db.look_up(
        "SELECT 1 FROM avoided WHERE player_id = ? AND avoided_hash = ?",
        player_id,
        user_hash,
    )
    return bool(rows)


def add(player_id: int, user_hash: bytes, name: str) -> Statement:
    """Return a statement that lists or renames a person, unless the owner is erased."""
    sql = """
        INSERT INTO avoided (player_id, avoided_hash, name)
        SELECT id, ?, ? FROM players WHERE id = ? AND user_id NOTNULL
        ON CONFLICT DO UPDATE SET name = excluded.name
    """
    return sql, (user_hash, name, player_id)


def remove(player_id: int, entry_id: int) -> Statement:
    return "DELETE FROM avoided WHERE player_id = ? AND id = ?", (player_id, entry_id)


def erase_name(user_hash: bytes) -> Statement:
    return "UPDATE avoided SET name = '' WHERE avoided_hash = ?", (user_hash,)


async def export(db: Database, player_id: int, _guild_id: int | None) -> dict[str, Any]:
    """Return a player's own list for their download. It belongs to no one server."""
    people = await load_list(db, player_id)
    return {"people_you_avoid": [person.name for person in people]}
