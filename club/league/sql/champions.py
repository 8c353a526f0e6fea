"""The SQL that searches the servers' settings for champions and champion roles.

A champion has won a season, and the bot has given them a Discord role for it.
"""

from club.store.database import Database

# One server's damaged settings must not stand in the way of an erasure.
_VALID_SETTINGS = "iif(json_valid(settings), settings, '{}')"


async def find_servers_with_champion(db: Database, player_id: int) -> list[int]:
    """Return the servers in which the player is a champion."""
    return await db.column(
        f"""SELECT guilds.id
            FROM guilds, json_each({_VALID_SETTINGS}, '$.champions')
            WHERE value = ?""",
        player_id,
    )


async def has_change_waiting(db: Database, user_id: int) -> bool:
    """Return whether any server has yet to add or remove the user's champion role."""
    rows = await db.read(
        f"""SELECT 1
            FROM guilds, json_each({_VALID_SETTINGS}, '$.role_changes')
            WHERE json_extract(value, '$.user_id') = ?
            LIMIT 1""",
        user_id,
    )
    return bool(rows)


async def find_servers_with_role(db: Database) -> list[int]:
    """Return the servers that have a champion role."""
    return await db.column(
        """SELECT id
           FROM guilds
           WHERE json_valid(settings) AND json_extract(settings, '$.champion_role')"""
    )


async def find_known_users(db: Database, guild_id: int) -> list[int]:
    """Return the user id of everyone who has played or waited to play in the server."""
    return await db.column(
        """SELECT user_id
           FROM roll
           JOIN players ON id = player_id
           WHERE guild_id = ? AND user_id NOTNULL""",
        guild_id,
    )
