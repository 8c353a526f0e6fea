"""The managers' settings for ratings and seasons, by command or on their pages.

A page's control does just what the command's option does. A manager is a member with
the Manage Server permission. Reading `tap.managed_guild_id` refuses anyone else.
"""

from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import Range

from club.league import management
from club.league.calendar import (
    MIN_PEOPLE_CHOICES,
    TITLE_GAMES_CHOICES,
    LeagueSettings,
    SeasonKind,
)
from club.servers.settings import configure
from cogs.core.commands import FreeText
from cogs.core.permissions import why_not_grant
from cogs.core.routes import MalformedId, parse
from cogs.core.server_settings import (
    number_not_saved,
    picked_channel_id,
    picked_role,
    typed_number,
)
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.screens import settings as screens
from cogs.settings import ask_which_zone, find_zone
from cogs.ui.parts import Part
from cogs.ui.settings_parts import cannot_write_in, warning
from presentation.i18n import _


async def settings_parts(services: Services, guild_id: int) -> list[Part]:
    """Return the league's parts of the settings page."""
    settings = await _load_settings(services, guild_id)
    return screens.settings_parts(settings)


async def _load_settings(services: Services, guild_id: int) -> LeagueSettings:
    """Return the settings to show, without a role or channel that has been deleted."""
    settings = await LeagueSettings.load(services.club, guild_id)
    guild = services.api.client.get_guild(guild_id)
    if guild and not guild.get_role(settings.champion_role or 0):
        settings = replace(settings, champion_role=None)
    if guild and not guild.get_channel(settings.podium_channel or 0):
        settings = replace(settings, podium_channel=None)
    return settings


# Ratings


@routes.rating_settings.handler
async def open_ratings(tap: Tap) -> None:
    await _show_ratings(tap)


async def _show_ratings(tap: Tap, note: str = "") -> None:
    settings = await _load_settings(tap.services, tap.managed_guild_id)
    await tap.answer.edit_or_send(screens.ratings_page(settings, note))


async def set_up_ratings(
    tap: Tap,
    min_people: Range[int, MIN_PEOPLE_CHOICES[0], MIN_PEOPLE_CHOICES[-1]] | None = None,
    default_rules_only: bool | None = None,
    title_games: Range[int, TITLE_GAMES_CHOICES[0], TITLE_GAMES_CHOICES[-1]]
    | None = None,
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
    await _save_ratings(tap, changes)


async def _save_ratings(tap: Tap, changes: dict[str, Any]) -> None:
    await configure(tap.club, tap.managed_guild_id, **changes)
    await _show_ratings(tap)


@routes.min_people.handler
async def set_min_people(tap: Tap) -> None:
    people = parse(int, tap.entered.choice)
    if people not in MIN_PEOPLE_CHOICES:
        raise MalformedId
    await _save_ratings(tap, {"min_people": people})


@routes.rating_switch.handler
async def set_rating_switch(tap: Tap, name: str, turn_on: int) -> None:
    if name not in screens.RATING_SWITCHES:
        raise MalformedId
    await _save_ratings(tap, {name: bool(turn_on)})


@routes.title_games.handler
async def open_or_save_title_form(tap: Tap) -> None:
    settings = await LeagueSettings.load(tap.club, tap.managed_guild_id)
    if not tap.source.is_form:
        await tap.answer.open_form(screens.title_games_form(settings))
        return

    games = typed_number(tap, "games", TITLE_GAMES_CHOICES)
    if games is None:
        label = _(screens.TITLE_GAMES_LABEL)
        await _show_ratings(
            tap, number_not_saved(tap, "games", label, TITLE_GAMES_CHOICES)
        )
        return
    await _save_ratings(tap, {"title_games": games})


# Seasons


@routes.season_settings.handler
async def open_seasons(tap: Tap) -> None:
    await _show_seasons(tap)


async def _show_seasons(tap: Tap, note: str = "") -> None:
    settings = await _load_settings(tap.services, tap.managed_guild_id)
    await tap.answer.edit_or_send(screens.seasons_page(settings, note))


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
        await _show_seasons(tap, warning(cannot_write_in(podium_channel.id)))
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
            await _show_seasons(tap, warning(problem))
            return
        changes["champion_role"] = champion_role.id
    await management.set_up_seasons(tap.club, guild_id, **changes)

    if zone and not zone_name:
        question = await ask_which_zone(
            tap, zone, save_id=routes.server_zone(), retry_id=routes.type_server_zone()
        )
        await tap.answer.edit_or_send(question)
    else:
        await _show_seasons(tap)


@routes.season_length.handler
async def set_season_length(tap: Tap) -> None:
    await set_up_seasons(tap, length=parse(SeasonKind, tap.entered.choice))


@routes.type_server_zone.handler
async def open_or_save_zone_form(tap: Tap) -> None:
    settings = await LeagueSettings.load(tap.club, tap.managed_guild_id)
    if tap.source.is_form:
        await set_up_seasons(tap, zone=tap.entered.fields.get("zone"))
    else:
        await tap.answer.open_form(screens.zone_form(settings))


@routes.server_zone.handler
async def save_picked_zone(tap: Tap) -> None:
    await set_up_seasons(tap, zone=tap.entered.choice)


@routes.champion_role.handler
async def set_champion_role(tap: Tap) -> None:
    await set_up_seasons(tap, champion_role=picked_role(tap))


@routes.podium_channel.handler
async def set_podium_channel(tap: Tap) -> None:
    """Save the channel for podiums. With none, the latest game's channel is used."""
    guild_id = tap.managed_guild_id
    channel_id = picked_channel_id(tap)
    if channel_id and not tap.services.api.may_write(channel_id):
        await _show_seasons(tap, warning(cannot_write_in(channel_id)))
        return
    await management.set_up_seasons(tap.club, guild_id, podium_channel=channel_id)
    await _show_seasons(tap)
