"""What can be asked of the league."""

from club.league.calendar import LeagueSettings, Season
from club.league.counting import count_some
from club.league.entries import Entry, Leaderboard, Participation, PastGame, Podium, Query, Stats
from club.league.profiles import ALL_GAMES, ALL_RATED, Metric
from club.league.sql import boards, outcomes, seasons
from club.league.sql.boards import Board
from club.league.summaries import format_of
from club.servers.settings import GuildSettings
from club.tables.service import Club
from club.tables.table import Table

PAGE = 10
SEASONS_LISTED = 24
RATINGS_SHOWN = 50
# Ties can put more than three on it.
ON_PODIUM, MOST_ON_PODIUM = 3, 10


async def current_season(club: Club, guild_id: int) -> Season | None:
    return await seasons.find(club.db, guild_id, club.clock())


async def leaderboard(
    club: Club, guild_id: int, user_id: int, metric: Metric, scope: int | None, page: int, game_format: str
) -> Leaderboard:
    db, (board, game_format, formats) = club.db, await _board(club, guild_id, metric, scope, game_format)
    entries = await boards.page(db, board, page * PAGE, PAGE + 1)
    return Leaderboard(
        Query(metric, board.scope, page, game_format),
        entries[:PAGE],
        has_more=len(entries) > PAGE,
        mine=await boards.entry(db, board, await club.player_id(user_id)),
        seasons=await seasons.recent(db, guild_id, SEASONS_LISTED),
        formats=formats,
        zone=(await GuildSettings.of(club, guild_id)).zone,
        recounting=await outcomes.is_behind(db, guild_id),
    )


async def whole_board(club: Club, guild_id: int, metric: Metric, scope: int | None) -> list[Entry]:
    return await boards.page(club.db, (await _board(club, guild_id, metric, scope))[0], 0, -1)


async def stats(club: Club, guild_id: int, user_id: int, rival_id: int | None) -> Stats:
    db, me, rival = club.db, await club.player_id(user_id), rival_id and await club.player_id(rival_id)
    profiles = await outcomes.profiles(db, guild_id, [(ALL_GAMES, me), (ALL_RATED, me)])
    ratings = await boards.rating_history(db, guild_id, me, RATINGS_SHOWN)
    versus = await boards.head_to_head(db, guild_id, me, rival) if rival else None
    return Stats(profiles[ALL_GAMES, me], profiles[ALL_RATED, me], ratings, versus)


async def awards(club: Club, table: Table) -> list[tuple[str, Participation]]:
    """By name, best first. There are none until the game has been counted."""
    earned = sorted(await outcomes.of_table(club.db, table.id), key=lambda each: each.place)
    return [(table.people[each.player_id].name, each) for each in earned]


async def past_games(
    club: Club, guild_id: int, player_id: int | None, offset: int, limit: int
) -> list[PastGame]:
    return await outcomes.history(club.db, guild_id, player_id, offset, limit)


async def podium(club: Club, season_id: int) -> Podium:
    season = await seasons.by_id(club.db, season_id)
    while await count_some(club, season.guild_id):
        pass  # Half-way through a rebuild, the boards would crown the wrong people.
    settings = await LeagueSettings.of(club, season.guild_id)
    board = Board(season.guild_id, season_id, Metric.RATING)
    top = await boards.page(club.db, board, 0, MOST_ON_PODIUM, settings.title_games)
    channel_id = settings.podium_channel or await outcomes.last_channel(club.db, season.guild_id)
    best, played = [each for each in top if each.place <= ON_PODIUM], await boards.page(club.db, board, 0, 1)
    return Podium(season, settings, best, channel_id if played else None)


async def last_language(club: Club, season: Season) -> str | None:
    """That of the last game in the season's server."""
    return await outcomes.last_language(club.db, season.guild_id)


async def _board(
    club: Club, guild_id: int, metric: Metric, scope: int | None, game_format: str = ""
) -> tuple[Board, str, list[str]]:
    """With no scope, this season if it has begun and else all time. Also its format, and all there are."""
    if scope is None:
        season = await current_season(club, guild_id)
        scope = season.id if season else ALL_RATED
    if game_format not in (formats := await boards.formats(club.db, guild_id)):
        usual = format_of((await GuildSettings.of(club, guild_id)).default_rules)
        game_format = usual if usual in formats or not formats else formats[0]
    return Board(guild_id, scope, metric.board(game_format)), game_format, formats
