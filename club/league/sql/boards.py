"""The SQL that reads leaderboards and statistics. Every query walks an index.

A `scope` says which games a board covers: it is a season's id, or `ALL_RATED_SCOPE` for
all time. A row of `participations` holds one player's result in one game.
"""

from typing import NamedTuple

from club.league.entries import HeadToHead, LeaderboardLine, TitleTerms
from club.league.profiles import Metric
from club.servers.sql import STILL_HERE
from club.store.database import Database, Row

_ON_BOARD = f"guild_id = ?1 AND scope = ?2 AND board = ?3 AND {STILL_HERE}"
"""A condition for the lines of one board, whose `BoardKey` is in ?1, ?2 and ?3.

It leaves out the players who have left the server.
"""

_MEETS_TERMS = """
    SELECT json_extract(profile, '$.games') - json_extract(profile, '$.repeats') * ?8
               >= ?6
        AND (SELECT count(*) FROM json_each(profile, '$.balances')) >= ?7
    FROM profiles
    WHERE (guild_id, scope, player_id) = (?1, ?2, boards.player_id)
"""
"""A subquery for whether a line's player has ?6 games and ?7 opponents in season ?2.

Repeats are left out if ?8 is 1, as in `Profile.games_for_title`.
"""
_ANYBODY = TitleTerms(games=0, opponents=0)


class BoardKey(NamedTuple):
    """What identifies one leaderboard."""

    guild_id: int
    scope: int
    name: str
    """The name that `Metric.board_name` gives."""


async def load_page(
    db: Database,
    board: BoardKey,
    *,
    offset: int,
    limit: int,
    terms: TitleTerms = _ANYBODY,
) -> list[LeaderboardLine]:
    """Return some lines of a board, best first. Equal values share a place.

    `terms` leaves out the players who do not meet them. Use it only with an `offset` of
    0. On a later page, the first line's place would count those players too.
    """
    rows = await db.read(
        f"""SELECT player_id, name, value, games
            FROM (
                SELECT *
                FROM boards
                WHERE {_ON_BOARD} AND games >= ?6
                    AND (?7 = 0 OR ({_MEETS_TERMS}))
                ORDER BY value DESC, player_id
                LIMIT ?4 OFFSET ?5)
            JOIN members USING (guild_id, player_id)
            ORDER BY value DESC, player_id""",
        *board,  # ?1 to ?3
        limit,  # ?4
        offset,  # ?5
        terms.games,  # ?6
        terms.opponents,  # ?7
        terms.leaves_out_repeats,  # ?8
    )
    lines: list[LeaderboardLine] = []
    for position, row in enumerate(rows, start=offset + 1):
        if lines and lines[-1].value == row["value"]:
            place = lines[-1].place
        elif not lines and offset:
            # The first line may tie with lines on the page before.
            place = await _find_place(db, board, row["value"])
        else:
            place = position
        lines.append(_read_line(row, place))
    return lines


async def find_line(
    db: Database, board: BoardKey, player_id: int
) -> LeaderboardLine | None:
    """Return the player's line on a board, or None if they are not on it."""
    rows = await db.read(
        f"""SELECT player_id, name, value, games
            FROM boards
            JOIN members USING (guild_id, player_id)
            WHERE {_ON_BOARD} AND player_id = ?4""",
        *board,
        player_id,
    )
    if not rows:
        return None
    place = await _find_place(db, board, rows[0]["value"])
    return _read_line(rows[0], place)


def _read_line(row: Row, place: int) -> LeaderboardLine:
    player_id, name, value, games = row
    return LeaderboardLine(place, player_id, name, value, games)


async def _find_place(db: Database, board: BoardKey, value: float) -> int:
    better_lines = await db.value(
        f"SELECT count(*) FROM boards WHERE {_ON_BOARD} AND value > ?4", *board, value
    )
    return (better_lines or 0) + 1


async def has_games(db: Database, guild_id: int, scope: int) -> bool:
    """Return whether the scope has a rated game, even if its players have all left."""
    rows = await db.read(
        "SELECT 1 FROM boards WHERE guild_id = ? AND scope = ? AND board = ? LIMIT 1",
        guild_id,
        scope,
        Metric.RATING,
    )
    return bool(rows)


async def load_formats(db: Database, guild_id: int) -> list[str]:
    """Return the formats, or families of rules, of the server's rated games."""
    return await db.column("SELECT format FROM formats WHERE guild_id = ?", guild_id)


async def load_ratings(
    db: Database, guild_id: int, player_id: int, limit: int
) -> list[float]:
    """Return the player's ratings after their latest rated games, oldest first."""
    rows = await db.read(
        """SELECT rating
           FROM participations
           WHERE guild_id = ? AND player_id = ? AND rating IS NOT NULL
           ORDER BY outcome_id DESC
           LIMIT ?""",
        guild_id,
        player_id,
        limit,
    )
    return [row["rating"] for row in reversed(rows)]


async def load_head_to_head(
    db: Database, guild_id: int, player_id: int, rival_id: int
) -> HeadToHead:
    """Return how the player has placed against a rival in the games they shared."""
    rows = await db.read(
        """SELECT total(mine.place < theirs.place),
               total(mine.place = theirs.place),
               total(mine.place > theirs.place)
           FROM participations AS mine
           JOIN participations AS theirs USING (guild_id, outcome_id)
           WHERE guild_id = ? AND mine.player_id = ? AND theirs.player_id = ?
               AND NOT mine.walkover AND NOT theirs.walkover""",
        guild_id,
        player_id,
        rival_id,
    )
    ahead, level, behind = rows[0]
    return HeadToHead(int(ahead), int(level), int(behind))
