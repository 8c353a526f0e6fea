"""The notices that an event has up. One that is dropped here is deleted in Discord."""

from collections.abc import Sequence

from club.events.event import Event, EventNotice, EventTopic

# A notice has 2,000 characters, and a mention takes up to 23.
PEOPLE_A_CALL = 50
BEFORE_A_ROUND = EventTopic.REMINDER, EventTopic.CHECK_IN, EventTopic.POSTPONED
FOR_THE_ABSENT = EventTopic.ABSENT, EventTopic.LEFT_OUT


def call(event: Event, topic: EventTopic, players: Sequence[int]) -> None:
    for first in range(0, len(players), PEOPLE_A_CALL):
        event.calls_made += 1
        event.calls.append(
            EventNotice(
                event.calls_made, topic, tuple(players[first : first + PEOPLE_A_CALL])
            )
        )


def drop(event: Event, *topics: EventTopic) -> None:
    event.calls = [each for each in event.calls if each.topic not in topics]
