"""The season that a moment belongs to. It is opened if it does not exist yet."""

from club.club import Club
from club.league.calendar import LeagueSettings, Season, SeasonKind, opening
from club.league.sql import seasons
from club.league.timer import soon
from club.servers.lock import server_lock


async def current_season(club: Club, guild_id: int) -> Season:
    if season := await begun_season(club, guild_id):
        return season
    async with server_lock(club, guild_id):
        return await season_at(club, guild_id, club.clock())


async def begun_season(club: Club, guild_id: int) -> Season | None:
    """The current one, unless nothing has needed it yet."""
    now = club.clock()
    return next(
        (each for each in await seasons.all_of(club.db, guild_id) if each.holds(now)),
        None,
    )


async def season_at(club: Club, guild_id: int, moment: float) -> Season:
    """The caller holds the server's lock. A new season fills its period, less what its neighbours have."""
    while True:
        known = await seasons.all_of(club.db, guild_id)
        if season := next((each for each in known if each.holds(moment)), None):
            return season
        settings = await LeagueSettings.of(club, guild_id)
        later = next((each for each in reversed(known) if each.began_at > moment), None)
        # Only a manager opens a manual season, so a game from before the first counts in that.
        if later and SeasonKind.MANUAL in (settings.seasons, later.kind):
            return later
        previous_end = max(
            (each.ends_at for each in known if each.ends_at and each.ends_at <= moment),
            default=0,
        )
        new = opening(settings, moment, previous_end)
        if later and new.ends_at:
            new = new._replace(ends_at=min(new.ends_at, later.began_at))
        await club.commit([*seasons.add(guild_id, new), soon(guild_id)])
