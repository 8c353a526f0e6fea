"""Who may organise, which a server's managers choose."""

from discord import Object

from club.club import Club
from club.events.organising import EventSettings
from club.servers.settings import configure
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.screens import managing as screens


async def describe_settings(club: Club, guild_id: int) -> str:
    return screens.in_brief(await EventSettings.of(club, guild_id))


async def show_organisers(tap: Tap) -> None:
    await tap.answer.edit_or_send(
        screens.organisers(await EventSettings.of(tap.club, tap.managed_guild_id))
    )


@routes.organiser_roles.handler
async def set_roles(tap: Tap) -> None:
    roles = [parse(Object, each).id for each in tap.entered.choices]
    await configure(tap.club, tap.managed_guild_id, organiser_roles=roles)
    await show_organisers(tap)


@routes.anyone_organises.handler
async def let_anyone(tap: Tap, on: int) -> None:
    await configure(tap.club, tap.managed_guild_id, anyone_organises=bool(on))
    await show_organisers(tap)
