"""The managers' commands that set up ratings and seasons, and end a season.

A manager is a member with the Manage Server permission. Reading `tap.managed_guild_id`
refuses anyone else.
"""

from typing import Any

import discord
from discord.app_commands import Range

from club.club import Club
from club.league import management
from club.league.calendar import LeagueSettings, SeasonKind
from club.league.seasons import current_season
from cogs.admin import save_settings, show_settings
from cogs.core.commands import FreeText
from cogs.core.permissions import why_not_grant
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.league import routes
from cogs.league.screens import managing as screens
from cogs.settings import ask_which_zone, find_zone


async def describe_settings(club: Club, guild_id: int) -> str:
    """Return the league's lines for the screen of a server's settings."""
    settings = await LeagueSettings.load(club, guild_id)
    return screens.settings(settings)


async def set_up_ratings(
    tap: Tap,
    min_people: Range[int, 2, 9] | None = None,
    default_rules_only: bool | None = None,
    title_games: Range[int, 1, 100] | None = None,
    house_points: bool | None = None,
) -> None:
    """Save those settings for ratings that were given, and leave the rest alone.

    `title_games` is how many games a player needs to get on a season's podium.
    `house_points` is whether to rate games whose points differ from the rulebook's.
    """
    values = {
        "min_people": min_people,
        "rate_default_rules_only": default_rules_only,
        "title_games": title_games,
        "rate_house_points": house_points,
    }
    changes = {name: value for name, value in values.items() if value is not None}
    await save_settings(tap, **changes)


async def set_up_seasons(
    tap: Tap,
    length: SeasonKind | None = None,
    zone: FreeText | None = None,
    champion_role: discord.Role | None = None,
    podium_channel: discord.TextChannel | None = None,
) -> None:
    """Save those settings for seasons that were given, and leave the rest alone.

    If the channel or the role cannot be used, nothing is saved. If the time zone is
    unclear, the rest is saved, and the manager is asked which zone they meant.
    """
    guild_id = tap.managed_guild_id
    if podium_channel and not tap.services.api.may_write(podium_channel.id):
        await tap.answer.send_private(screens.cannot_write_in(podium_channel.id))
        return
    # `find_zone` gives None if the typed text means several time zones, or none.
    zone_name = await find_zone(tap, zone) if zone else None

    changes: dict[str, Any] = {}
    if length:
        changes["seasons"] = length
    if zone_name:
        changes["zone"] = zone_name
    if podium_channel:
        changes["podium_channel"] = podium_channel.id

    if champion_role and champion_role.is_default():
        changes["champion_role"] = None  # Choosing @everyone turns the role off.
    elif champion_role:
        problem = why_not_grant(tap.interaction, champion_role)
        if problem:
            await tap.answer.send_private(problem)
            return
        changes["champion_role"] = champion_role.id
    await management.set_up_seasons(tap.club, guild_id, **changes)

    if zone and not zone_name:
        question = await ask_which_zone(tap, zone, save_id=routes.server_zone())
        await tap.answer.edit_or_send(question)
    else:
        await show_settings(tap)


@routes.server_zone.handler
async def save_picked_zone(tap: Tap) -> None:
    await set_up_seasons(tap, zone=tap.entered.choice)


async def offer_to_end_season(tap: Tap) -> None:
    """Ask the manager to confirm the end of the season, unless it has no rated game."""
    season = await current_season(tap.club, tap.managed_guild_id)
    if await management.is_worth_ending(tap.club, season):
        await tap.answer.edit_or_send(screens.confirm_season_end(season))
    else:
        await tap.answer.send_private(
            _("No rated game has been played this season, so there is nothing to end.")
        )


@routes.season.handler
async def end_season(tap: Tap, season_id: int | None = None) -> None:
    """End the season with this id. Without an id, ask for confirmation first."""
    if not season_id:
        await offer_to_end_season(tap)
        return
    await management.end_season(tap.club, tap.managed_guild_id, season_id)
    await tap.answer.edit_or_send(
        _("The season is over. The podium follows when its last game has ended.")
    )
