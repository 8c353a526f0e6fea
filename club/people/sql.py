"""The SQL for players and their preferences."""

import secrets
from collections.abc import Collection

import msgspec

from club.people.players import ClubPlayer, Preferences
from club.store.database import Database, as_json, set_meta

_HASH_SALT = "salt of user hashes"


async def find(db: Database, user_id: int) -> ClubPlayer | None:
    rows = db.look_up("SELECT id, preferences FROM players WHERE user_id = ?", user_id)
    if not rows:
        return None
    player_id, preferences_json = rows[0]
    preferences = msgspec.json.decode(preferences_json, type=Preferences)
    return ClubPlayer(player_id, user_id, preferences)


async def find_or_add(db: Database, user_id: int) -> ClubPlayer:
    # This loops because the player may be erased between the insert and `find`.
    while True:
        player = await find(db, user_id)
        if player:
            return player
        await db.execute("INSERT OR IGNORE INTO players (user_id) VALUES (?)", user_id)


async def save_preferences(db: Database, player: ClubPlayer) -> None:
    await db.execute(
        "UPDATE players SET preferences = ? WHERE id = ?",
        as_json(player.preferences),
        player.id,
    )


async def user_ids(db: Database, player_ids: Collection[int]) -> dict[int, int]:
    """Return the Discord id of each of these players who has not been erased."""
    rows = await db.read(
        """
        SELECT id, user_id
        FROM players
        WHERE user_id NOTNULL AND id IN (SELECT value FROM json_each(?))
        """,
        as_json(list(player_ids)),
    )
    return {row["id"]: row["user_id"] for row in rows}


async def load_or_make_hash_salt(db: Database) -> str:
    salt: str | None = await db.read_meta(_HASH_SALT)
    if salt is None:
        salt = secrets.token_hex(16)
        await db.write([set_meta(_HASH_SALT, salt)])
    return salt


async def all_user_ids(db: Database) -> list[int]:
    return await db.column("SELECT user_id FROM players WHERE user_id NOTNULL")
