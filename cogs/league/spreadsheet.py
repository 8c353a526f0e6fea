"""A leaderboard as a CSV file."""

import asyncio
from collections.abc import Iterator
from functools import partial

from club.league import standings
from club.league.entries import Leaderboard, Query
from club.league.profiles import Metric
from cogs.core.commands import Typed
from cogs.core.downloads import send_download
from cogs.core.tap import Tap
from cogs.league.scopes import scope_of
from cogs.league.screens import boards
from cogs.ui.parts import Screen, download
from cogs.ui.sheets import as_csv, as_text, in_a_file_name
from cogs.ui.text import lines

_EVERYONE = 10**9


async def export(
    tap: Tap,
    by: Metric = Metric.RATING,
    all_time: bool = False,
    season: Typed | None = None,
) -> None:
    guild_id = tap.managed_guild_id
    query = Query(by, await scope_of(tap, season, all_time), 0, "")
    await send_download(tap, partial(_board_file, tap, guild_id, query))


async def _board_file(tap: Tap, guild_id: int, query: Query) -> Screen:
    """The board is read whole, so that a game that ends meanwhile cannot repeat or drop a line."""
    shown = await standings.leaderboard(
        tap.club, guild_id, tap.caller.user_id, query, _EVERYONE
    )
    data = await asyncio.to_thread(
        as_csv, _rows(shown, boards.scope_name(shown.season))
    )
    in_its_name = in_a_file_name(shown.season.name) if shown.season else "all-time"
    text = lines(
        boards.heading(shown), None if shown.entries else boards.why_empty(shown)
    )
    return download(text, f"skullking-{query.metric}-{in_its_name}.csv", data)


def _rows(shown: Leaderboard, scope: str) -> Iterator[list[object]]:
    yield ["place", "name", shown.query.metric, "games", "season"]
    for entry in shown.entries:
        yield [entry.place, as_text(entry.name), f"{entry.value:g}", entry.games, scope]
