"""Posting the panel in a channel, as the welcome or for a manager, and removing it."""

from functools import partial

import discord

from club.panel import posted
from cogs.core import permissions
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.panel import routes
from cogs.panel.audience import may_show
from cogs.panel.screens import managing as screens
from cogs.ui.locales import own_locale
from cogs.ui.parts import Part
from presentation.i18n import _, language_for


async def greet_server(services: Services, guild: discord.Guild) -> None:
    """Post the welcome in a new server's system channel, if the bot may write there."""
    channel = guild.system_channel
    if not channel or not services.api.may_write(channel.id):
        return
    if posted.list_panels(services.club, guild.id):
        return  # The bot has been here before, and its panels still stand.
    await posted.post(
        services.club,
        partial(may_show, services.api.client),
        guild.id,
        channel.id,
        language_for(guild.preferred_locale),
        is_welcome=True,
    )


async def review_panels(services: Services, guild_id: int) -> None:
    """Bring the panels up to date after a change to a server's channels or roles."""
    club = services.club
    for panel in posted.list_panels(club, guild_id):
        if services.api.is_channel_deleted(guild_id, panel.channel_id):
            await posted.remove(club, guild_id, panel.id)

    # A table's channel may have been hidden from the readers of a panel.
    writes = list(posted.writes_to_refresh(club, guild_id))
    if writes:
        await club.commit(writes)


# For managers


async def settings_parts(services: Services, guild_id: int) -> list[Part]:
    return [screens.settings_part(posted.list_panels(services.club, guild_id))]


async def panel_command(tap: Tap) -> None:
    await post_here(tap)


@routes.post_panel.handler
async def post_here(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    problem = await _why_no_panel_here(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    interaction = tap.interaction
    servers_locale = own_locale(interaction.guild, interaction.guild_locale)
    await posted.post(
        tap.club,
        partial(may_show, tap.services.api.client),
        guild_id,
        tap.channel_id,
        language_for(servers_locale or interaction.locale),
    )
    await _show_panels(
        tap, note="✅ " + _("The panel is posted. You may like to pin it.")
    )


async def _why_no_panel_here(tap: Tap) -> str | None:
    if isinstance(tap.interaction.channel, discord.Thread):
        return _("A thread closes when it is quiet, so post the panel in a channel.")
    return await permissions.why_bot_cannot_post(tap.interaction, tap.services.api)


@routes.remove_panel.handler
async def remove_panel(tap: Tap, panel_id: int) -> None:
    await posted.remove(tap.club, tap.managed_guild_id, panel_id)
    await _show_panels(tap)


@routes.panels.handler
async def list_panels(tap: Tap) -> None:
    await _show_panels(tap)


async def _show_panels(tap: Tap, note: str = "") -> None:
    panels = posted.list_panels(tap.club, tap.managed_guild_id)
    await tap.answer.edit_or_send(screens.panels(panels, tap.channel_id, note))
