"""What is stored about a player, read out for them."""

from typing import Any

from club.people import sql as players
from club.privacy import my_games, sql
from club.tables.service import Club


async def count_tables(club: Club, user_id: int, guild_id: int | None) -> int | None:
    """None for someone of whom nothing is stored."""
    player = await players.find(club.db, user_id)
    return await sql.count_tables(club.db, player.id, guild_id) if player else None


async def export(club: Club, user_id: int, guild_id: int | None) -> dict[str, Any]:
    """For one server, or for all. Empty for someone of whom nothing is stored."""
    if not (player := await players.find(club.db, user_id)):
        return {}
    stored: dict[str, Any] = {"discord_id": str(user_id), "settings": player.preferences}
    stored["tables"] = await my_games.export(club, player.id, guild_id)
    for read_out in club.hooks.exported:
        stored |= await read_out(club.db, player.id, guild_id)
    return stored
