"""`/skullking-admin events`, where a server's managers choose who may organise.

A manager is a member with the Manage Server permission. Reading `tap.managed_guild_id`
refuses anyone else.
"""

import discord

from club.club import Club
from club.events.organising import EventSettings
from club.servers.settings import configure
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.screens import managing as screens
from cogs.ui.parts import Part


@routes.organisers.handler
async def show_organisers(tap: Tap) -> None:
    settings = await EventSettings.load(tap.club, tap.managed_guild_id)
    await tap.answer.edit_or_send(screens.organisers(settings))


@routes.organiser_roles.handler
async def set_organiser_roles(tap: Tap) -> None:
    role_ids = [parse(discord.Object, choice).id for choice in tap.entered.choices]
    await configure(tap.club, tap.managed_guild_id, organiser_roles=role_ids)
    await show_organisers(tap)


@routes.anyone_organises.handler
async def set_anyone_organises(tap: Tap, turn_on: int) -> None:
    await configure(tap.club, tap.managed_guild_id, anyone_organises=bool(turn_on))
    await show_organisers(tap)


async def settings_parts(club: Club, guild_id: int) -> list[Part]:
    """Return the part about events for the managers' settings page."""
    settings = await EventSettings.load(club, guild_id)
    return [screens.settings_part(settings)]
