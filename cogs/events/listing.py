"""An event's entry among its server's scheduled events. Discord starts and ends that by itself."""

import logging
from datetime import UTC, datetime
from typing import Any

import discord

from club.clocks.timers import RETRY
from club.events.event import Event
from club.events.messages import listing
from club.events.service import Events
from cogs.core.services import Services
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.events.screens.words import format_in_brief
from cogs.events.venue import language_of
from cogs.i18n import _, speaking
from cogs.ui.text import lines

log = logging.getLogger(__name__)


def may_list(guild: discord.Guild | None) -> bool:
    return bool(guild and guild.me and guild.me.guild_permissions.create_events)


async def bring_up_to_date(services: Services, event_id: str) -> float | None:
    event = await Events.of(services.club).get(event_id)
    if services.post.is_unavailable(event.guild_id):
        return services.club.clock() + RETRY
    guild = services.post.client.get_guild(event.guild_id)
    try:
        if guild and may_list(guild):
            await _bring_up_to_date(services, guild, event)
    except NETWORK_ERRORS as error:
        log.warning(
            "Server %s: its scheduled event could not be changed (%s)",
            event.guild_id,
            error,
        )
        return None if is_refusal(error) else services.club.clock() + RETRY
    return None


async def _bring_up_to_date(
    services: Services, guild: discord.Guild, event: Event
) -> None:
    """Ours is known by the id in its description, so a crash cannot leave two."""
    pacer, wanted = services.post.pacer, listing(event)
    await pacer.wait()
    every = await guild.fetch_scheduled_events(with_counts=False)
    ours = next(
        (
            it
            for it in every
            if it.creator_id == guild.me.id and event.id in (it.description or "")
        ),
        None,
    )
    is_to_come = wanted is not None and wanted.starts_at > services.club.clock()
    # One that has started cannot be put off.
    if ours and (
        not wanted or (is_to_come and ours.status is not discord.EventStatus.scheduled)
    ):
        await pacer.wait()
        await ours.delete()
        ours = None
    if not wanted or not (ours or is_to_come):
        return
    place = f"https://discord.com/channels/{guild.id}/{wanted.channel_id}"
    with speaking(await language_of(services.club, event)):
        about = lines(
            _("Skull King"),
            format_in_brief(event),
            _("Enter in {place}", place=place),
            event.id,
        )
    details: dict[str, Any] = {
        "name": wanted.name,
        "description": about,
        "location": place,
        "end_time": datetime.fromtimestamp(wanted.ends_at, UTC),
    }
    if is_to_come:
        details["start_time"] = datetime.fromtimestamp(wanted.starts_at, UTC)
    await pacer.wait()
    if ours:
        await ours.edit(**details)
    else:
        await guild.create_scheduled_event(
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            **details,
        )
