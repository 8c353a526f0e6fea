"""An event's listing, which is its entry among the server's scheduled events.

Discord starts and ends a scheduled event by itself, at the times that we give it.
"""

import logging
from datetime import UTC, datetime
from typing import Any

import discord

from club.clocks.timers import RETRY_SECONDS
from club.club import Club
from club.events.event import Event
from club.events.messages import Listing, wanted_listing
from club.events.service import Events
from cogs.core.services import Services
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.events.screens.words import format_in_brief
from cogs.events.venue import load_public_language
from presentation.i18n import _, using_language
from presentation.text import channel_link, join_lines

log = logging.getLogger(__name__)


async def update_listing(services: Services, event_id: str) -> float | None:
    """Bring an event's listing up to date, and return when to try again if need be.

    This is the handler of the listing's timer.
    """
    club = services.club
    event = await Events.of(club).get(event_id)
    if services.api.is_unavailable(event.guild_id):
        return club.clock() + RETRY_SECONDS
    guild = services.api.client.get_guild(event.guild_id)
    if not guild or not may_list(guild):
        return None

    try:
        await _sync_scheduled_event(services, guild, event)
    except NETWORK_ERRORS as error:
        log.warning(
            "Server %s: its scheduled event could not be changed (%s)",
            event.guild_id,
            error,
        )
        # If Discord said no, as opposed to failing, then another try would not help.
        if not is_refusal(error):
            return club.clock() + RETRY_SECONDS
    return None


def may_list(guild: discord.Guild | None) -> bool:
    """Return whether the bot may create scheduled events in the server."""
    if not guild or not guild.me:
        return False
    return guild.me.guild_permissions.create_events


async def _sync_scheduled_event(
    services: Services, guild: discord.Guild, event: Event
) -> None:
    """Create, edit or delete Discord's scheduled event, so that it matches ours."""
    pacer = services.api.pacer  # It keeps our calls within Discord's rate limit.
    wanted = wanted_listing(event)
    await pacer.wait()
    existing = await _fetch_scheduled_event(guild, event)

    if wanted is None:
        if existing:
            await pacer.wait()
            await existing.delete()
        return

    starts_in_future = wanted.starts_at > services.club.clock()
    if existing and _has_started(existing) and starts_in_future:
        # A scheduled event that has started cannot be put off, so it is replaced.
        await pacer.wait()
        await existing.delete()
        existing = None
    if not existing and not starts_in_future:
        return  # Discord refuses to create an event that starts in the past.

    details = await _build_details(services.club, event, wanted)
    if starts_in_future:
        details["start_time"] = datetime.fromtimestamp(wanted.starts_at, UTC)
    await pacer.wait()
    if existing:
        await existing.edit(**details)
    else:
        await guild.create_scheduled_event(
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            **details,
        )


async def _fetch_scheduled_event(
    guild: discord.Guild, event: Event
) -> discord.ScheduledEvent | None:
    """Return the scheduled event that the bot has made for this event, if any.

    It is recognised by our event's id in its description. We store nothing about it, so
    a crash just after its creation cannot lead to a second one.
    """
    for scheduled in await guild.fetch_scheduled_events(with_counts=False):
        description = scheduled.description or ""
        if scheduled.creator_id == guild.me.id and event.id in description:
            return scheduled
    return None


def _has_started(scheduled: discord.ScheduledEvent) -> bool:
    return scheduled.status is not discord.EventStatus.scheduled


async def _build_details(club: Club, event: Event, wanted: Listing) -> dict[str, Any]:
    """Return discord.py's arguments for a scheduled event, except for its start."""
    link = channel_link(event.guild_id, wanted.channel_id)
    language = await load_public_language(club, event)
    with using_language(language):
        description = join_lines(
            _("Skull King"),
            format_in_brief(event),
            _("Enter in {place}", place=link),
            event.id,  # `_fetch_scheduled_event` looks for this.
        )
    return {
        "name": wanted.name,
        "description": description,
        "location": link,
        "end_time": datetime.fromtimestamp(wanted.ends_at, UTC),
    }
