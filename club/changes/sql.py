"""The erasure guard, which keeps an erased player from being written back.

The change routine puts the guard in every transaction. Outside the routine, only the
league writes anything that identifies a person. It uses this guard too when it awards a
title. When it counts a game, its own SQL leaves out any erased name.
"""

from collections.abc import Collection

from club.store.database import Database, Statement, as_json
from club.store.errors import StoreError

_FROM_ERASED_PLAYERS = """
    FROM players
    WHERE user_id ISNULL AND id IN (SELECT value FROM json_each(?))
"""


def find_erased_among(
    db: Database, player_ids: Collection[int]
) -> dict[int, int | None]:
    """Return those of the players who have been erased, each with a Discord id or None.

    The Discord id is known only while the player's erasure is still under way.
    """
    rows = db.look_up(
        f"SELECT id, erasing_user_id {_FROM_ERASED_PLAYERS}", as_json(list(player_ids))
    )
    return {row["id"]: row["erasing_user_id"] for row in rows}


def erasure_guard(player_ids: Collection[int]) -> Statement:
    """Return a statement that fails its transaction if one of the players is erased.

    It inserts the erased ones into `erasure_guard`, which refuses every row.
    """
    sql = f"INSERT INTO erasure_guard SELECT id {_FROM_ERASED_PLAYERS}"
    return sql, (as_json(list(player_ids)),)


def is_from_erasure_guard(error: StoreError) -> bool:
    # This is the text with which the trigger on `erasure_guard` refuses a row.
    return str(error) == "a player was erased meanwhile"
