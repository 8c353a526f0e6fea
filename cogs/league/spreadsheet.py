"""The managers' command that exports a leaderboard as spreadsheets.

A leaderboard's scope is the period that it covers: a season's id, or a constant for the
current season or for all time.
"""

import asyncio
from collections.abc import Iterator
from datetime import date
from functools import partial

from club.clocks.timeline import local_date
from club.league import standings
from club.league.calendar import Season
from club.league.entries import Leaderboard, LeaderboardQuery
from club.league.profiles import Metric
from cogs.core.commands import FreeText
from cogs.core.downloads import send_download
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.scopes import resolve_scope
from cogs.league.screens import boards
from cogs.ui.controls import button, row
from cogs.ui.parts import Screen
from cogs.ui.spreadsheets import as_csv, as_text, in_a_file_name, spreadsheet_download
from cogs.ui.workbooks import Cell, CellFormat, Column, as_xlsx
from presentation.i18n import _
from presentation.names import plain_name
from presentation.text import join_lines

_UNLIMITED_PAGE_SIZE = 10**9

_FORMAT_OF_METRIC = {
    Metric.RATING: CellFormat.WHOLE_NUMBER,
    Metric.WINS: CellFormat.WHOLE_NUMBER,
    Metric.AVERAGE: CellFormat.TWO_DECIMALS,
    Metric.ACCURACY: CellFormat.PERCENTAGE,
    Metric.BEST: CellFormat.WHOLE_NUMBER,
}


async def export_command(
    tap: Tap,
    by: Metric = Metric.RATING,
    all_time: bool = False,
    season: FreeText | None = None,
) -> None:
    guild_id = tap.managed_guild_id  # This refuses anyone without Manage Server.
    scope = await resolve_scope(tap, season, all_time=all_time)
    await send_download(tap, partial(_build_download, tap, guild_id, by, scope))


@routes.export_board.handler
async def export_season(tap: Tap, metric: Metric, season_id: int) -> None:
    guild_id = tap.managed_guild_id
    await send_download(tap, partial(_build_download, tap, guild_id, metric, season_id))


async def _build_download(
    tap: Tap, guild_id: int, metric: Metric, scope: int
) -> Screen:
    """Return a screen that has the whole leaderboard as files."""
    # Scores are compared within one format of game, and "" means the server's usual.
    query = LeaderboardQuery(metric=metric, scope=scope, page=0, format="")
    # The board is read as one page, so that a game that ends meanwhile cannot repeat or
    # drop a line.
    board = await standings.load_leaderboard(
        tap.club, guild_id, tap.caller.user_id, query, size=_UNLIMITED_PAGE_SIZE
    )
    earlier_season = None
    if board.season and not board.entries:
        earlier_season = await standings.find_played_before(tap.club, board.season)
    return await asyncio.to_thread(leaderboard_file, board, earlier_season)


def leaderboard_file(board: Leaderboard, earlier_season: Season | None) -> Screen:
    """Return a message with a board's files, which also offers any earlier season."""
    metric = board.query.metric
    text = boards.heading(board)
    if not board.entries:
        text = join_lines(text, boards.why_empty(board))

    export_button = None
    if earlier_season:
        season_name = boards.scope_name(earlier_season)
        pointer = _(
            "Before this season, the last rated games were in **{season}**.",
            season=season_name,
        )
        text = join_lines(text, pointer)
        export_id = routes.export_board(metric, earlier_season.id)
        export_button = button(_("Export {season}", season=season_name), export_id)

    period = in_a_file_name(board.season.name) if board.season else "all-time"
    return spreadsheet_download(
        text,
        f"skullking-{metric}-{period}",
        csv_file=as_csv(_csv_rows(board)),
        xlsx_file=_build_xlsx(board),
        below=[row(export_button)],
    )


def _csv_rows(board: Leaderboard) -> Iterator[list[object]]:
    scope_name = boards.scope_name(board.season)
    yield ["place", "name", board.query.metric, "games", "season"]
    for entry in board.entries:
        value = f"{entry.value:g}"
        yield [entry.place, as_text(entry.name), value, entry.games, scope_name]


def _build_xlsx(board: Leaderboard) -> bytes:
    metric = board.query.metric
    columns = [
        Column(_("Place")),
        Column(_("Name"), CellFormat.TEXT),
        Column(_(boards.METRIC_LABELS[metric]), _FORMAT_OF_METRIC[metric]),
        Column(_("Games played")),
        Column(_("Season"), CellFormat.TEXT),
    ]
    period: list[Cell] = [boards.scope_name(board.season)]
    if board.season:
        columns.append(Column(_("First day"), CellFormat.DATE))
        columns.append(Column(_("Last day"), CellFormat.DATE))
        period += _first_and_last_day(board.season, board.settings.zone)

    rows = (
        (entry.place, plain_name(entry.name), entry.value, entry.games, *period)
        for entry in board.entries
    )
    return as_xlsx(_("Standings"), columns, rows)


def _first_and_last_day(season: Season, zone: str) -> tuple[date, date | None]:
    first_day = local_date(season.began_at, zone)
    if season.ends_at is None:
        return first_day, None
    # A season that ends at midnight has no part of the day that then begins.
    last_second = max(season.began_at, season.ends_at - 1)
    return first_day, local_date(last_second, zone)
