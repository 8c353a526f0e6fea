"""The messages that a server's queues should have, and whom each of them names."""

from enum import StrEnum

from club import outbox
from club.finding.queue import Queue, Waiter
from club.outbox import Purpose
from club.people.players import Notify
from club.tables.pace import Pace


class QueueTopic(StrEnum):
    READY_CHECK = outbox.PING
    IN_VAIN = "in vain"
    """A ready check has led to no game."""
    MISSED_CALL = "missed call"
    """People have lost their places by not answering a ready check."""
    LAPSED = "lapsed"
    """A person's place has run out."""
    LOBBY = "lobby"
    """A lobby has opened that waiting people could join."""


def people_by_message(queue: Queue) -> dict[Purpose, list[Waiter]]:
    """Return every message that the queue should have, with the people it names."""
    messages = ready_check_messages(queue)
    for news, waiters in queue.lobby_news.items():
        messages[Purpose(QueueTopic.LOBBY, news.number)] = waiters
    for waiter in queue.lapsed:
        messages.setdefault(_purpose_of_lapse(waiter), []).append(waiter)
    return messages


def ready_check_messages(queue: Queue) -> dict[Purpose, list[Waiter]]:
    messages = {}
    for check, waiters in queue.failed_checks.items():
        messages[Purpose(QueueTopic.IN_VAIN, check.number)] = waiters
    for check, waiters in queue.open_checks.items():
        messages[Purpose(QueueTopic.READY_CHECK, check.number)] = waiters
    return messages


def wanted_messages(queue: Queue) -> dict[Purpose, object]:
    """Return a stamp for each message, which changes when the message's text does."""
    stamps: dict[Purpose, object] = {}
    for purpose, waiters in people_by_message(queue).items():
        stamps[purpose] = [(waiter.person, waiter.answered) for waiter in waiters]
    return stamps


def may_be_pinged(waiter: Waiter, now: float) -> bool:
    """Return whether news of a lobby or a lapse may ping the person now.

    Someone who waits for a live game is awake, whatever their quiet hours are.
    """
    preferences = waiter.person.player.preferences
    if preferences.notify is Notify.NEVER:
        return False
    if waiter.pace is Pace.LIVE or preferences.routine is None:
        return True
    return not preferences.routine.is_asleep(now)


def _purpose_of_lapse(waiter: Waiter) -> Purpose:
    if waiter.call:
        return Purpose(QueueTopic.MISSED_CALL, waiter.call.number)
    pace_number = list(Pace).index(waiter.pace)
    return Purpose(QueueTopic.LAPSED, pace_number, waiter.player_id)
