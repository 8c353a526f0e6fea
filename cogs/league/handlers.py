"""The handlers that show and share leaderboards, and show a player's statistics.

A leaderboard's scope is the period that it covers: a season's id, or a constant for the
current season or for all time. Its metric is what it ranks by. Scores are compared only
within one format of game, which is a code for the edition, scoring and schedule.
"""

from functools import partial
from hashlib import sha256

import discord

from club.club import Club
from club.league import standings
from club.league.entries import Leaderboard, LeaderboardQuery
from club.league.profiles import THIS_SEASON, Metric
from club.tables.table import Table
from cogs.core import permissions, sharing
from cogs.core.commands import FreeText
from cogs.core.hosting import public_language
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.scopes import resolve_scope
from cogs.league.screens import boards, stats
from cogs.ui.members import display_name
from cogs.ui.parts import Part
from presentation.i18n import using_language


async def leaderboard_command(
    tap: Tap,
    by: Metric = Metric.RATING,
    all_time: bool = False,
    season: FreeText | None = None,
) -> None:
    scope = await resolve_scope(tap, season, all_time=all_time)
    await show_leaderboard(tap, by, scope)


@routes.board.handler
async def show_leaderboard(
    tap: Tap,
    metric: Metric,
    scope: int = THIS_SEASON,
    page: int = 0,
    game_format: str = "",
) -> None:
    board = await _load_leaderboard(
        tap, LeaderboardQuery(metric, scope, page, game_format)
    )
    await tap.answer.edit_or_send(boards.leaderboard(board))


@routes.share_board.handler
async def share_leaderboard(
    tap: Tap, metric: Metric, scope: int, page: int, game_format: str
) -> None:
    """Post a page of a leaderboard in the caller's channel, unless the page is empty.

    The same page can be posted in a channel again only once its figures have changed.
    """
    board = await _load_leaderboard(
        tap, LeaderboardQuery(metric, scope, page, game_format)
    )
    if not board.entries:
        await tap.answer.edit_or_send(boards.leaderboard(board))
        return

    language = await public_language(tap, tap.interaction.locale)
    with using_language(language):
        public_screen = boards.shared(
            board, shared_by=display_name(tap.interaction.user)
        )
    # The id of a button that leads to this page also serves as a key for the page.
    page_id = routes.board(*board.query)
    page_in_channel = f"{tap.channel_id}:{page_id}"
    await sharing.share(tap, page_in_channel, public_screen, state=_hash_figures(board))


async def _load_leaderboard(tap: Tap, query: LeaderboardQuery) -> Leaderboard:
    if query.page < 0:
        raise MalformedId
    return await standings.load_leaderboard(
        tap.club, tap.guild_id, tap.caller.user_id, query
    )


def _hash_figures(board: Leaderboard) -> str:
    """Return a hash of the page's lines, leaving out the players' names."""
    nameless_entries = [entry._replace(name="") for entry in board.entries]
    return sha256(str(nameless_entries).encode()).hexdigest()


async def stats_command(
    tap: Tap, player: discord.User | None = None, versus: discord.User | None = None
) -> None:
    """Show a player's statistics, or the caller's, with any record against `versus`."""
    user = player or tap.interaction.user
    rival_id = versus.id if versus else None
    player_stats = await standings.load_stats(tap.club, tap.guild_id, user.id, rival_id)

    discord_names = {user.id: display_name(user)}
    if versus:
        discord_names[versus.id] = display_name(versus)
    # Players of the same name are numbered, as they are on the leaderboards.
    names = await standings.load_board_names(tap.club, tap.guild_id, discord_names)
    rival_name = names[versus.id] if versus else ""

    honours = await _collect_honours(tap, user.id)
    stats_screen = stats.stats(names[user.id], player_stats, rival_name, honours)
    await tap.answer.send_private(stats_screen)


async def _collect_honours(tap: Tap, user_id: int) -> list[str]:
    """Return the lines that other features add to a player's statistics."""
    can_see_channel = partial(permissions.can_see, tap.interaction)
    return [
        await describe_honours(tap.guild_id, user_id, can_see_channel)
        for describe_honours in tap.services.slots.honours
    ]


async def describe_awards(club: Club, table: Table) -> list[Part]:
    """Return the new ratings and achievements, to show below a game's final scores."""
    participations = await standings.load_awards(club, table)
    walkover = await standings.find_walkover(club, table)
    return stats.awards(participations, walkover)


async def describe_ratings(club: Club, table: Table) -> dict[int, str]:
    """Return the rating to show beside each person in a lobby, by their player id."""
    profiles = await standings.load_all_time_ratings(
        club, table.guild_id, table.holder_ids
    )
    return {
        player_id: stats.rating_in_lobby(profile)
        for player_id, profile in profiles.items()
    }
