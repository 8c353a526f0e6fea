"""What managers can do. A server can open the commands to anyone, so each action checks for itself."""

import csv
import io
from typing import Any

import discord

from club.clocks.zones import find_zones
from club.league import management
from club.league.profiles import Metric
from club.league.sql import boards, outcomes, seasons
from club.refusals import Reason, Refused
from club.servers import sql as guilds
from club.servers.settings import SeasonKind
from club.tables import sql as stored_tables
from club.tables.pace import Pace
from club.tables.table import Table
from cogs.admin import screens
from cogs.core import permissions
from cogs.core.router import parse, route
from cogs.core.tap import Tap
from cogs.history.screens import winners
from cogs.i18n import _, catalogues
from cogs.league.handlers import resolve
from cogs.lobby.handlers import entered_rules
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.parts import download, note

_GAMES_SEARCHED = 200


def _managed(tap: Tap) -> int:
    if not tap.caller.manager:
        raise Refused(Reason.MANAGERS_ONLY)
    return tap.guild_id


async def configure(tap: Tap, **changes: Any) -> None:
    """Shows the settings, after making the changes that are not None."""
    await _save(tap, **{name: value for name, value in changes.items() if value is not None})


async def _save(tap: Tap, **changes: Any) -> None:
    settings = await management.configure(tap.club, _managed(tap), **changes)
    tap.services.steward.nudge()
    await tap.update(screens.settings(settings))


@route("language")
async def set_language(tap: Tap) -> None:
    await _save(tap, language=tap.choice if tap.choice in catalogues() else None)
    language = await tap.public_language()
    for table in await tap.club.tables_in(tap.guild_id):
        await tap.club.change(table.id, lambda change: setattr(change.table, "language", language))


@route("channels")
async def allow_channels(tap: Tap) -> None:
    _managed(tap)
    await _save(tap, channels=tuple(parse(int, each) for each in tap.data.get("values", [])))


@route("defaults")
async def defaults(tap: Tap) -> None:
    settings = await guilds.settings(tap.club.db, _managed(tap))
    if tap.is_form:
        rules = entered_rules(tap, settings.default_rules)
        await _save(tap, rules=rules.to_json(), pace=parse(Pace, tap.fields.get("pace", "")))
    else:
        await tap.ask(screens.defaults_form(settings))


async def set_up_seasons(
    tap: Tap, kind: SeasonKind | None, zone: str | None, role: discord.Role | None, channel_id: int | None
) -> None:
    _managed(tap)
    changes: dict[str, Any] = {"seasons": kind, "podium_channel": channel_id}
    if zone:
        if len(zones := find_zones(zone)) != 1:
            raise Refused(Reason.ZONE_AMBIGUOUS if zones else Reason.ZONE_UNKNOWN, zone)
        changes["zone"] = zones[0]
    changes = {name: value for name, value in changes.items() if value}
    if role and role.is_default():
        changes |= {"champion_role": None, "champions": ()}
    elif role and (problem := permissions.why_not_grant(tap.interaction, role)):
        await tap.say(problem)
        return
    elif role:
        changes["champion_role"] = role.id
    await _save(tap, **changes)


@route("season")
async def end_season(tap: Tap, season_id: int | None = None) -> None:
    db, guild_id = tap.club.db, _managed(tap)
    if season_id:
        await management.end_season(tap.club, guild_id, season_id)
        tap.services.steward.nudge()
        await tap.update(note(_("The season is over. The podium follows when its last game has ended.")))
    elif season := await seasons.find(db, guild_id, tap.club.clock()):
        await tap.update(screens.confirm_season_end(season, (await guilds.settings(db, guild_id)).zone))
    else:
        await tap.say(_("No rated game has finished this season, so there is nothing to end."))


@route("tables")
async def list_tables(tap: Tap, page: int = 0) -> None:
    first, size = page * screens.TABLES_A_PAGE, screens.TABLES_A_PAGE
    ids = (await stored_tables.open_in(tap.club.db, _managed(tap)))[first:]
    views = [tap.view(table) for table in await tap.club.those_that_load(ids[:size])]
    await tap.update(screens.tables(views, page, len(ids) > size))


@route("void")
async def void(tap: Tap, table: Table, is_void: int) -> None:
    await management.set_void(tap.club, _managed(tap), table.id, bool(is_void))
    tap.services.steward.nudge()
    await tap.update(screens.voided(tap.view(table), bool(is_void)))


async def void_typed(tap: Tap, typed: str) -> None:
    """`typed` is a suggestion's value, which is the table's id, or a name that only one recent game has."""
    known = await outcomes.is_void(tap.club.db, _managed(tap), typed) is not None
    matches = [typed] if known else [table_id for _label, table_id in await game_suggestions(tap, typed)]
    if len(matches) != 1:
        raise Refused(Reason.NO_SUCH_GAME)
    await void(tap, await tap.table(matches[0]), 1)


async def game_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    if not tap.caller.manager:
        return []
    games = await outcomes.history(
        tap.club.db, tap.guild_id, None, 0, _GAMES_SEARCHED if typed else MAX_OPTIONS
    )
    labelled = [(f"{game.name}: {winners(game)}", game.table_id) for game in games if not game.void]
    return [each for each in labelled if typed.strip().casefold() in each[0].casefold()]


async def export(tap: Tap, metric: Metric, scope: int | None) -> None:
    _managed(tap)
    board, _format, _formats = await resolve(tap, metric, scope)
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["place", "name", metric, "games"])
    for entry in await boards.page(tap.club.db, board, 0, -1):
        # The apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
        writer.writerow([entry.place, f"'{entry.name}", f"{entry.value:g}", entry.games])
    # The byte order mark tells Excel that the names are UTF-8.
    await tap.reply(
        download(_("The leaderboard"), f"skullking-{metric}.csv", sheet.getvalue().encode("utf-8-sig"))
    )
