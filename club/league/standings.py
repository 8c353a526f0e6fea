"""The league's queries: leaderboards, a player's statistics and a season's podium.

A scope is the number of a set of games: a season's id, `ALL_RATED_SCOPE` or
`ALL_GAMES_SCOPE`. A format is a family of rules whose scores can be compared.
"""

from collections.abc import Mapping, Sequence

from club.club import Club
from club.league.calendar import TITLE_OPPONENTS, LeagueSettings, Season
from club.league.counting import count_batch
from club.league.entries import (
    Leaderboard,
    LeaderboardLine,
    LeaderboardQuery,
    Participation,
    Podium,
    Stats,
    TitleTerms,
    Walkover,
)
from club.league.judging import departure_of, judge
from club.league.profiles import ALL_GAMES_SCOPE, ALL_RATED_SCOPE, Metric, Profile
from club.league.seasons import current_season
from club.league.sql import boards as boards_sql
from club.league.sql import members as members_sql
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import profiles as profiles_sql
from club.league.sql import seasons as seasons_sql
from club.league.sql.boards import BoardKey
from club.league.summaries import format_of
from club.people.service import NO_PLAYER
from club.tables.table import Table

PAGE_SIZE = 10
RATINGS_SHOWN = 50
PODIUM_PLACES = 3
MAX_PEOPLE_ON_PODIUM = 10
"""Ties can put more people on a podium than it has places."""


async def load_leaderboard(
    club: Club,
    guild_id: int,
    user_id: int,
    query: LeaderboardQuery,
    size: int = PAGE_SIZE,
) -> Leaderboard:
    """Return a page of a leaderboard that has `size` lines, and the user's own line.

    If the server has no such scope, the current season is shown. If it has no such
    format, `_choose_format` picks another.
    """
    db = club.db
    this_season = await current_season(club, guild_id)
    seasons = await seasons_sql.load_seasons(db, guild_id)
    settings = await LeagueSettings.load(club, guild_id)
    formats = await boards_sql.load_formats(db, guild_id)

    season = _choose_season(query.scope, seasons, this_season)
    query = query._replace(
        scope=season.id if season else ALL_RATED_SCOPE,
        format=_choose_format(query.format, formats, settings),
    )
    board = BoardKey(guild_id, query.scope, query.metric.board_name(query.format))

    # One line beyond the page shows whether another page follows.
    offset = query.page * size
    lines = await boards_sql.load_page(db, board, offset=offset, limit=size + 1)
    player_id = await club.people.player_id(user_id)
    users_line = await boards_sql.find_line(db, board, player_id)

    lines_to_name = [*lines, users_line] if users_line else lines
    named_lines = await _tell_namesakes_apart(club, guild_id, lines_to_name)
    recounting = await outcomes_sql.has_counting_to_do(db, guild_id)
    # A page can be empty although there are games, as when their players have left.
    has_games = bool(lines) or await boards_sql.has_games(db, guild_id, query.scope)

    leaderboard = Leaderboard(
        query=query,
        entries=[named_lines[line.player_id] for line in lines[:size]],
        has_more=len(lines) > size,
        mine=named_lines[users_line.player_id] if users_line else None,
        season=season,
        seasons=seasons,
        formats=formats,
        settings=settings,
        recounting=recounting,
        has_games=has_games,
    )
    if season and query.metric is Metric.RATING:
        return await _with_way_to_title(club, leaderboard, season)
    return leaderboard


async def _find_title_terms(
    club: Club, season: Season, settings: LeagueSettings
) -> TitleTerms:
    """Return what a title takes. In a small season, meeting everybody is enough."""
    if not season.capped:
        return TitleTerms(settings.title_games, opponents=0)
    contestants = await profiles_sql.count_contestants(
        club.db, season.guild_id, season.id, at_most=TITLE_OPPONENTS + 1
    )
    # Somebody who has only forfeited games has met nobody, and never gets a title.
    return TitleTerms(settings.title_games, opponents=max(contestants - 1, 1))


async def _with_way_to_title(
    club: Club, board: Leaderboard, season: Season
) -> Leaderboard:
    """Add what the title takes, and what the reader has if that is not yet enough."""
    terms = await _find_title_terms(club, season, board.settings)
    board = board._replace(title_terms=terms)
    if board.mine is None:
        return board

    key = (season.id, board.mine.player_id)
    profiles = await profiles_sql.load_profiles(club.db, season.guild_id, [key])
    profile = profiles[key]
    games = profile.games_for_title(leave_out_repeats=terms.leaves_out_repeats)
    progress = TitleTerms(games, opponents=len(profile.balances))
    if progress.games >= terms.games and progress.opponents >= terms.opponents:
        return board
    return board._replace(my_progress=progress, my_repeats=profile.games - games)


def _choose_season(
    scope: int, seasons: list[Season], this_season: Season
) -> Season | None:
    """Return the season to show for a query's scope, or None for all time."""
    if scope == ALL_RATED_SCOPE:
        return None
    for season in seasons:
        if season.id == scope:
            return season
    return this_season


def _choose_format(asked_for: str, formats: list[str], settings: LeagueSettings) -> str:
    """Return the format to show, given those in which rated games have been played."""
    if asked_for in formats:
        return asked_for
    usual_format = format_of(settings.default_rules)
    if usual_format in formats or not formats:
        return usual_format
    return formats[0]


async def load_all_seasons(club: Club, guild_id: int) -> list[Season]:
    """Return a server's seasons, newest first. The current one is opened if need be."""
    await current_season(club, guild_id)
    return await seasons_sql.load_seasons(club.db, guild_id)


