"""What a server's managers can change. The caller has checked that they are managers."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from club.league import upkeep
from club.league.calendar import LeagueSettings, period
from club.league.sql import outcomes, seasons
from club.league.standings import current_season
from club.refusals import Refused
from club.servers import sql as servers
from club.tables.service import Club


class LeagueReason(Enum):
    NO_SUCH_GAME = auto()
    SEASON_IS_OVER = auto()


async def set_up_seasons(club: Club, guild_id: int, **changes: Any) -> None:
    """The current season takes on its new end."""
    async with club.records:
        old = await LeagueSettings.of(club, guild_id)
        new, writes = replace(old, **changes), [*servers.save(guild_id, **changes)]
        season = await current_season(club, guild_id)
        if season and (new.seasons, new.zone) != (old.seasons, old.zone):
            span = period(new.seasons, new.zone, club.clock())
            writes.append(seasons.set_end(season, new.seasons, span.end if span else None))
        await club.commit([*writes, upkeep.soon(guild_id)])


async def end_season(club: Club, guild_id: int, season_id: int) -> None:
    """Names the season, so that a second tap cannot end the next one."""
    async with club.records:
        season = await current_season(club, guild_id)
        if not season or season.id != season_id:
            raise Refused(LeagueReason.SEASON_IS_OVER)
        await club.commit([seasons.set_end(season, season.kind, club.clock()), upkeep.soon(guild_id)])


async def is_finished_game(club: Club, guild_id: int, table_id: str) -> bool:
    return await outcomes.exists(club.db, guild_id, table_id)


async def set_void(club: Club, guild_id: int, table_id: str, void: bool) -> None:
    async with club.records:
        if not await is_finished_game(club, guild_id, table_id):
            raise Refused(LeagueReason.NO_SUCH_GAME)
        await club.commit([*outcomes.set_void(guild_id, table_id, void), upkeep.soon(guild_id)])
