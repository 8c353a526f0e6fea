"""The SQL for the names under which players appear on a server's boards."""

from collections.abc import Iterator, Mapping

from club.people.names import make_distinct
from club.servers.sql import STILL_HERE
from club.store.database import Database, Statement, as_json


def add_member(guild_id: int, player_id: int, name: str) -> Statement:
    """Return the statement that saves a player's name, unless they have one already.

    For an erased player, the statement saves nothing. It must not fail, because their
    games are still counted.
    """
    return (
        """INSERT OR IGNORE INTO members
           SELECT ?, id, ?
           FROM players
           WHERE id = ? AND user_id NOTNULL""",
        (guild_id, name, player_id),
    )


def rename_if_changed(
    db: Database, guild_id: int, user_id: int, name: str
) -> Iterator[Statement]:
    """Yield the statement that updates a user's name, if the boards have another."""
    outdated_rows = db.look_up(
        """SELECT id
           FROM players
           JOIN members ON player_id = id
           WHERE user_id = ? AND guild_id = ? AND name != ?""",
        user_id,
        guild_id,
        name,
    )
    for row in outdated_rows:
        yield (
            "UPDATE members SET name = ? WHERE guild_id = ? AND player_id = ?",
            (name, guild_id, row["id"]),
        )


async def tell_apart(
    db: Database, guild_id: int, names: Mapping[int, str]
) -> dict[int, str]:
    """Return these names by player id, told apart from all others in the server.

    A player thus has the same name on every page and board. The result also holds the
    namesakes that were found among those who have not left the server.
    """
    # The index `namesakes` is on this very expression, which holds the start of a name.
    # SQLite's `lower` knows only ASCII, so "Émile" does not find "émile". Those two are
    # numbered only on a page that shows both.
    rows = await db.read(
        f"""SELECT player_id, name
            FROM members INDEXED BY namesakes
            WHERE guild_id = ?1 AND {STILL_HERE}
                AND lower(substr(name, 1, 17)) IN (
                    SELECT lower(substr(value, 1, 17))
                    FROM json_each(?2))""",
        guild_id,
        as_json(list(names.values())),
    )
    all_names = {row["player_id"]: row["name"] for row in rows}
    all_names.update(names)
    # Namesakes are numbered in the order of their player ids.
    return make_distinct(dict(sorted(all_names.items())))
