"""What is stored about a player, read out for them."""

from collections.abc import AsyncIterator

from club.club import Club
from club.people import sql as players
from club.privacy import json_pieces, my_games, sql


async def count_tables(club: Club, user_id: int, guild_id: int | None) -> int | None:
    """None for someone of whom nothing is stored."""
    player = await players.find(club.db, user_id)
    return await sql.count_tables(club.db, player.id, guild_id) if player else None


def export(club: Club, user_id: int, guild_id: int | None) -> AsyncIterator[bytes]:
    """Yield the pieces of a JSON object, for one server or for all. It is empty if nothing is stored."""
    return json_pieces.of_object(_fields(club, user_id, guild_id))


async def _fields(
    club: Club, user_id: int, guild_id: int | None
) -> AsyncIterator[tuple[str, object]]:
    player = await players.find(club.db, user_id)
    if player is None:
        return
    yield "discord_id", str(user_id)
    yield "settings", player.preferences
    yield "tables", my_games.export(club, player.id, guild_id)
    for read_out in club.hooks.exported:
        of_feature = await read_out(club.db, player.id, guild_id)
        for name, value in of_feature.items():
            yield name, value
