"""The SQL that loads and saves profiles, and keeps the leaderboards in step with them.

A profile holds one player's rating and totals over one scope. A scope is an integer
that names a set of games: a season's id, `ALL_RATED_SCOPE` or `ALL_GAMES_SCOPE`.
"""

from collections.abc import Collection, Iterator, Sequence

import msgspec

from club.league.profiles import ALL_GAMES_SCOPE, Profile
from club.store.database import Database, Statement, as_json, insert

ProfileKey = tuple[int, int]
"""A scope and a player id, which identify a profile within a server."""

_ROWS_PER_DELETION = 2000
_PRIMARY_KEYS = {
    "boards": "guild_id, scope, board, player_id",
    "profiles": "guild_id, scope, player_id",
}


async def load_profiles(
    db: Database, guild_id: int, keys: Collection[ProfileKey]
) -> dict[ProfileKey, Profile]:
    """Return a profile for each key. Where none is stored, it is a new one."""
    rows = await db.read(
        """SELECT scope, player_id, profile
           FROM json_each(?2) AS wanted
           CROSS JOIN profiles ON guild_id = ?1
               AND scope = json_extract(value, '$[0]')
               AND player_id = json_extract(value, '$[1]')""",
        guild_id,
        as_json(list(keys)),
    )
    stored = {
        (scope, player_id): msgspec.json.decode(profile_json, type=Profile)
        for scope, player_id, profile_json in rows
    }
    return {key: stored.get(key) or Profile() for key in keys}


def save_profiles(
    guild_id: int, profiles: Sequence[tuple[ProfileKey, Profile]]
) -> Iterator[Statement]:
    """Yield the statements that save these profiles and their lines on the boards.

    Only players who have a row in `members` get lines, so erased players get none.
    A profile with no games, as after a walkover, is not saved.
    """
    profiles = [(key, profile) for key, profile in profiles if profile.games]
    profile_rows = [
        (guild_id, scope, player_id, as_json(profile))
        for (scope, player_id), profile in profiles
    ]
    yield from insert("profiles", profile_rows, replace=True)

    board_lines = []
    for (scope, player_id), profile in profiles:
        if scope == ALL_GAMES_SCOPE:
            continue  # This scope includes unrated games, and has no boards.
        for board_name, value, games in profile.list_board_values():
            board_lines.append((scope, player_id, board_name, value, games))
    # `$[0]` to `$[4]` are the five items of a tuple in `board_lines`. The columns of
    # `boards` are guild_id, scope, board, player_id, value and games.
    yield (
        """INSERT OR REPLACE INTO boards
           SELECT ?1,
               json_extract(value, '$[0]'),
               json_extract(value, '$[2]'),
               player_id,
               json_extract(value, '$[3]'),
               json_extract(value, '$[4]')
           FROM json_each(?2)
           CROSS JOIN members ON guild_id = ?1
               AND player_id = json_extract(value, '$[1]')""",
        (guild_id, as_json(board_lines)),
    )


async def count_contestants(
    db: Database, guild_id: int, season_id: int, at_most: int
) -> int:
    """Count those who have seen a game of the season through against an opponent."""
    rows = await db.read(
        """SELECT 1
           FROM profiles
           WHERE guild_id = ? AND scope = ?
               AND json_extract(profile, '$.balances') != '{}'
           LIMIT ?""",
        guild_id,
        season_id,
        at_most,
    )
    return len(rows)


async def delete_batch(db: Database, guild_id: int) -> bool:
    """Delete a batch of a server's board lines, or else of its profiles.

    Return False if none were left.
    """
    for table_name, primary_key in _PRIMARY_KEYS.items():
        rows_left = await db.read(
            f"SELECT 1 FROM {table_name} WHERE guild_id = ? LIMIT 1", guild_id
        )
        if rows_left:
            await db.execute(
                f"""DELETE FROM {table_name}
                    WHERE ({primary_key}) IN (SELECT {primary_key}
                                              FROM {table_name}
                                              WHERE guild_id = ?
                                              LIMIT {_ROWS_PER_DELETION})""",
                guild_id,
            )
            return True
    return False
