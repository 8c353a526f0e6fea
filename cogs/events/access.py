"""Who may see an event, and who may run it."""

from collections.abc import Callable

import discord

from club.events.event import Event, EventReason, EventStage
from club.events.organising import runs
from club.events.service import Events
from club.refusals import Refused
from cogs.core import permissions
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from cogs.i18n import _


def may_see(tap: Tap, channel_id: int, is_theirs: bool) -> bool:
    return (
        is_theirs
        or tap.caller.manager
        or permissions.can_see(tap.interaction, channel_id)
    )


async def seen(tap: Tap, event_id: str) -> Event:
    """It must be this server's, in a channel that they can see. In a DM, they must be part of it."""
    event = await Events.of(tap.club).get(event_id)
    is_theirs = event.player_of(tap.caller.user_id) is not None
    is_here = tap.interaction.guild_id in (None, event.guild_id)
    if not (is_here and may_see(tap, event.channel_id, is_theirs)):
        raise Refused(EventReason.NO_SUCH_EVENT)
    return event


async def seen_in_its_server(tap: Tap, event_id: str) -> Event:
    if tap.guild_id != (event := await seen(tap, event_id)).guild_id:
        raise Refused(EventReason.NO_SUCH_EVENT)
    return event


async def organised(tap: Tap, event_id: str, draft_too: bool = False) -> Event:
    event = await seen_in_its_server(tap, event_id)
    _require_organiser(tap, event)
    if event.over or (event.stage is EventStage.DRAFT and not draft_too):
        raise Refused(EventReason.OVER if event.over else EventReason.NO_SUCH_EVENT)
    return event


async def organise(tap: Tap, event: Event, deed: Callable[[Event], object]) -> Event:
    """It may have been handed over since it was read."""

    def checked(event: Event) -> None:
        _require_organiser(tap, event)
        deed(event)

    return await Events.of(tap.club).change(event.id, checked)


async def why_no_event(tap: Tap) -> str | None:
    """What stands in the way of one in the channel of this tap."""
    if isinstance(tap.interaction.channel, discord.Thread):
        return _(
            "An event opens a thread for each table, so it cannot be held in a thread. Use a channel."
        )
    return await why_no_table(tap)


def _require_organiser(tap: Tap, event: Event) -> None:
    if not runs(event, tap.caller):
        raise Refused(EventReason.ORGANISER_ONLY)
