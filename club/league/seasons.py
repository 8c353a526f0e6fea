"""Finding the season that a moment belongs to, and opening it if it does not exist."""

from club.club import Club
from club.league.calendar import LeagueSettings, Season, SeasonKind, plan_season
from club.league.sql import seasons as seasons_sql
from club.league.timer import timer_due_now
from club.servers.lock import server_lock


async def current_season(club: Club, guild_id: int) -> Season:
    """Return the server's current season, and open it if nothing has needed it yet."""
    season = await find_current_season(club, guild_id)
    if season is not None:
        return season
    async with server_lock(club, guild_id):
        return await find_or_open_season_at(club, guild_id, club.clock())


async def find_current_season(club: Club, guild_id: int) -> Season | None:
    """Return the server's current season, or None if nothing has needed it yet."""
    now = club.clock()
    seasons = await seasons_sql.load_seasons(club.db, guild_id)
    return _find_season_at(seasons, now)


async def find_or_open_season_at(club: Club, guild_id: int, moment: float) -> Season:
    """Return the season in which a game that began at this moment counts.

    A new season covers its month or quarter, except for any part that belongs to the
    season before or after it. The caller holds the server's lock.
    """
    while True:
        seasons = await seasons_sql.load_seasons(club.db, guild_id)
        season = _find_season_at(seasons, moment)
        if season is not None:
            return season

        settings = await LeagueSettings.load(club, guild_id)
        new_kind = settings.seasons
        next_season = _find_first_season_after(seasons, moment)
        # Where seasons are manual, none is added in front of an existing one. A game
        # that began outside every season then counts in the next.
        if next_season and SeasonKind.MANUAL in (new_kind, next_season.kind):
            return next_season

        previous_end = _find_last_end_before(seasons, moment)
        new_season = plan_season(settings, moment, previous_end)
        if next_season and new_season.ends_at:
            ends_at = min(new_season.ends_at, next_season.began_at)
            new_season = new_season._replace(ends_at=ends_at)
        inserts = seasons_sql.add_season(guild_id, new_season)
        await club.commit([*inserts, timer_due_now(guild_id)])
        # The next pass of the loop loads the new season, with its id and its name.


def _find_season_at(seasons: list[Season], moment: float) -> Season | None:
    for season in seasons:
        if season.contains(moment):
            return season
    return None


def _find_first_season_after(
    newest_first: list[Season], moment: float
) -> Season | None:
    for season in reversed(newest_first):
        if season.began_at > moment:
            return season
    return None


def _find_last_end_before(seasons: list[Season], moment: float) -> float:
    """Return the latest end of a season up to the moment, or 0 if none had ended."""
    ends = [season.ends_at for season in seasons if season.ends_at]
    return max((end for end in ends if end <= moment), default=0)
