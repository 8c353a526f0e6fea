"""Loading and changing events, as far as the caller of a tap is allowed to.

A tap is one use of a button, a menu, a form or a command. A manager is a member with
the Manage Server permission.
"""

from collections.abc import Callable

import discord

from club.events.event import Event, EventReason, EventStage
from club.events.service import Events
from club.refusals import Reason, Refused
from cogs.core import permissions
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from presentation.i18n import _


def may_see_event(tap: Tap, channel_id: int, takes_part: bool) -> bool:
    """Return whether the caller may see an event that is held in this channel.

    `takes_part` says whether they are its organiser or one of its entrants.
    """
    if takes_part or tap.caller.manager:
        return True
    return permissions.can_see(tap.interaction, channel_id)


async def load_visible_event(tap: Tap, event_id: str) -> Event:
    """Return an event that the caller may see, or refuse as if it did not exist.

    From a server, they see only that server's events. From a DM, they see only those
    in which they take part.
    """
    event = await Events.of(tap.club).get(event_id)
    tapped_guild_id = tap.interaction.guild_id
    is_from_dm = tapped_guild_id is None
    if not is_from_dm and tapped_guild_id != event.guild_id:
        raise Refused(EventReason.NO_SUCH_EVENT)

    # In a DM, nobody is a manager or sees a channel, so `takes_part` alone decides.
    takes_part = event.involves(tap.caller.user_id)
    if not may_see_event(tap, event.channel_id, takes_part):
        raise Refused(EventReason.NO_SUCH_EVENT)
    return event


async def load_event_in_server(tap: Tap, event_id: str) -> Event:
    """Return an event that the caller may see, but refuse any tap from a DM."""
    if tap.interaction.guild_id is None:
        raise Refused(Reason.SERVER_ONLY)
    return await load_visible_event(tap, event_id)


async def load_as_organiser(
    tap: Tap, event_id: str, *, allow_draft: bool = False
) -> Event:
    """Return an open event that the caller may run, or raise `Refused`.

    Its organiser may run it, and so may the server's managers. A draft is an event
    whose start has yet to be set, and is returned only with `allow_draft`.
    """
    event = await load_event_in_server(tap, event_id)
    Events.of(tap.club).require_may_run(event, tap.caller)
    if event.is_over:
        raise Refused(EventReason.OVER)
    if event.stage is EventStage.DRAFT and not allow_draft:
        raise Refused(EventReason.NO_SUCH_EVENT)
    return event


async def change_as_organiser(
    tap: Tap, event: Event, action: Callable[[Event], object]
) -> Event:
    """Run an organiser's action on the latest state of an event, and return the result.

    The caller is checked again, since the event may have been handed over meanwhile.
    """
    return await Events.of(tap.club).change_as_organiser(event.id, tap.caller, action)


async def why_channel_cannot_hold_event(tap: Tap) -> str | None:
    """Explain why no event can be held in the tapped channel, or return None."""
    if isinstance(tap.interaction.channel, discord.Thread):
        return _(
            "An event opens a thread for each table, so it cannot be held in a thread. "
            "Use a channel."
        )
    return await why_no_table(tap)
