"""Leaderboards and statistics."""

import discord

from club.league import standings
from club.league.profiles import ALL_RATED, Metric
from club.tables.service import Club
from club.tables.table import Table
from cogs.core.tap import Tap
from cogs.core.verbs import Malformed
from cogs.league import verbs
from cogs.league.screens import boards, stats
from cogs.ui.parts import Part


async def leaderboard_command(tap: Tap, by: Metric = Metric.RATING, all_time: bool = False) -> None:
    await (leaderboard(tap, by, ALL_RATED) if all_time else leaderboard(tap, by))


@verbs.board.handler
async def leaderboard(
    tap: Tap, metric: Metric, scope: int | None = None, page: int = 0, game_format: str = ""
) -> None:
    if page < 0:
        raise Malformed
    shown = await standings.leaderboard(
        tap.club, tap.guild_id, tap.caller.user_id, metric, scope, page, game_format
    )
    await tap.update(boards.leaderboard(shown))


async def show_stats(
    tap: Tap, player: discord.User | None = None, versus: discord.User | None = None
) -> None:
    user = player or tap.interaction.user
    shown = await standings.stats(tap.club, tap.guild_id, user.id, versus.id if versus else None)
    await tap.reply(stats.stats(user.display_name, shown, versus.display_name if versus else ""))


async def awards(club: Club, table: Table) -> list[Part]:
    return stats.awards(await standings.awards(club, table))
