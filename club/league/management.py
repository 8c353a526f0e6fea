"""What a server's managers can change. The caller has checked that they are managers."""

from dataclasses import replace
from typing import Any

from club.league.calendar import period
from club.league.sql import outcomes, seasons
from club.league.upkeep import LEAGUE_LOCK
from club.refusals import Reason, Refused
from club.servers import sql as guilds
from club.servers.settings import GuildSettings
from club.tables.service import Club
from club.tables.status import Status


async def configure(club: Club, guild_id: int, **changes: Any) -> GuildSettings:
    """Open lobbies take on the new terms for rating, and the current season its new end."""
    async with club.lock(LEAGUE_LOCK):
        old = await guilds.settings(club.db, guild_id)
        new = replace(old, **changes)
        await guilds.save(club.db, guild_id, new)
        season = await seasons.find(club.db, guild_id, club.clock())
        if season and (new.seasons, new.zone) != (old.seasons, old.zone):
            span = period(new.seasons, new.zone, club.clock())
            await seasons.set_end(club.db, season, new.seasons, span.end if span else None)
    for table in await club.tables_in(guild_id) if new.policy != old.policy else ():
        if table.status is Status.LOBBY:
            await club.change(table.id, lambda change: setattr(change.table, "policy", new.policy))
    return new


async def end_season(club: Club, guild_id: int, season_id: int) -> None:
    """Names the season, so that a second tap cannot end the next one."""
    async with club.lock(LEAGUE_LOCK):
        season = await seasons.find(club.db, guild_id, club.clock())
        if not season or season.id != season_id:
            raise Refused(Reason.SEASON_IS_OVER)
        await seasons.set_end(club.db, season, season.kind, club.clock())


async def set_void(club: Club, guild_id: int, table_id: str, void: bool) -> None:
    async with club.lock(LEAGUE_LOCK):
        if await outcomes.is_void(club.db, guild_id, table_id) is None:
            raise Refused(Reason.NO_SUCH_GAME)
        await outcomes.ask_for_rebuild(club.db, guild_id, table_id, void)
