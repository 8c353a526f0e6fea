"""The SQL that exports and erases a player's part of the league, or purges a server."""

import json
from typing import Any

from club.hooks import NUMBERS_ONLY
from club.league.sql.outcomes import SUMMARY
from club.store.database import Database

ERASE = {
    "boards": """DELETE FROM boards
                 WHERE player_id = ?1
                     AND guild_id IN (SELECT guild_id
                                      FROM members
                                      WHERE player_id = ?1)""",
    "members": "DELETE FROM members WHERE player_id = ?1",
    # `NUMBERS_ONLY` erases nothing. These rows name nobody, and must stay because the
    # ratings of other players are worked out from them.
    "profiles": NUMBERS_ONLY,
    "participations": NUMBERS_ONLY,
    "voidings": NUMBERS_ONLY,
}
"""For each database table, the statement that erases player ?1 from it."""

_OWNED_BY_SEASON_IN_SERVER = (
    "kind = 'season' AND key IN (SELECT id FROM seasons WHERE guild_id = ?1)"
)
PURGE = [
    f"DELETE FROM messages WHERE {_OWNED_BY_SEASON_IN_SERVER}",
    f"""DELETE FROM timers
        WHERE {_OWNED_BY_SEASON_IN_SERVER}
            OR kind IN ('league', 'champion') AND key = ?1""",
    "DELETE FROM meta WHERE key = 'rebuild:' || ?1",
    "DELETE FROM profiles WHERE guild_id = ?1",
    "DELETE FROM boards WHERE guild_id = ?1",
    "DELETE FROM formats WHERE guild_id = ?1",
    "DELETE FROM members WHERE guild_id = ?1",
    "DELETE FROM seasons WHERE guild_id = ?1",
]
"""The statements that delete the league of server ?1."""


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """Return the player's name, statistics and results, in one server or in all."""
    memberships = await db.read(
        """SELECT guild_id, name
           FROM members
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id""",
        player_id,
        guild_id,
    )
    servers = [
        await _export_server(db, player_id, row["guild_id"], row["name"])
        for row in memberships
    ]
    return {"servers": servers}


async def _export_server(
    db: Database, player_id: int, guild_id: int, name: str
) -> dict[str, Any]:
    # A scope is the number of a set of games, such as a season's id.
    profiles = await db.read(
        "SELECT scope, profile FROM profiles WHERE guild_id = ? AND player_id = ?",
        guild_id,
        player_id,
    )
    results = await db.read(
        """SELECT place, rating, achievements
           FROM participations
           WHERE guild_id = ? AND player_id = ?""",
        guild_id,
        player_id,
    )
    voided_games = await db.value(
        """SELECT count(*)
           FROM voidings
           CROSS JOIN outcomes ON id = outcome_id
           WHERE guild_id = ? AND player_id = ?""",
        guild_id,
        player_id,
    )
    marked_games = await db.value(
        f"""SELECT count(*)
            FROM participations
            CROSS JOIN outcomes ON outcomes.id = outcome_id
            CROSS JOIN json_each({SUMMARY}, '$.returners')
            WHERE participations.guild_id = ? AND player_id = ?
                AND value = player_id""",
        guild_id,
        player_id,
    )
    return {
        "server": guild_id,
        "name": name,
        "statistics": {
            str(scope): _read_profile(profile) for scope, profile in profiles
        },
        "results": [dict(row) for row in results],
        "games_voided_together": voided_games,
        "games_marked_after_erasure": marked_games,
    }


def _read_profile(profile_json: str) -> dict[str, Any]:
    """Return a stored profile, without the ids of the player's opponents."""
    profile: dict[str, Any] = json.loads(profile_json)
    for by_opponent in ("balances", "duels"):
        profile[by_opponent] = sorted(profile.get(by_opponent, {}).values())
    return profile
