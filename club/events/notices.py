"""Adding and dropping an event's notices, the messages that ping some of its people.

The notices are kept in `Event.calls`. Once the event is saved, a notice that was added
is sent to Discord, and the message of a notice that was dropped is deleted.
"""

from collections.abc import Sequence

from club.events.event import Event, EventNotice, EventTopic

# A message has room for 2,000 characters, and a mention takes up to 23.
MAX_PEOPLE_PER_NOTICE = 50

TOPICS_BEFORE_A_ROUND = (EventTopic.REMINDER, EventTopic.CHECK_IN, EventTopic.POSTPONED)
"""The topics that announce the next round, and are out of date once it has begun."""
FOR_THE_ABSENT = (EventTopic.ABSENT, EventTopic.LEFT_OUT)
"""The topics that ask absent entrants to come back."""


def add_notices(event: Event, topic: EventTopic, player_ids: Sequence[int]) -> None:
    """Add as many notices as it takes to mention these players, if there are any."""
    for start in range(0, len(player_ids), MAX_PEOPLE_PER_NOTICE):
        mentioned = tuple(player_ids[start : start + MAX_PEOPLE_PER_NOTICE])
        event.calls_made += 1
        notice = EventNotice(number=event.calls_made, topic=topic, players=mentioned)
        event.calls.append(notice)


def drop_notices(event: Event, *topics: EventTopic) -> None:
    """Drop every notice on any of these topics."""
    event.calls = [notice for notice in event.calls if notice.topic not in topics]
