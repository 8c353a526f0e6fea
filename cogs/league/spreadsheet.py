"""A leaderboard as a CSV file."""

from club.league import standings
from club.league.entries import Query
from club.league.profiles import Metric
from cogs.core.commands import Typed
from cogs.core.tap import Tap
from cogs.league.scopes import scope_of
from cogs.league.screens import boards
from cogs.ui.parts import download
from cogs.ui.sheets import as_csv, as_text, in_a_file_name
from cogs.ui.text import lines

_EVERYONE = 10**9


async def export(
    tap: Tap, by: Metric = Metric.RATING, all_time: bool = False, season: Typed | None = None
) -> None:
    guild_id = tap.managed_guild_id
    query = Query(by, await scope_of(tap, season, all_time), 0, "")
    shown = await standings.leaderboard(tap.club, guild_id, tap.caller.user_id, query, _EVERYONE)
    scope = boards.scope_name(shown.season)
    rows = ([it.place, as_text(it.name), f"{it.value:g}", it.games, scope] for it in shown.entries)
    data = as_csv([["place", "name", by, "games", "season"], *rows])
    in_its_name = in_a_file_name(shown.season.name) if shown.season else "all-time"
    text = lines(boards.heading(shown), None if shown.entries else boards.why_empty(shown))
    await tap.reply(download(text, f"skullking-{by}-{in_its_name}.csv", data))
