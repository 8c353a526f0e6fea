"""Leaderboards and statistics."""

from functools import partial
from hashlib import sha256

import discord

from club.club import Club
from club.league import standings
from club.league.entries import Leaderboard, Query
from club.league.profiles import THIS_SEASON, Metric
from club.tables.table import Table
from cogs.core import permissions, sharing
from cogs.core.commands import Typed
from cogs.core.hosting import public_language
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.i18n import speaking
from cogs.league import routes
from cogs.league.scopes import scope_of
from cogs.league.screens import boards, stats
from cogs.ui.names import name_of
from cogs.ui.parts import Part


async def leaderboard_command(
    tap: Tap,
    by: Metric = Metric.RATING,
    all_time: bool = False,
    season: Typed | None = None,
) -> None:
    await leaderboard(tap, by, await scope_of(tap, season, all_time))


@routes.board.handler
async def leaderboard(
    tap: Tap,
    metric: Metric,
    scope: int = THIS_SEASON,
    page: int = 0,
    game_format: str = "",
) -> None:
    shown = await _look_up(tap, Query(metric, scope, page, game_format))
    await tap.answer.edit_or_send(boards.leaderboard(shown))


@routes.share_board.handler
async def share(
    tap: Tap, metric: Metric, scope: int, page: int, game_format: str
) -> None:
    """Each board is posted once in a channel, and again when its figures have changed."""
    shown = await _look_up(tap, Query(metric, scope, page, game_format))
    if not shown.entries:
        await tap.answer.edit_or_send(boards.leaderboard(shown))
        return
    with speaking(await public_language(tap, tap.interaction.locale)):
        public = boards.shared(shown, name_of(tap.interaction.user))
    figures = sha256(
        str([each._replace(name="") for each in shown.entries]).encode()
    ).hexdigest()
    await sharing.share(
        tap, f"{tap.channel_id}:{routes.board(*shown.query)}", public, figures
    )


async def _look_up(tap: Tap, query: Query) -> Leaderboard:
    if query.page < 0:
        raise Malformed
    return await standings.leaderboard(
        tap.club, tap.guild_id, tap.caller.user_id, query
    )


async def show_stats(
    tap: Tap, player: discord.User | None = None, versus: discord.User | None = None
) -> None:
    user = player or tap.interaction.user
    shown = await standings.stats(
        tap.club, tap.guild_id, user.id, versus.id if versus else None
    )
    asked_about = {each.id: name_of(each) for each in (user, versus) if each}
    names = await standings.board_names(tap.club, tap.guild_id, asked_about)
    can_see = partial(permissions.can_see, tap.interaction)
    honours = [
        await each(tap.guild_id, user.id, can_see)
        for each in tap.services.slots.honours
    ]
    await tap.answer.send_private(
        stats.stats(names[user.id], shown, names[versus.id] if versus else "", honours)
    )


async def awards(club: Club, table: Table) -> list[Part]:
    return stats.awards(await standings.awards(club, table))
