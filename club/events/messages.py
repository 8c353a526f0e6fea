"""What an event should show in Discord. Comparing that across a change gives what is owed."""

from collections.abc import Iterator
from typing import NamedTuple

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.clocks.units import DAY, MINUTE
from club.events.calls import FOR_THE_ABSENT
from club.events.event import Attendance, Event, EventNotice, EventStage, EventTopic
from club.outbox import PING, OwedMessage, Purpose
from club.owners import Owner

BOARD, PODIUM = Purpose("board"), Purpose("podium")
LISTING = "event listing"
A_LIVE_ROUND = 45 * MINUTE


class Listing(NamedTuple):
    """Among the server's scheduled events."""

    name: str
    channel_id: int
    starts_at: float
    ends_at: float


def listing(event: Event) -> Listing | None:
    if event.stage is not EventStage.OPEN or not event.listed:
        return None
    a_round = A_LIVE_ROUND if event.is_night else event.round_days * DAY
    ends_at = event.starts_at + (event.planned_rounds + event.has_final) * a_round
    return Listing(event.name, event.channel_id, event.starts_at, ends_at)


def wanted(event: Event) -> dict[Purpose, object]:
    """In the order of sending, each with a stamp that changes when it should be edited."""
    if event.stage is EventStage.DRAFT:
        return {}
    podium = {PODIUM: None} if event.stage is EventStage.FINISHED else {}
    calls = {Purpose(PING, call.number): _stamp(event, call) for call in event.calls}
    return {BOARD: event, **podium, **calls}


def _stamp(event: Event, call: EventNotice) -> object:
    """Return what a call's text depends on: whom it names, and what it says of the next round."""
    if call.topic in FOR_THE_ABSENT:
        return [
            player_id
            for player_id in call.players
            if event.entries.get(player_id) is Attendance.ABSENT
        ]
    named = [
        player_id
        for player_id in call.players
        if event.entries.get(player_id, Attendance.GONE) is not Attendance.GONE
    ]
    counts = (
        (len(event.ready), len(event.busy))
        if call.topic is EventTopic.TROUBLE
        else None
    )
    return named, counts, event.name, event.due_at, event.trouble, bool(event.running)


def owed_besides(before: Event | None, event: Event) -> Iterator[Write]:
    """Yield what a change owes although no stamp shows it: messages in a new place, and the listing."""
    if before and before.channel_id != event.channel_id:
        yield from (
            OwedMessage(event.owner, each, repost=True) for each in wanted(event)
        )
    elif (
        before and before.is_homeless and not event.is_homeless
    ):  # What was refused meanwhile.
        yield from (OwedMessage(event.owner, each) for each in wanted(event))
    if (listing(before) if before else None) != listing(event):
        yield relist(event)


def relist(event: Event) -> Timer:
    return Timer(Owner(LISTING, event.id), 0)
