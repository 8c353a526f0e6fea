"""What a server's managers can change. The caller has checked that they are managers."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from club.changes.commits import Write
from club.club import Club
from club.league import champion_role, titles
from club.league.calendar import LeagueSettings, Season, SeasonKind, opening
from club.league.seasons import begun_season, season_at
from club.league.sql import boards, outcomes, seasons
from club.league.timer import soon
from club.refusals import Refused
from club.servers import sql as servers
from club.servers.lock import server_lock


class LeagueReason(Enum):
    NO_SUCH_GAME = auto()
    SEASON_IS_OVER = auto()
    NO_SUCH_SEASON = auto()


async def set_up_seasons(club: Club, guild_id: int, **changes: Any) -> None:
    """A season that has begun keeps its name. It keeps its end too, unless its length is what changes."""
    async with server_lock(club, guild_id):
        old, now = await LeagueSettings.of(club, guild_id), club.clock()
        new = replace(old, **changes)
        writes: list[Write] = [*servers.save(guild_id, **changes)]
        if new.champion_role != old.champion_role:
            writes += await champion_role.writes_to_move(
                club, guild_id, new.champion_role, old.champions
            )
        season = await begun_season(club, guild_id)
        if not season and await seasons.has_ever_played(club.db, guild_id):
            season = await season_at(club, guild_id, now)
        if season and new.seasons != old.seasons:
            writes.append(
                seasons.set_end(
                    season, new.seasons, opening(new, now, season.began_at).ends_at
                )
            )
        await club.commit([*writes, soon(guild_id)])
        if new.seasons is SeasonKind.MANUAL:
            await season_at(club, guild_id, now)


async def is_worth_ending(club: Club, season: Season) -> bool:
    played = await boards.has_games(club.db, season.guild_id, season.id)
    return played or await seasons.has_games_running(club.db, season)


async def end_season(club: Club, guild_id: int, season_id: int) -> None:
    """Names the season, so that a second tap cannot end the next one, which opens at once."""
    async with server_lock(club, guild_id):
        season, now = await begun_season(club, guild_id), club.clock()
        if not season or season.id != season_id:
            raise Refused(LeagueReason.SEASON_IS_OVER)
        following = seasons.add(
            guild_id, opening(await LeagueSettings.of(club, guild_id), now, now)
        )
        await club.commit(
            [seasons.set_end(season, season.kind, now), *following, soon(guild_id)]
        )


async def is_void(club: Club, table_id: str) -> bool:
    return await outcomes.is_void(club.db, table_id)


async def is_finished_game(club: Club, guild_id: int, table_id: str) -> bool:
    return await outcomes.exists(club.db, guild_id, table_id)


async def set_void(club: Club, guild_id: int, table_id: str, void: bool) -> None:
    async with server_lock(club, guild_id):
        if not await is_finished_game(club, guild_id, table_id):
            raise Refused(LeagueReason.NO_SUCH_GAME)
        corrections = await titles.writes_for_voiding(club, table_id)
        await club.commit(
            [*outcomes.set_void(guild_id, table_id, void), *corrections, soon(guild_id)]
        )
