"""What managers can do about ratings and seasons."""

from typing import Any

import discord
from discord.app_commands import Range

from club.club import Club
from club.league import management
from club.league.calendar import LeagueSettings, SeasonKind
from club.league.seasons import current_season
from cogs.admin import save_settings, show_settings
from cogs.core.commands import Typed
from cogs.core.permissions import why_not_grant
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.league import routes
from cogs.league.screens import managing as screens
from cogs.settings import ask_which_zone, find_zone


async def describe_settings(club: Club, guild_id: int) -> str:
    return screens.settings(await LeagueSettings.of(club, guild_id))


async def set_up_ratings(
    tap: Tap,
    min_people: Range[int, 2, 9] | None = None,
    default_rules_only: bool | None = None,
    title_games: Range[int, 1, 100] | None = None,
    house_points: bool | None = None,
) -> None:
    given = {
        "min_people": min_people,
        "rate_default_rules_only": default_rules_only,
        "title_games": title_games,
        "rate_house_points": house_points,
    }
    await save_settings(
        tap, **{name: value for name, value in given.items() if value is not None}
    )


async def set_up_seasons(
    tap: Tap,
    length: SeasonKind | None = None,
    zone: Typed | None = None,
    champion_role: discord.Role | None = None,
    podium_channel: discord.TextChannel | None = None,
) -> None:
    guild_id = tap.managed_guild_id
    if podium_channel and not tap.services.post.may_write(podium_channel.id):
        await tap.answer.send_private(screens.cannot_write_in(podium_channel.id))
        return
    found = await find_zone(tap, zone) if zone else None
    given = {
        "seasons": length,
        "zone": found,
        "podium_channel": podium_channel and podium_channel.id,
    }
    changes: dict[str, Any] = {name: value for name, value in given.items() if value}
    if champion_role and champion_role.is_default():
        changes["champion_role"] = None
    elif champion_role and (problem := why_not_grant(tap.interaction, champion_role)):
        await tap.answer.send_private(problem)
        return
    elif champion_role:
        changes["champion_role"] = champion_role.id
    await management.set_up_seasons(tap.club, guild_id, **changes)
    if zone and not found:
        await tap.answer.edit_or_send(
            await ask_which_zone(tap, zone, routes.server_zone())
        )
    else:
        await show_settings(tap)


@routes.server_zone.handler
async def pick_zone(tap: Tap) -> None:
    await set_up_seasons(tap, zone=tap.entered.choice)


@routes.season.handler
async def end_season(tap: Tap, season_id: int | None = None) -> None:
    club, guild_id = tap.club, tap.managed_guild_id
    if season_id:
        await management.end_season(club, guild_id, season_id)
        await tap.answer.edit_or_send(
            _("The season is over. The podium follows when its last game has ended.")
        )
    elif await management.is_worth_ending(
        club, season := await current_season(club, guild_id)
    ):
        await tap.answer.edit_or_send(screens.confirm_season_end(season))
    else:
        await tap.answer.send_private(
            _("No rated game has been played this season, so there is nothing to end.")
        )
