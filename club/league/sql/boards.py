"""Reading leaderboards and statistics. Every query walks an index, and none replays a game."""

from typing import NamedTuple

from club.league.entries import HeadToHead, LeaderboardLine
from club.league.profiles import Metric
from club.servers.sql import STILL_HERE
from club.store.database import Database

_ON_BOARD = f"guild_id = ?1 AND scope = ?2 AND board = ?3 AND {STILL_HERE}"


class Board(NamedTuple):
    guild_id: int
    scope: int
    name: str


async def page(
    db: Database, board: Board, offset: int, limit: int, min_games: int = 0
) -> list[LeaderboardLine]:
    """Equal values share a place."""
    rows = await db.read(
        f"""SELECT player_id, name, value, games FROM (
                SELECT * FROM boards WHERE {_ON_BOARD} AND games >= ?6
                ORDER BY value DESC, player_id LIMIT ?4 OFFSET ?5)
            JOIN members USING (guild_id, player_id) ORDER BY value DESC, player_id""",
        *(*board, limit, offset, min_games),
    )
    entries: list[LeaderboardLine] = []
    for index, row in enumerate(rows, start=offset + 1):
        if entries:
            place = entries[-1].place if entries[-1].value == row["value"] else index
        else:
            place = await _place(db, board, row["value"]) if offset else 1
        entries.append(LeaderboardLine(place, *row))
    return entries


async def entry(db: Database, board: Board, player_id: int) -> LeaderboardLine | None:
    rows = await db.read(
        f"""SELECT player_id, name, value, games FROM boards JOIN members USING (guild_id, player_id)
            WHERE {_ON_BOARD} AND player_id = ?4""",
        *(*board, player_id),
    )
    return (
        LeaderboardLine(await _place(db, board, rows[0]["value"]), *rows[0])
        if rows
        else None
    )


async def _place(db: Database, board: Board, value: float) -> int:
    better = await db.value(
        f"SELECT count(*) FROM boards WHERE {_ON_BOARD} AND value > ?4", *board, value
    )
    return (better or 0) + 1


async def has_games(db: Database, guild_id: int, scope: int) -> bool:
    """Even if all who played them have left."""
    sql = "SELECT 1 FROM boards WHERE guild_id = ? AND scope = ? AND board = ? LIMIT 1"
    return bool(await db.read(sql, guild_id, scope, Metric.RATING))


async def formats(db: Database, guild_id: int) -> list[str]:
    return await db.column("SELECT format FROM formats WHERE guild_id = ?", guild_id)


async def rating_history(
    db: Database, guild_id: int, player_id: int, limit: int
) -> list[float]:
    """The latest ratings, oldest first."""
    rows = await db.read(
        """SELECT rating FROM participations WHERE guild_id = ? AND player_id = ? AND rating IS NOT NULL
           ORDER BY outcome_id DESC LIMIT ?""",
        *(guild_id, player_id, limit),
    )
    return [row[0] for row in reversed(rows)]


async def head_to_head(
    db: Database, guild_id: int, player_id: int, other_id: int
) -> HeadToHead:
    (row,) = await db.read(
        """SELECT total(mine.place < theirs.place), total(mine.place = theirs.place),
                  total(mine.place > theirs.place)
           FROM participations AS mine JOIN participations AS theirs USING (guild_id, outcome_id)
           WHERE guild_id = ? AND mine.player_id = ? AND theirs.player_id = ?""",
        *(guild_id, player_id, other_id),
    )
    return HeadToHead(*map(int, row))
