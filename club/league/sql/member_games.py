"""The SQL that counts and voids all of one player's games in a season.

A void game has a row in `voidings` for each player along with whose games it was
voided. It counts again only when it has no row left.
"""

from collections.abc import Iterator

from club.league.sql.outcomes import SUMMARY
from club.store.database import Database, Statement

_THEIR_GAMES = f"""
    SELECT id
    FROM people
    CROSS JOIN outcomes USING (table_id)
    WHERE guild_id = ?1 AND player_id = ?2
        AND json_extract({SUMMARY}, '$.season') = ?3
"""
"""A subquery for the outcomes of player ?2 in season ?3 of server ?1."""

_UPDATE_OUTCOMES = f"""
    UPDATE outcomes
    SET void = EXISTS (SELECT 1 FROM voidings WHERE outcome_id = outcomes.id)
    WHERE id IN ({_THEIR_GAMES})
"""


async def count_games(
    db: Database, guild_id: int, player_id: int, season_id: int
) -> tuple[int, int, int]:
    """Count a player's games: all, those that count, and those voided as theirs."""
    rows = await db.read(
        f"""SELECT count(*), count(*) FILTER (WHERE NOT void), count(outcome_id)
            FROM outcomes
            LEFT JOIN voidings ON outcome_id = id AND player_id = ?2
            WHERE id IN ({_THEIR_GAMES})""",
        guild_id,
        player_id,
        season_id,
    )
    total, counting, voided = rows[0]
    return total, counting, voided


def void_games(guild_id: int, player_id: int, season_id: int) -> Iterator[Statement]:
    parameters = (guild_id, player_id, season_id)
    yield (
        f"INSERT OR IGNORE INTO voidings SELECT id, ?2 FROM ({_THEIR_GAMES})",
        parameters,
    )
    yield _UPDATE_OUTCOMES, parameters


def restore_games(guild_id: int, player_id: int, season_id: int) -> Iterator[Statement]:
    parameters = (guild_id, player_id, season_id)
    yield (
        f"DELETE FROM voidings WHERE player_id = ?2 AND outcome_id IN ({_THEIR_GAMES})",
        parameters,
    )
    yield _UPDATE_OUTCOMES, parameters