async def find_played_before(club: Club, season: Season) -> Season | None:
    """Return the latest season before this one that has a rated game, if any has."""
    for other in await seasons_sql.load_seasons(club.db, season.guild_id):
        if other.began_at >= season.began_at:
            continue
        if await boards_sql.has_games(club.db, season.guild_id, other.id):
            return other
    return None


async def load_stats(
    club: Club, guild_id: int, user_id: int, rival_id: int | None
) -> Stats:
    """Return a user's statistics, with their record against the user `rival_id`."""
    db = club.db
    player_id = await club.people.player_id(user_id)
    rival_player_id = await club.people.player_id(rival_id) if rival_id else None
    season = await current_season(club, guild_id)

    keys = [
        (scope, player_id) for scope in (ALL_GAMES_SCOPE, ALL_RATED_SCOPE, season.id)
    ]
    profiles = await profiles_sql.load_profiles(db, guild_id, keys)
    ratings = await boards_sql.load_ratings(db, guild_id, player_id, RATINGS_SHOWN)
    versus = None
    if rival_player_id is not None:
        versus = await boards_sql.load_head_to_head(
            db, guild_id, player_id, rival_player_id
        )
    return Stats(
        all_games=profiles[ALL_GAMES_SCOPE, player_id],
        rated=profiles[ALL_RATED_SCOPE, player_id],
        ratings=ratings,
        versus=versus,
        season=season,
        in_season=profiles[season.id, player_id],
    )


async def load_board_names(
    club: Club, guild_id: int, names: Mapping[int, str]
) -> dict[int, str]:
    """Return these names by user id, with namesakes numbered as on the boards."""
    player_ids = {user_id: await club.people.player_id(user_id) for user_id in names}
    names_by_player = {
        player_id: names[user_id]
        for user_id, player_id in player_ids.items()
        if player_id != NO_PLAYER
    }
    distinct_names = await members_sql.tell_apart(club.db, guild_id, names_by_player)
    return {
        user_id: distinct_names.get(player_id, names[user_id])
        for user_id, player_id in player_ids.items()
    }


async def load_awards(club: Club, table: Table) -> list[tuple[str, Participation]]:
    """Return each player's name and what a game has brought them, best place first.

    The list is empty until the game has been counted.
    """
    participations = await outcomes_sql.load_participations(club.db, table.id)
    participations.sort(key=lambda participation: participation.place)
    return [
        (table.names[participation.player_id], participation)
        for participation in participations
    ]


async def find_walkover(club: Club, table: Table) -> Walkover | None:
    """Return the person for whom a counted game was a walkover, if it was one."""
    summary = await outcomes_sql.load_summary(club.db, table.id)
    if summary is None:
        return None
    leavers = [performance for performance in summary.people if performance.forfeited]
    all_left_early = all(departure_of(summary, leaver).early for leaver in leavers)
    for judgement in judge(summary):
        if judgement.is_walkover:
            name = table.names[judgement.performance.player_id]
            return Walkover(name, all_left_early)
    return None


async def load_all_time_ratings(
    club: Club, guild_id: int, player_ids: Sequence[int]
) -> dict[int, Profile]:
    """Return the all-time profile of each of these players who has a rating."""
    keys = [(ALL_RATED_SCOPE, player_id) for player_id in player_ids]
    profiles = await profiles_sql.load_profiles(club.db, guild_id, keys)
    return {
        player_id: profile
        for (_scope, player_id), profile in profiles.items()
        if profile.games
    }


async def load_podium(club: Club, season_id: int) -> Podium:
    """Return a season's podium, after counting any games that are waiting."""
    season = await seasons_sql.load_season(club.db, season_id)
    guild_id = season.guild_id
    # While games are still being counted, the boards may show the wrong winners.
    may_have_more_to_count = True
    while may_have_more_to_count:
        may_have_more_to_count = await count_batch(club, guild_id)

    settings = await LeagueSettings.load(club, guild_id)
    terms = await _find_title_terms(club, season, settings)
    top_lines = await boards_sql.load_page(
        club.db,
        BoardKey(guild_id, season_id, Metric.RATING),
        offset=0,
        limit=MAX_PEOPLE_ON_PODIUM,
        terms=terms,
    )
    podium_lines = [line for line in top_lines if line.place <= PODIUM_PLACES]
    named_lines = await _tell_namesakes_apart(club, guild_id, podium_lines)

    channel_ids = []
    if await boards_sql.has_games(club.db, guild_id, season_id):
        channel_ids = await _list_podium_channels(club, guild_id, settings)
    return Podium(season, settings, terms, list(named_lines.values()), channel_ids)


async def _list_podium_channels(
    club: Club, guild_id: int, settings: LeagueSettings
) -> list[int]:
    """Return the channel that a manager chose, and then those of the latest games."""
    game_channels = await outcomes_sql.find_latest_channels(club.db, guild_id)
    chosen = settings.podium_channel
    if chosen is None:
        return game_channels
    others = [channel_id for channel_id in game_channels if channel_id != chosen]
    return [chosen] + others


async def find_last_language(club: Club, season: Season) -> str | None:
    """Return the language of the latest game in the season's server, if it has one."""
    return await outcomes_sql.find_latest_language(club.db, season.guild_id)


async def _tell_namesakes_apart(
    club: Club, guild_id: int, lines: list[LeaderboardLine]
) -> dict[int, LeaderboardLine]:
    """Return the lines by player id, each with a name that is unique in the server."""
    names = {line.player_id: line.name for line in lines}
    distinct_names = await members_sql.tell_apart(club.db, guild_id, names)
    return {
        line.player_id: line._replace(name=distinct_names[line.player_id])
        for line in lines
    }
