"""The panels that stand in a server's channels, and keep themselves up to date.

A change to a lobby or a queue only sets the server's timer. The timer's handler then
works out what each panel should show, and has it edited if that differs. It leaves some
time between two edits, so a panel costs few of its channel's calls however busy the
server is.

A channel has at most one panel. Deleting its message removes it for good.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

import msgspec

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from club.panel import sql
from club.panel.activity import Activity, find_activity
from club.panel.sql import PostedPanel as PostedPanel
from club.refusals import Refused
from club.store.database import as_json
from club.tables.table import Table

KIND = "panel"
"""The kind of `Owner` of a server's timer, and of each channel's message."""
MAX_PANELS = 5
"""The most panels in one server."""
SECONDS_BETWEEN_EDITS = 15

MayShow = Callable[[int, int], bool]
"""A function that takes the channel of a panel, and then the channel of a table.

It returns whether everyone who can see the first is sure to see the second.
"""


class PanelReason(Enum):
    """The reasons for which a request about a panel is refused."""

    TOO_MANY = auto()


def list_panels(club: Club, guild_id: int) -> list[PostedPanel]:
    return sql.list_panels(club.db, guild_id)


def find_panel(club: Club, guild_id: int, channel_id: int) -> PostedPanel | None:
    for panel in list_panels(club, guild_id):
        if panel.channel_id == channel_id:
            return panel
    return None


def activity_on(panel: PostedPanel) -> Activity:
    return msgspec.json.decode(panel.activity_json, type=Activity)


# Posting and removing


async def post(
    club: Club,
    may_show: MayShow,
    guild_id: int,
    channel_id: int,
    language: str,
    *,
    is_welcome: bool = False,
) -> None:
    """Post a panel at the bottom of a channel, in place of any that it has.

    Raise `Refused` if the server has too many.
    """
    activity = await find_activity(club, guild_id, partial(may_show, channel_id))
    # All servers share this lock, because their panels' ids come from one sequence.
    async with club.locks["new panels"]:
        writes: list[Write] = []
        old_panel = find_panel(club, guild_id, channel_id)
        if old_panel is not None:
            writes += _writes_to_remove(old_panel)
        elif len(list_panels(club, guild_id)) >= MAX_PANELS:
            raise Refused(PanelReason.TOO_MANY, str(MAX_PANELS))

        panel = PostedPanel(
            id=sql.next_panel_id(club.db),
            guild_id=guild_id,
            channel_id=channel_id,
            language=language,
            is_welcome=is_welcome,
            was_sent=False,
            activity_json=as_json(activity),
            refreshed_at=club.clock(),
        )
        writes += sql.add_panel(panel)
        writes.append(_message_update(panel))
        # The timer catches whatever has changed since the activity was read.
        writes.append(_refresh_timer(guild_id))
        await club.commit(writes)


async def remove(club: Club, guild_id: int, panel_id: int) -> None:
    """Remove one of the server's panels and its message, unless it is gone already."""
    for panel in list_panels(club, guild_id):
        if panel.id == panel_id:
            await club.commit(_writes_to_remove(panel))


async def remove_if_deleted(club: Club, panel: PostedPanel) -> bool:
    """Remove the panel if the outbox has lost its message, and return whether it had.

    That is how a deletion shows if the bot was down at the time: the next edit fails,
    and the outbox forgets the message in order to send it again. Call this before each
    attempt to deliver the panel, so that it is not sent again.
    """
    has_message = sql.has_message(club.db, _owner_of(panel).key, panel)
    if panel.was_sent and not has_message:
        await club.commit(_writes_to_remove(panel))
        return True
    if has_message and not panel.was_sent:
        await club.commit([sql.mark_as_sent(panel)])
    return False


def _writes_to_remove(panel: PostedPanel) -> list[Write]:
    return [sql.delete_panel(panel), _message_update(panel)]


# Keeping up to date


async def refresh(club: Club, may_show: MayShow, timer_key: str) -> float | None:
    """Have each outdated panel of a server edited, unless its last edit was too recent.

    This is the handler of the server's timer. Return when to run again.
    """
    guild_id = int(timer_key)
    later_times = []
    for panel in list_panels(club, guild_id):
        next_edit_at = panel.refreshed_at + SECONDS_BETWEEN_EDITS
        if next_edit_at > club.clock():
            later_times.append(next_edit_at)
            continue

        can_see = partial(may_show, panel.channel_id)
        activity_json = as_json(await find_activity(club, guild_id, can_see))
        if activity_json != panel.activity_json:
            save = sql.set_activity(panel, activity_json, club.clock())
            await club.commit([save, _message_update(panel)])
    return min(later_times, default=None)


def writes_for_changed_table(club: Club, table: Table) -> Iterator[Write]:
    if table.origin.in_channel:
        yield from writes_to_refresh(club, table.guild_id)


def writes_to_refresh(club: Club, guild_id: int) -> Iterator[Write]:
    """Yield the timer that refreshes the server's panels, if it has any."""
    if list_panels(club, guild_id):
        yield _refresh_timer(guild_id)


def writes_to_redraw(club: Club, guild_id: int) -> Iterator[Write]:
    """Yield an edit of each of the server's panels, whatever its activity."""
    for panel in list_panels(club, guild_id):
        yield _message_update(panel)


def _refresh_timer(guild_id: int) -> Timer:
    return Timer(Owner(KIND, str(guild_id)), due=0)


def _owner_of(panel: PostedPanel) -> Owner:
    """Return the owner of a panel's message. Each channel has its own."""
    return Owner(KIND, f"{panel.guild_id}:{panel.channel_id}")


def _message_update(panel: PostedPanel) -> MessageUpdate:
    return MessageUpdate(_owner_of(panel), Purpose(KIND, panel.id))
