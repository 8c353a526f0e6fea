"""Players and their preferences."""

from collections.abc import Collection

import msgspec

from club.people.players import ClubPlayer, Preferences
from club.store.database import Database, as_json


async def find(db: Database, user_id: int) -> ClubPlayer | None:
    rows = db.look_up("SELECT id, preferences FROM players WHERE user_id = ?", user_id)
    return (
        ClubPlayer(
            rows[0][0], user_id, msgspec.json.decode(rows[0][1], type=Preferences)
        )
        if rows
        else None
    )


async def find_or_add(db: Database, user_id: int) -> ClubPlayer:
    while not (player := await find(db, user_id)):
        await db.execute("INSERT OR IGNORE INTO players (user_id) VALUES (?)", user_id)
    return player


async def save(db: Database, player: ClubPlayer) -> None:
    preferences = as_json(player.preferences)
    await db.execute(
        "UPDATE players SET preferences = ? WHERE id = ?", preferences, player.id
    )


async def user_ids(db: Database, player_ids: Collection[int]) -> dict[int, int]:
    """Of those who have not been erased."""
    rows = await db.read(
        "SELECT id, user_id FROM players WHERE user_id NOTNULL AND id IN (SELECT value FROM json_each(?))",
        as_json(list(player_ids)),
    )
    return {row[0]: row[1] for row in rows}


async def all_user_ids(db: Database) -> list[int]:
    return await db.column("SELECT user_id FROM players WHERE user_id NOTNULL")
