"""What a server's managers can do: set up seasons, end one, and void a game.

A manager is a member who has Discord's Manage Server permission. The caller checks
first that the person is one.

Each action also makes the server's league timer due at once. That timer counts the
games and closes the seasons.
"""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from club.changes.commits import Write
from club.club import Club
from club.league import champion_role, titles
from club.league.calendar import LeagueSettings, Season, SeasonKind, plan_season
from club.league.seasons import find_current_season, find_or_open_season_at
from club.league.sql import boards as boards_sql
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import seasons as seasons_sql
from club.league.timer import timer_due_now
from club.refusals import Refused
from club.servers import sql as servers_sql
from club.servers.lock import server_lock


class LeagueReason(Enum):
    """The reasons for which a request about games or seasons is refused."""

    NO_SUCH_GAME = auto()
    SEASON_IS_OVER = auto()
    NO_SUCH_SEASON = auto()


async def set_up_seasons(club: Club, guild_id: int, **changes: Any) -> None:
    """Change fields of a server's `LeagueSettings`, and do what follows from that.

    A season that has begun keeps its name. It keeps its end too, unless the kind of
    season changes, which is the field `seasons`.
    """
    async with server_lock(club, guild_id):
        old_settings = await LeagueSettings.load(club, guild_id)
        now = club.clock()
        new_settings = replace(old_settings, **changes)

        writes: list[Write] = list(servers_sql.save(guild_id, **changes))
        if new_settings.champion_role != old_settings.champion_role:
            writes += await champion_role.writes_to_move_role(
                club, guild_id, new_settings.champion_role, old_settings.champions
            )

        # This comes before the commit, so that it still reads the old settings.
        season = await _find_or_open_current_season(club, guild_id, now)
        if season is not None and new_settings.seasons != old_settings.seasons:
            # Plan a season of the new kind as if the previous season had ended where
            # the current one began. The current season takes that plan's end.
            replanned = plan_season(new_settings, now, previous_end=season.began_at)
            writes.append(
                seasons_sql.set_end(season, new_settings.seasons, replanned.ends_at)
            )
        writes.append(timer_due_now(guild_id))
        await club.commit(writes)

        # The calendar gives a manual season no start, so it is opened straight away.
        if new_settings.seasons is SeasonKind.MANUAL:
            await find_or_open_season_at(club, guild_id, now)


async def _find_or_open_current_season(
    club: Club, guild_id: int, now: float
) -> Season | None:
    """Return the current season, first opening it by the old settings if need be.

    Return None if there is none and the server has never had a rated game.
    """
    season = await find_current_season(club, guild_id)
    if season is None and await seasons_sql.has_had_rated_game(club.db, guild_id):
        season = await find_or_open_season_at(club, guild_id, now)
    return season


async def is_worth_ending(club: Club, season: Season) -> bool:
    """Return whether the season has any rated game, counted or still running."""
    if await boards_sql.has_games(club.db, season.guild_id, season.id):
        return True
    return await seasons_sql.has_games_running(club.db, season)


async def end_season(club: Club, guild_id: int, season_id: int) -> None:
    """End the current season now, and open the next.

    Raise `Refused` if `season_id` is not the current season's. That keeps a second
    press of the button from ending the next season too.
    """
    async with server_lock(club, guild_id):
        season = await find_current_season(club, guild_id)
        now = club.clock()
        if season is None or season.id != season_id:
            raise Refused(LeagueReason.SEASON_IS_OVER)

        settings = await LeagueSettings.load(club, guild_id)
        next_season = plan_season(settings, now, previous_end=now)
        writes: list[Write] = [seasons_sql.set_end(season, season.kind, now)]
        writes += seasons_sql.add_season(guild_id, next_season)
        writes.append(timer_due_now(guild_id))
        await club.commit(writes)


async def is_void(club: Club, table_id: str) -> bool:
    return await outcomes_sql.is_void(club.db, table_id)


async def is_finished_game(club: Club, guild_id: int, table_id: str) -> bool:
    """Return whether the table is a game in this server's history."""
    return await outcomes_sql.is_in_server(club.db, guild_id, table_id)


async def set_void(club: Club, guild_id: int, table_id: str, void: bool) -> None:
    """Void a finished game or undo that, and have the server's games counted again."""
    async with server_lock(club, guild_id):
        if not await is_finished_game(club, guild_id, table_id):
            raise Refused(LeagueReason.NO_SUCH_GAME)
        writes: list[Write] = list(outcomes_sql.set_void(guild_id, table_id, void))
        summary = await outcomes_sql.load_summary(club.db, table_id)
        if summary and summary.season:
            writes += await titles.writes_for_voiding(club, summary.season)
        writes.append(timer_due_now(guild_id))
        await club.commit(writes)
