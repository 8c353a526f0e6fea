"""A manager voids all of one member's games in a season, or undoes that.

Reading `tap.managed_guild_id` refuses anyone who is not a manager.
"""

from club.club import Club
from club.league import member_games
from cogs.core.routes import DiscordId
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.screens import member_games as screens
from cogs.ui.parts import Part


async def member_tool(club: Club, guild_id: int, user_id: int) -> list[Part]:
    """Return the league's part of the managers' screen about a member."""
    games = await member_games.load_member_games(club, guild_id, user_id)
    return [screens.member_tool(DiscordId(user_id), games)]


@routes.member_games.handler
async def show_member_games(tap: Tap, user_id: DiscordId, season_id: int) -> None:
    games = await member_games.load_member_games(
        tap.club, tap.managed_guild_id, user_id, season_id
    )
    await tap.answer.edit_or_send(screens.member_games(user_id, games))


@routes.void_member_games.handler
async def set_void(tap: Tap, user_id: DiscordId, season_id: int, is_void: int) -> None:
    await member_games.set_void(
        tap.club, tap.managed_guild_id, user_id, season_id, void=bool(is_void)
    )
    await show_member_games(tap, user_id, season_id)
