"""What the league has of one player or server: reading it out, and deleting it."""

import json
from typing import Any

from club.hooks import NUMBERS_ONLY
from club.store.database import Database

ERASE = {
    "boards": """DELETE FROM boards WHERE player_id = ?1
                 AND guild_id IN (SELECT guild_id FROM members WHERE player_id = ?1)""",
    "members": "DELETE FROM members WHERE player_id = ?1",
    # The others' ratings are worked out from these.
    "profiles": NUMBERS_ONLY,
    "participations": NUMBERS_ONLY,
}
_OF_SEASONS = "kind = 'season' AND key IN (SELECT id FROM seasons WHERE guild_id = ?1)"
PURGE = [
    f"DELETE FROM messages WHERE {_OF_SEASONS}",
    f"DELETE FROM timers WHERE {_OF_SEASONS} OR kind IN ('league', 'champion') AND key = ?1",
    "DELETE FROM meta WHERE key = 'rebuild:' || ?1",
    *(
        f"DELETE FROM {name} WHERE guild_id = ?1"
        for name in ("profiles", "boards", "formats", "members", "seasons")
    ),
]


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    names = await db.read(
        "SELECT guild_id, name FROM members WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id",
        *(player_id, guild_id),
    )
    servers = []
    for server, name in names:
        where = "WHERE guild_id = ? AND player_id = ?"
        profiles = await db.read(
            f"SELECT scope, profile FROM profiles {where}", server, player_id
        )
        results = await db.read(
            f"SELECT place, rating, achievements FROM participations {where}",
            server,
            player_id,
        )
        statistics = {str(scope): json.loads(profile) for scope, profile in profiles}
        servers.append(
            {
                "server": server,
                "name": name,
                "statistics": statistics,
                "results": [*map(dict, results)],
            }
        )
    return {"servers": servers}
