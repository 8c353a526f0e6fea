"""The names that a server's boards show."""

from collections.abc import Iterator, Mapping

from club.people.names import LONGEST, told_apart
from club.servers.sql import STILL_HERE
from club.store.database import Database, Statement, as_json


def add(guild_id: int, player_id: int, name: str) -> Statement:
    """An erased player's games are still counted, so their name is left out and the rest is saved."""
    sql = "INSERT OR IGNORE INTO members SELECT ?, id, ? FROM players WHERE id = ? AND user_id NOTNULL"
    return sql, (guild_id, name, player_id)


def rename(db: Database, guild_id: int, user_id: int, name: str) -> Iterator[Statement]:
    outdated = """SELECT id FROM players JOIN members ON player_id = id
                  WHERE user_id = ? AND guild_id = ? AND name != ?"""
    for (player_id,) in db.look_up(outdated, user_id, guild_id, name):
        yield (
            "UPDATE members SET name = ? WHERE guild_id = ? AND player_id = ?",
            (name, guild_id, player_id),
        )


async def among_namesakes(
    db: Database, guild_id: int, names: Mapping[int, str]
) -> dict[int, str]:
    """Told apart from the whole server's, so that a player has one name on every page and board."""
    rows = await db.read(
        f"""SELECT player_id, name FROM members INDEXED BY namesakes WHERE guild_id = ?1 AND {STILL_HERE}
           AND lower(substr(name, 1, {LONGEST - 1})) IN (
               SELECT lower(substr(value, 1, {LONGEST - 1})) FROM json_each(?2))""",
        *(guild_id, as_json([*names.values()])),
    )
    return told_apart(
        dict(sorted({**{row[0]: row[1] for row in rows}, **names}.items()))
    )
