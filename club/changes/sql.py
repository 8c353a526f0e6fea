"""The guard that keeps an erased player from being written back.

The routine puts it in every change. Outside the routine only the league writes what leads to a person: the
award of a title uses this guard, and the count of a game leaves an erased name out in its own SQL.
"""

from collections.abc import Collection

from club.store.database import Database, Statement, as_json
from club.store.errors import StoreError

_ERASED_AMONG = (
    "FROM players WHERE user_id ISNULL AND id IN (SELECT value FROM json_each(?))"
)


def erased_among(db: Database, player_ids: Collection[int]) -> dict[int, int | None]:
    """Return those of the players who are erased. Each has their Discord id if that is still under way."""
    rows = db.look_up(
        f"SELECT id, erasing_user_id {_ERASED_AMONG}", as_json(list(player_ids))
    )
    return {row[0]: row[1] for row in rows}


def erasure_guard(player_ids: Collection[int]) -> Statement:
    """Return a statement that fails its transaction if any of these players has been erased."""
    return f"INSERT INTO erasure_guard SELECT id {_ERASED_AMONG}", (
        as_json(list(player_ids)),
    )


def is_from_the_guard(error: StoreError) -> bool:
    return str(error) == "a player was erased meanwhile"
