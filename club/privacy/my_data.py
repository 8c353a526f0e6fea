"""The export of everything that is stored about a player.

A `guild_id` limits the export to one server, and None stands for all servers.
"""

from collections.abc import AsyncIterator

from club.club import Club
from club.people import sql as people_sql
from club.privacy import json_pieces, my_games, sql


async def count_tables(club: Club, user_id: int, guild_id: int | None) -> int | None:
    """Return how many tables name the user, or None if nothing is stored about them."""
    player = await people_sql.find(club.db, user_id)
    if player is None:
        return None
    return await sql.count_tables(club.db, player.id, guild_id)


def export(club: Club, user_id: int, guild_id: int | None) -> AsyncIterator[bytes]:
    """Yield the user's data as pieces of a JSON object, which may be empty."""
    return json_pieces.encode_object(_export_fields(club, user_id, guild_id))


async def _export_fields(
    club: Club, user_id: int, guild_id: int | None
) -> AsyncIterator[tuple[str, object]]:
    player = await people_sql.find(club.db, user_id)
    if player is None:
        return
    yield "discord_id", str(user_id)
    yield "settings", player.preferences
    yield "tables", my_games.export_games(club, player.id, guild_id)

    for export_feature in club.hooks.exported:
        feature_fields = await export_feature(club.db, player.id, guild_id)
        for name, value in feature_fields.items():
            yield name, value
