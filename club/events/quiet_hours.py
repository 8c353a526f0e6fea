"""Timing a league's notices, so that they make a sound and yet wake nobody.

One message cannot be loud for some of its readers and silent for others. So those who
are awake get one message, those whose time zone is unknown get a silent one, and those
who are asleep get theirs after they wake.
"""

from collections.abc import Sequence

from club.clocks.timeline import Timeline
from club.clocks.units import HOUR
from club.events.event import Event, EventTopic, HeldNotice
from club.events.notices import list_readers, post_notices
from club.people.players import ClubPlayer

GATHERING_SECONDS = 2 * HOUR
"""People who wake within this time of each other share a message."""


def makes_a_sound(event: Event, readers: Sequence[ClubPlayer], now: float) -> bool:
    """Return whether a notice that mentions these readers may make a sound now."""
    if event.is_game_night:
        return True
    return all(_next_awake_at(reader, now) == now for reader in readers)


def release_held_notices(event: Event, now: float) -> None:
    """Post the held notices that are due, and hold them again for whoever sleeps."""
    due_by_topic: dict[EventTopic, list[int]] = {}
    still_held = []
    for notice in event.held_notices:
        if notice.until <= now:
            due_by_topic.setdefault(notice.topic, []).extend(notice.players)
        else:
            still_held.append(notice)

    event.held_notices = still_held
    for topic, player_ids in due_by_topic.items():
        _post_or_hold(event, topic, list_readers(event, topic, player_ids), now)


def _post_or_hold(
    event: Event, topic: EventTopic, readers: list[ClubPlayer], now: float
) -> None:
    awake = []
    told_silently = []
    waking_times = {}
    for reader in readers:
        awake_at = _next_awake_at(reader, now)
        if awake_at == now:
            awake.append(reader.id)
        elif awake_at is None or _is_too_late(event, awake_at, now):
            told_silently.append(reader.id)
        else:
            waking_times[reader.id] = awake_at

    post_notices(event, topic, awake)
    post_notices(event, topic, told_silently)
    if waking_times:
        until = _end_of_first_gathering(list(waking_times.values()))
        event.held_notices.append(HeldNotice(topic, tuple(waking_times), until))


def _next_awake_at(player: ClubPlayer, now: float) -> float | None:
    """Return the first moment from now on at which the player is awake, if known."""
    routine = player.preferences.routine
    if routine is None:
        return None
    return Timeline(routine).moment_after(now, seconds=0)


def _is_too_late(event: Event, awake_at: float, now: float) -> bool:
    """Return whether the next round starts first, which would drop most notices."""
    return event.due_at is not None and now < event.due_at <= awake_at


def _end_of_first_gathering(waking_times: list[float]) -> float:
    """Return when the first sleeper is up, with all who wake soon after them."""
    latest = min(waking_times) + GATHERING_SECONDS
    return max(time for time in waking_times if time <= latest)
