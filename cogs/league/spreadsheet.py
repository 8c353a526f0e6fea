"""A leaderboard as a CSV file."""

import csv
import io
import re

from club.league import standings
from club.league.entries import Query
from club.league.profiles import Metric
from cogs.core.commands import Typed
from cogs.core.tap import Tap
from cogs.league.scopes import scope_of
from cogs.league.screens import boards
from cogs.ui.parts import download
from cogs.ui.text import lines, small

_EVERYONE = 10**9


async def export(
    tap: Tap, by: Metric = Metric.RATING, all_time: bool = False, season: Typed | None = None
) -> None:
    guild_id = tap.managed_guild_id
    query = Query(by, await scope_of(tap, season, all_time), 0, "")
    shown = await standings.leaderboard(tap.club, guild_id, tap.caller.user_id, query, _EVERYONE)
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["place", "name", by, "games", "season"])
    scope = boards.scope_name(shown.season)
    for entry in shown.entries:
        writer.writerow([entry.place, _as_text(entry.name), f"{entry.value:g}", entry.games, scope])
    # The byte order mark tells Excel that the names are UTF-8.
    data = sheet.getvalue().encode("utf-8-sig")
    in_its_name = "-".join(re.findall(r"\w+", shown.season.name)) if shown.season else "all-time"
    text = lines(boards.heading(shown), None if shown.entries else small(boards.why_empty(shown)))
    await tap.reply(download(text, f"skullking-{by}-{in_its_name}.csv", data))


def _as_text(name: str) -> str:
    """The apostrophe stops a spreadsheet from taking it for a formula, a number or a date.

    Where `;` is the separator, quotes in the middle of a line do not hold a cell together. So a semicolon
    becomes the Greek question mark, which looks the same.
    """
    return "'" + name.replace(";", "\u037e")
