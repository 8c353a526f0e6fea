"""The notices that an event has up. One that is dropped here is deleted in Discord."""

from collections.abc import Sequence

from club.events.event import Call, Event, Topic

# A notice has 2,000 characters, and a mention takes up to 23.
PEOPLE_A_CALL = 50
BEFORE_A_ROUND = Topic.REMINDER, Topic.CHECK_IN, Topic.POSTPONED
FOR_THE_ABSENT = Topic.ABSENT, Topic.LEFT_OUT


def call(event: Event, topic: Topic, players: Sequence[int]) -> None:
    for first in range(0, len(players), PEOPLE_A_CALL):
        event.calls_made += 1
        event.calls.append(
            Call(event.calls_made, topic, tuple(players[first : first + PEOPLE_A_CALL]))
        )


def drop(event: Event, *topics: Topic) -> None:
    event.calls = [each for each in event.calls if each.topic not in topics]
