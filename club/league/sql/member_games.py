"""The SQL that counts and voids all of one player's games in a season.

`outcomes.voided_for` holds the player along with all of whose games one was voided.
"""

from club.store.database import Database, Statement

_THEIR_GAMES = """
    SELECT id
    FROM people
    CROSS JOIN outcomes USING (table_id)
    WHERE guild_id = ?1 AND player_id = ?2
        AND json_extract(iif(json_valid(summary), summary, '{}'), '$.season') = ?3
"""
"""A subquery for the outcomes of player ?2 in season ?3 of server ?1."""


async def count_games(
    db: Database, guild_id: int, player_id: int, season_id: int
) -> tuple[int, int]:
    """Return how many of the games count, and how many were voided together."""
    rows = await db.read(
        f"""SELECT count(*) FILTER (WHERE NOT void),
                   count(*) FILTER (WHERE voided_for = ?2)
            FROM outcomes
            WHERE id IN ({_THEIR_GAMES})""",
        guild_id,
        player_id,
        season_id,
    )
    counting, voided = rows[0]
    return counting, voided


def void_games(guild_id: int, player_id: int, season_id: int) -> Statement:
    return (
        f"""UPDATE outcomes SET void = 1, voided_for = ?2
            WHERE NOT void AND id IN ({_THEIR_GAMES})""",
        (guild_id, player_id, season_id),
    )


def restore_games(guild_id: int, player_id: int, season_id: int) -> Statement:
    return (
        f"""UPDATE outcomes SET void = 0, voided_for = NULL
            WHERE voided_for = ?2 AND id IN ({_THEIR_GAMES})""",
        (guild_id, player_id, season_id),
    )
