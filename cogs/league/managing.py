"""What managers can do about ratings and seasons."""

import csv
import io
from typing import Any

import discord
from discord.app_commands import Range

from club.league import management, standings
from club.league.calendar import LeagueSettings, SeasonKind
from club.league.management import LeagueReason
from club.league.profiles import ALL_RATED, Metric
from club.refusals import Refused
from club.servers.settings import GuildSettings
from club.tables.service import Club
from club.tables.table import Table
from cogs.admin import save_settings, show_settings
from cogs.core.commands import Typed
from cogs.core.tap import Tap
from cogs.history import winners
from cogs.i18n import _
from cogs.league import verbs
from cogs.league.podium import why_not_grant
from cogs.league.screens import managing as screens
from cogs.settings import ask_which_zone, find_zone
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.parts import download

_GAMES_SEARCHED = 200


async def describe_settings(club: Club, guild_id: int) -> str:
    return screens.settings(await LeagueSettings.of(club, guild_id))


async def set_up_ratings(
    tap: Tap,
    min_people: Range[int, 2, 8] | None = None,
    default_rules_only: bool | None = None,
    title_games: Range[int, 1, 100] | None = None,
) -> None:
    given = {
        "min_people": min_people,
        "rate_default_rules_only": default_rules_only,
        "title_games": title_games,
    }
    await save_settings(tap, **{name: value for name, value in given.items() if value is not None})


async def set_up_seasons(
    tap: Tap,
    length: SeasonKind | None = None,
    zone: Typed | None = None,
    champion_role: discord.Role | None = None,
    podium_channel: discord.TextChannel | None = None,
) -> None:
    guild_id, found = tap.managed_guild_id, await find_zone(tap, zone) if zone else None
    given = {"seasons": length, "zone": found, "podium_channel": podium_channel and podium_channel.id}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value}
    if champion_role and champion_role.is_default():
        changes |= {"champion_role": None, "champions": ()}
    elif champion_role and (problem := why_not_grant(tap.interaction, champion_role)):
        await tap.say(problem)
        return
    elif champion_role:
        changes["champion_role"] = champion_role.id
    await management.set_up_seasons(tap.club, guild_id, **changes)
    if zone and not found:
        await tap.update(await ask_which_zone(tap, zone, verbs.server_zone()))
    else:
        await show_settings(tap)


@verbs.server_zone.handler
async def pick_zone(tap: Tap) -> None:
    await set_up_seasons(tap, zone=tap.choice)


@verbs.season.handler
async def end_season(tap: Tap, season_id: int | None = None) -> None:
    club, guild_id = tap.club, tap.managed_guild_id
    if season_id:
        await management.end_season(club, guild_id, season_id)
        await tap.tell(_("The season is over. The podium follows when its last game has ended."))
    elif season := await standings.current_season(club, guild_id):
        await tap.update(screens.confirm_season_end(season, (await GuildSettings.of(club, guild_id)).zone))
    else:
        await tap.say(_("No rated game has finished this season, so there is nothing to end."))


@verbs.void.handler
async def void(tap: Tap, table: Table, is_void: int) -> None:
    await management.set_void(tap.club, tap.managed_guild_id, table.id, bool(is_void))
    await tap.update(screens.voided(tap.view(table), bool(is_void)))


async def void_typed(tap: Tap, game: Typed) -> None:
    """`game` is a suggestion's value, which is the table's id, or a name that only one recent game has."""
    known = await management.is_finished_game(tap.club, tap.managed_guild_id, game)
    matches = [game] if known else [table_id for _label, table_id in await game_suggestions(tap, game)]
    if len(matches) != 1:
        raise Refused(LeagueReason.NO_SUCH_GAME)
    await void(tap, await tap.table(matches[0]), 1)


async def game_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    if not tap.caller.manager:
        return []
    searched = _GAMES_SEARCHED if typed else MAX_OPTIONS
    games = await standings.past_games(tap.club, tap.guild_id, None, 0, searched)
    labelled = [(f"{game.name}: {winners(game)}", game.table_id) for game in games if not game.void]
    return [each for each in labelled if typed.strip().casefold() in each[0].casefold()]


async def export(tap: Tap, by: Metric = Metric.RATING, all_time: bool = False) -> None:
    entries = await standings.whole_board(tap.club, tap.managed_guild_id, by, ALL_RATED if all_time else None)
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["place", "name", by, "games"])
    for entry in entries:
        # The apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
        writer.writerow([entry.place, f"'{entry.name}", f"{entry.value:g}", entry.games])
    # The byte order mark tells Excel that the names are UTF-8.
    data = sheet.getvalue().encode("utf-8-sig")
    await tap.reply(download(_("The leaderboard"), f"skullking-{by}.csv", data))
