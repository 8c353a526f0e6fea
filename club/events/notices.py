"""Adding and dropping an event's notices, the messages that ping some of its people.

The notices are kept in `Event.calls`. Once the event is saved, a notice that was added
is sent to Discord, and the message of a notice that was dropped is deleted. A league's
notice first waits in `Event.held_notices`, until `quiet_hours.py` releases it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from club.events.event import Attendance, Event, EventNotice, EventTopic, HeldNotice
from club.people.players import ClubPlayer, Notify

# A message has room for 2,000 characters, and a mention takes up to 23.
MAX_PEOPLE_PER_NOTICE = 50

TOPICS_BEFORE_A_ROUND = (EventTopic.REMINDER, EventTopic.CHECK_IN, EventTopic.POSTPONED)
"""The topics that announce the next round, and are out of date once it has begun."""
FOR_THE_ABSENT = (EventTopic.ABSENT, EventTopic.LEFT_OUT)
"""The topics that ask absent entrants to come back."""
_TOPICS_THAT_ALWAYS_PING = (
    EventTopic.TROUBLE,
    EventTopic.HANDED_OVER,
    EventTopic.REMOVED,
    EventTopic.INVITED,
    EventTopic.SERIES_STOPPED,
)
"""The topics that reach even someone who has turned their pings off."""

Notice = TypeVar("Notice", EventNotice, HeldNotice)


def add_notices(event: Event, topic: EventTopic, player_ids: Sequence[int]) -> None:
    """Have these players told, if there are any."""
    if event.is_game_night:
        post_notices(event, topic, player_ids)
    elif player_ids:
        event.held_notices.append(HeldNotice(topic, tuple(player_ids)))


def post_notices(event: Event, topic: EventTopic, player_ids: Sequence[int]) -> None:
    """Put up as many notices as it takes to mention these players."""
    for start in range(0, len(player_ids), MAX_PEOPLE_PER_NOTICE):
        mentioned = tuple(player_ids[start : start + MAX_PEOPLE_PER_NOTICE])
        event.calls_made += 1
        notice = EventNotice(number=event.calls_made, topic=topic, players=mentioned)
        event.calls.append(notice)


def drop_notices(event: Event, *topics: EventTopic) -> None:
    """Drop every notice on any of these topics."""
    for topic in topics:
        narrow_notices(event, topic, to_players=())


def drop_posted_notices(event: Event, *topics: EventTopic) -> None:
    """Drop the notices on these topics, but not those that wait for a sleeper."""
    event.calls = [notice for notice in event.calls if notice.topic not in topics]


def narrow_notices(
    event: Event, topic: EventTopic, to_players: Collection[int]
) -> None:
    """Take everyone else out of the notices on a topic, and drop any that is empty."""
    event.calls = _narrowed(event.calls, topic, to_players)
    event.held_notices = _narrowed(event.held_notices, topic, to_players)


def list_readers(
    event: Event, topic: EventTopic, player_ids: Sequence[int]
) -> list[ClubPlayer]:
    """Return those of the players whom a notice on this topic may mention."""
    readers = []
    for player_id in player_ids:
        person = event.people.get(player_id)
        if person is None or not person.player.user_id:
            continue  # They are no longer in the event, or have erased their data.
        if _should_ping(event, person.player, topic):
            readers.append(person.player)
    return readers


def _should_ping(event: Event, player: ClubPlayer, topic: EventTopic) -> bool:
    is_absent = event.entries.get(player.id) is Attendance.ABSENT
    if topic in FOR_THE_ABSENT and not is_absent:
        return False  # The notice asks them to come back, but they are not absent.
    if topic in _TOPICS_THAT_ALWAYS_PING:
        return True
    if player.id not in event.entrants:
        return False  # They have left the event since the notice was made.
    return player.preferences.notify is not Notify.NEVER


def _narrowed(
    notices: list[Notice], topic: EventTopic, to_players: Collection[int]
) -> list[Notice]:
    kept = []
    for notice in notices:
        if notice.topic is not topic:
            kept.append(notice)
            continue
        players = tuple(player for player in notice.players if player in to_players)
        if players:
            kept.append(replace(notice, players=players))
    return kept
