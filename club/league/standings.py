"""What can be asked of the league."""

from collections.abc import Mapping

from club.club import Club
from club.league.calendar import LeagueSettings, Season
from club.league.counting import count_some
from club.league.entries import (
    Leaderboard,
    LeaderboardLine,
    Participation,
    Podium,
    Query,
    Stats,
)
from club.league.profiles import ALL_GAMES, ALL_RATED, Metric
from club.league.seasons import current_season
from club.league.sql import boards, members, outcomes, seasons
from club.league.sql.boards import Board
from club.league.summaries import format_of
from club.tables.table import Table

PAGE = 10
RATINGS_SHOWN = 50
# Ties can put more than three on it.
ON_PODIUM, MOST_ON_PODIUM = 3, 10


async def leaderboard(
    club: Club, guild_id: int, user_id: int, query: Query, size: int = PAGE
) -> Leaderboard:
    """A scope that the server does not have is this season, and such a format the usual one."""
    db, current = club.db, await current_season(club, guild_id)
    known, settings = (
        await seasons.all_of(db, guild_id),
        await LeagueSettings.of(club, guild_id),
    )
    season = next(
        (each for each in known if each.id == query.scope),
        None if query.scope == ALL_RATED else current,
    )
    query = query._replace(scope=season.id if season else ALL_RATED)
    if query.format not in (formats := await boards.formats(db, guild_id)):
        usual = format_of(settings.default_rules)
        query = query._replace(
            format=usual if usual in formats or not formats else formats[0]
        )
    board = Board(guild_id, query.scope, query.metric.board(query.format))
    entries = await boards.page(db, board, query.page * size, size + 1)
    mine = await boards.entry(db, board, await club.people.player_id(user_id))
    renamed = await _told_apart(club, guild_id, [*entries, mine] if mine else entries)
    return Leaderboard(
        query,
        [renamed[each.player_id] for each in entries[:size]],
        has_more=len(entries) > size,
        mine=renamed[mine.player_id] if mine else None,
        season=season,
        seasons=known,
        formats=formats,
        settings=settings,
        recounting=await outcomes.is_behind(db, guild_id),
        has_games=bool(entries) or await boards.has_games(db, guild_id, query.scope),
    )


async def all_seasons(club: Club, guild_id: int) -> list[Season]:
    """The current one first."""
    await current_season(club, guild_id)
    return await seasons.all_of(club.db, guild_id)


async def stats(club: Club, guild_id: int, user_id: int, rival_id: int | None) -> Stats:
    db = club.db
    me = await club.people.player_id(user_id)
    rival = rival_id and await club.people.player_id(rival_id)
    season = await current_season(club, guild_id)
    profiles = await outcomes.profiles(
        db, guild_id, [(scope, me) for scope in (ALL_GAMES, ALL_RATED, season.id)]
    )
    ratings = await boards.rating_history(db, guild_id, me, RATINGS_SHOWN)
    versus = await boards.head_to_head(db, guild_id, me, rival) if rival else None
    return Stats(
        profiles[ALL_GAMES, me],
        profiles[ALL_RATED, me],
        ratings,
        versus,
        season,
        profiles[season.id, me],
    )


async def board_names(
    club: Club, guild_id: int, names: Mapping[int, str]
) -> dict[int, str]:
    """By user id: those names, with the numbers that namesakes have on the boards."""
    player_ids = {user_id: await club.people.player_id(user_id) for user_id in names}
    known = {
        player_id: names[user_id]
        for user_id, player_id in player_ids.items()
        if player_id > 0
    }
    apart = await members.among_namesakes(club.db, guild_id, known)
    return {
        user_id: apart.get(player_id, names[user_id])
        for user_id, player_id in player_ids.items()
    }


async def awards(club: Club, table: Table) -> list[tuple[str, Participation]]:
    """By name, best first. There are none until the game has been counted."""
    earned = sorted(
        await outcomes.of_table(club.db, table.id), key=lambda each: each.place
    )
    return [(table.names[each.player_id], each) for each in earned]


async def podium(club: Club, season_id: int) -> Podium:
    season = await seasons.by_id(club.db, season_id)
    while await count_some(club, season.guild_id):
        pass  # Half-way through a rebuild, the boards would crown the wrong people.
    settings = await LeagueSettings.of(club, season.guild_id)
    board = Board(season.guild_id, season_id, Metric.RATING)
    top = await boards.page(club.db, board, 0, MOST_ON_PODIUM, settings.title_games)
    best = await _told_apart(
        club, season.guild_id, [each for each in top if each.place <= ON_PODIUM]
    )
    channel_ids = []
    if await boards.has_games(club.db, season.guild_id, season_id):
        channel_ids = await _channels_for_podium(club, season.guild_id, settings)
    return Podium(season, settings, [*best.values()], channel_ids)


async def _channels_for_podium(
    club: Club, guild_id: int, settings: LeagueSettings
) -> list[int]:
    of_games = await outcomes.latest_channels(club.db, guild_id)
    chosen = settings.podium_channel
    if chosen is None:
        return of_games
    return [chosen, *(channel_id for channel_id in of_games if channel_id != chosen)]


async def last_language(club: Club, season: Season) -> str | None:
    """That of the last game in the season's server."""
    return await outcomes.last_language(club.db, season.guild_id)


async def _told_apart(
    club: Club, guild_id: int, entries: list[LeaderboardLine]
) -> dict[int, LeaderboardLine]:
    names = await members.among_namesakes(
        club.db, guild_id, {each.player_id: each.name for each in entries}
    )
    return {
        each.player_id: each._replace(name=names[each.player_id]) for each in entries
    }
