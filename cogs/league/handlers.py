"""Leaderboards and statistics."""

import discord

from club.league.profiles import ALL_GAMES, ALL_RATED, Metric
from club.league.sql import boards, outcomes, seasons
from club.league.sql.boards import Board
from club.league.summaries import format_of
from club.people import sql as players
from club.servers import sql as guilds
from cogs.core.router import Malformed, route
from cogs.core.tap import Tap
from cogs.league.screens import boards as screens
from cogs.league.screens.stats import Stats, stats
from cogs.ui.controls import MAX_OPTIONS

RATINGS_SHOWN = 50
User = discord.User | discord.Member


async def resolve(
    tap: Tap, metric: Metric, scope: int | None, game_format: str = ""
) -> tuple[Board, str, list[str]]:
    """With no scope, this season if it has begun and else all time. Also the format, and all there are."""
    db, guild_id = tap.club.db, tap.guild_id
    if scope is None:
        current = await seasons.find(db, guild_id, tap.club.clock())
        scope = current.id if current else ALL_RATED
    formats = await boards.formats(db, guild_id)
    if game_format not in formats:
        usual = format_of((await guilds.settings(db, guild_id)).default_rules)
        game_format = usual if usual in formats or not formats else formats[0]
    return Board(guild_id, scope, metric.board(game_format)), game_format, formats


@route("board")
async def leaderboard(
    tap: Tap, metric: Metric, scope: int | None = None, page: int = 0, game_format: str = ""
) -> None:
    if page < 0:
        raise Malformed
    db, size = tap.club.db, screens.PAGE
    board, game_format, formats = await resolve(tap, metric, scope, game_format)
    entries = await boards.page(db, board, page * size, size + 1)
    player = await players.find(db, tap.caller.user_id)
    shown = screens.Leaderboard(
        screens.Query(metric, board.scope, page, game_format),
        entries[:size],
        has_more=len(entries) > size,
        mine=await boards.entry(db, board, player.id) if player else None,
        seasons=await seasons.recent(db, board.guild_id, MAX_OPTIONS - 1),
        formats=formats,
        zone=(await guilds.settings(db, board.guild_id)).zone,
        recounting=bool(await outcomes.uncounted(db, board.guild_id, 1)),
    )
    await tap.update(screens.leaderboard(shown))


async def show_stats(tap: Tap, user: User | None, rival: User | None) -> None:
    db, guild_id, user = tap.club.db, tap.guild_id, user or tap.interaction.user
    player_id, versus = await player_id_of(tap, user), None
    profiles = await outcomes.profiles(db, guild_id, [(ALL_GAMES, player_id), (ALL_RATED, player_id)])
    if rival:
        versus = (
            rival.display_name,
            await boards.head_to_head(db, guild_id, player_id, await player_id_of(tap, rival)),
        )
    ratings = await boards.rating_history(db, guild_id, player_id, RATINGS_SHOWN)
    shown = Stats(
        user.display_name, profiles[ALL_GAMES, player_id], profiles[ALL_RATED, player_id], ratings, versus
    )
    await tap.reply(stats(shown))


async def player_id_of(tap: Tap, user: User) -> int:
    """An id that matches nothing for someone who has never played, so that looking stores nothing."""
    player = await players.find(tap.club.db, user.id)
    return player.id if player else -1
