"""Finding a person among the champions of all servers."""

from club.store.database import Database

# One server's damaged settings must not stand in the way of an erasure.
_SETTINGS = "iif(json_valid(settings), settings, '{}')"


async def servers_with_champion(db: Database, player_id: int) -> list[int]:
    return await db.column(
        f"SELECT guilds.id FROM guilds, json_each({_SETTINGS}, '$.champions') WHERE value = ?", player_id
    )


async def has_change_waiting(db: Database, user_id: int) -> bool:
    rows = await db.read(
        f"""SELECT 1 FROM guilds, json_each({_SETTINGS}, '$.role_changes')
            WHERE json_extract(value, '$.user_id') = ? LIMIT 1""",
        user_id,
    )
    return bool(rows)
