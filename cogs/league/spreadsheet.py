"""The managers' command that exports a leaderboard as a CSV file.

A leaderboard's scope is the period that it covers: a season's id, or a constant for the
current season or for all time.
"""

import asyncio
from collections.abc import Iterator
from functools import partial

from club.league import standings
from club.league.entries import Leaderboard, LeaderboardQuery
from club.league.profiles import Metric
from cogs.core.commands import FreeText
from cogs.core.downloads import send_download
from cogs.core.tap import Tap
from cogs.league.scopes import resolve_scope
from cogs.league.screens import boards
from cogs.ui.parts import Screen, download
from cogs.ui.spreadsheets import as_csv, as_text, in_a_file_name
from presentation.text import join_lines

_UNLIMITED_PAGE_SIZE = 10**9


async def export_command(
    tap: Tap,
    by: Metric = Metric.RATING,
    all_time: bool = False,
    season: FreeText | None = None,
) -> None:
    guild_id = tap.managed_guild_id  # This refuses anyone without Manage Server.
    scope = await resolve_scope(tap, season, all_time=all_time)
    # Scores are compared within one format of game, and "" means the server's usual.
    query = LeaderboardQuery(metric=by, scope=scope, page=0, format="")
    await send_download(tap, partial(_build_download, tap, guild_id, query))


async def _build_download(tap: Tap, guild_id: int, query: LeaderboardQuery) -> Screen:
    """Return a screen that has the whole leaderboard as a file."""
    # The board is read as one page, so that a game that ends meanwhile cannot repeat or
    # drop a line.
    board = await standings.load_leaderboard(
        tap.club, guild_id, tap.caller.user_id, query, size=_UNLIMITED_PAGE_SIZE
    )
    csv_rows = _generate_rows(board, scope_name=boards.scope_name(board.season))
    data = await asyncio.to_thread(as_csv, csv_rows)

    period = in_a_file_name(board.season.name) if board.season else "all-time"
    file_name = f"skullking-{query.metric}-{period}.csv"
    text = boards.heading(board)
    if not board.entries:
        text = join_lines(text, boards.why_empty(board))
    return download(text, file_name, data)


def _generate_rows(board: Leaderboard, scope_name: str) -> Iterator[list[object]]:
    yield ["place", "name", board.query.metric, "games", "season"]
    for entry in board.entries:
        value = f"{entry.value:g}"
        yield [entry.place, as_text(entry.name), value, entry.games, scope_name]
