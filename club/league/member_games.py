"""Voiding all of one member's games in a season, and undoing that.

The games are void for everybody who played in them. The caller checks first that the
person who asks is a manager.
"""

from typing import NamedTuple

from club.changes.commits import Write
from club.club import Club
from club.league import titles
from club.league.calendar import Season
from club.league.management import LeagueReason
from club.league.sql import member_games as member_games_sql
from club.league.sql import outcomes as outcomes_sql
from club.league.standings import load_all_seasons
from club.league.timer import timer_due_now
from club.refusals import Refused
from club.servers.lock import server_lock


class MemberGames(NamedTuple):
    """One member's finished games in one season."""

    season: Season
    seasons: list[Season]
    """All of the server's seasons, newest first."""
    total: int
    counting: int
    voided: int
    """How many were voided as this member's. Others can be void for other reasons."""

    @property
    def voidable(self) -> int:
        return self.total - self.voided


async def load_member_games(
    club: Club, guild_id: int, user_id: int, season_id: int | None = None
) -> MemberGames:
    """Return a member's games in a season, by default the current one.

    Raise `Refused` if the server has no such season.
    """
    seasons = await load_all_seasons(club, guild_id)
    matches = [season for season in seasons if season_id in (None, season.id)]
    if not matches:
        raise Refused(LeagueReason.NO_SUCH_SEASON, str(season_id))
    season = matches[0]

    player_id = await club.people.player_id(user_id)
    total, counting, voided = await member_games_sql.count_games(
        club.db, guild_id, player_id, season.id
    )
    return MemberGames(season, seasons, total, counting, voided)


async def set_void(
    club: Club, guild_id: int, user_id: int, season_id: int, void: bool
) -> None:
    """Void a member's games in a season, or restore those that were voided that way.

    A game that is also void for another reason stays void after the undo.
    """
    games = await load_member_games(club, guild_id, user_id, season_id)
    games_to_change = games.voidable if void else games.voided
    if not games_to_change:
        return

    player_id = await club.people.player_id(user_id)
    change = member_games_sql.void_games if void else member_games_sql.restore_games
    async with server_lock(club, guild_id):
        writes: list[Write] = [
            *change(guild_id, player_id, season_id),
            outcomes_sql.request_rebuild(guild_id),
            timer_due_now(guild_id),
        ]
        writes += await titles.writes_for_voiding(club, season_id)
        await club.commit(writes)
