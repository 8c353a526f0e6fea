"""What an event should show in Discord: its board, podium, notices and listing.

`club.changes` compares the wanted messages before and after each change to the event,
and has those that differ sent, edited or deleted.
"""

from collections.abc import Iterator
from typing import NamedTuple

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.clocks.units import DAY, MINUTE
from club.events.event import Attendance, Event, EventNotice, EventStage, EventTopic
from club.events.notices import FOR_THE_ABSENT
from club.outbox import PING, MessageUpdate, Purpose
from club.owners import Owner

BOARD = Purpose("board")
"""The event's main message, with the sign-up, and later the tables and standings."""
PODIUM = Purpose("podium")
"""The message that announces the result of a finished event."""
LISTING = "event listing"
"""The kind of timer that brings an event's `Listing` up to date in Discord."""
LIVE_ROUND_SECONDS = 45 * MINUTE
"""An estimate of how long one round of a game night takes."""


class Listing(NamedTuple):
    """What is shown of an event among the server's scheduled events in Discord."""

    name: str
    channel_id: int
    starts_at: float
    ends_at: float


def wanted_messages(event: Event) -> dict[Purpose, object]:
    """Return the messages that the event should have, in the order of sending.

    Each message maps to its stamp, a value that changes whenever it should be edited.
    """
    if event.stage is EventStage.DRAFT:
        return {}
    # The board is edited at any change to the event. The podium's stamp is constant.
    stamps: dict[Purpose, object] = {BOARD: event}
    if event.stage is EventStage.FINISHED:
        stamps[PODIUM] = None
    current_notices = event.calls
    for notice in current_notices:
        stamps[Purpose(PING, notice.number)] = _stamp_notice(event, notice)
    return stamps


def wanted_listing(event: Event) -> Listing | None:
    """Return the listing that the event should have, or None if it should have none."""
    if event.stage is not EventStage.OPEN or not event.listed:
        return None
    round_seconds = (
        LIVE_ROUND_SECONDS if event.is_game_night else event.round_days * DAY
    )
    ends_at = event.starts_at + event.total_rounds * round_seconds
    return Listing(event.name, event.channel_id, event.starts_at, ends_at)


def extra_writes_for_change(before: Event | None, event: Event) -> Iterator[Write]:
    """Yield the updates that comparing `wanted_messages` would miss.

    The messages follow the event to a new channel, and are brought up to date once its
    channel works again. The listing is updated if it has changed.
    """
    if before is not None:
        if before.channel_id != event.channel_id:
            for purpose in wanted_messages(event):
                yield MessageUpdate(event.owner, purpose, repost=True)
        elif before.has_channel_trouble and not event.has_channel_trouble:
            # Discord may have refused any of the messages in the meantime.
            for purpose in wanted_messages(event):
                yield MessageUpdate(event.owner, purpose)

    listing_before = wanted_listing(before) if before else None
    if wanted_listing(event) != listing_before:
        yield update_listing_soon(event)


def update_listing_soon(event: Event) -> Timer:
    """Return a timer that brings the event's listing up to date at once."""
    return Timer(Owner(LISTING, event.id), due=0)


def _stamp_notice(event: Event, notice: EventNotice) -> object:
    """Return everything that the notice's text depends on."""
    if notice.topic in FOR_THE_ABSENT:
        still_absent = [
            player_id
            for player_id in notice.players
            if event.entries.get(player_id) is Attendance.ABSENT
        ]
        return still_absent

    if notice.topic is EventTopic.INVITED:
        return notice.players, event.name, event.due_at, event.trouble

    mentioned = [
        player_id
        for player_id in notice.players
        if event.entries.get(player_id) not in (None, Attendance.GONE)
    ]
    head_counts = None
    if notice.topic is EventTopic.TROUBLE:
        head_counts = (len(event.ready_players), len(event.busy))
    is_running = bool(event.running_games)
    return mentioned, head_counts, event.name, event.due_at, event.trouble, is_running
