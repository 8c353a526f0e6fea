"""What follows by itself from an event's state and the time. It runs at the end of every change."""

import math
from collections.abc import Callable
from typing import NamedTuple

from club.clocks.stops import Cause, ClockStop, ClockStops
from club.clocks.timeline import Span, Timeline, days_later
from club.clocks.timers import back_off
from club.clocks.units import DAY, HOUR, MINUTE
from club.events import calls
from club.events.event import (
    Attendance,
    Event,
    EventGame,
    EventResult,
    EventRound,
    EventStage,
    EventTopic,
    Trouble,
)

REMINDER, CHECK_IN = HOUR, 15 * MINUTE
# For so long after its time, a game night's round still starts by itself.
GRACE = 30 * MINUTE
# Once there are enough after all, others who are just coming still get a seat.
LAST_CALL = 2 * MINUTE
CHECK_IN_HOLDS = HOUR
LOOK_AGAIN, WHILE_UNKNOWN = 5 * MINUTE, 15
WHILE_BUSY = 30
DRAFT_KEPT = DAY


class Venue(NamedTuple):
    """What an event's channel is good for."""

    trouble: Trouble | None = None
    takes_threads: bool = True
    is_known: bool = True
    """Otherwise Discord does not say just now, and nothing is decided."""


LookAtVenue = Callable[[int, int], Venue]
"""Given the server and the channel."""


def schedule(event: Event, at: float, now: float) -> None:
    event.next_at, event.scheduled_at = at, now
    event.reminded = at - now <= REMINDER
    if not event.running:  # Otherwise this comes again at the round's end.
        event.checking_in = event.checking_in and at - now <= CHECK_IN
        if event.is_night and at - now > CHECK_IN_HOLDS:
            event.entries |= dict.fromkeys(
                event.those(Attendance.READY), Attendance.AWAITED
            )
    if not event.rounds:
        event.starts_at = at


def settle(event: Event, now: float, downtime: tuple[Span, ...], venue: Venue) -> bool:
    """True if the next round is to be seated now."""
    if event.stage is not EventStage.OPEN:
        return False
    _note_outage(event, now, venue)
    if not venue.is_known:
        return False
    _make_up_for_trouble(event, now, downtime, venue)
    event.due_at = _due_at(event, now, downtime)
    is_due = event.due_at is not None and event.due_at <= now
    if is_due and not event.is_night and not venue.trouble:
        for game in event.running:
            game.hurried = True
    is_missed = _is_missed(event, now)
    if event.is_night and not event.running and not is_missed:
        _call_in(event, now)
    trouble = venue.trouble
    if not trouble and not event.running and (is_due or is_missed):
        trouble = (
            Trouble.TOO_FEW
            if is_due and event.is_short
            else Trouble.MISSED
            if is_missed
            else None
        )
    if trouble is not event.trouble:
        event.trouble, event.troubled_at = trouble, now
        calls.drop(event, EventTopic.TROUBLE)
        calls.call(event, EventTopic.TROUBLE, [event.organiser] if trouble else [])
    absent = set(event.those(Attendance.ABSENT))
    event.calls = [
        it
        for it in event.calls
        if it.topic not in calls.FOR_THE_ABSENT or absent.intersection(it.players)
    ]
    return is_due and not event.running and not trouble


def _note_outage(event: Event, now: float, venue: Venue) -> None:
    if venue.is_known:
        event.stops = event.stops.lifted(now, Cause.OUT_OF_REACH)
    elif event.down_since is None:
        event.stops = event.stops.plus(ClockStop(Cause.OUT_OF_REACH, now))


def _make_up_for_trouble(
    event: Event, now: float, downtime: tuple[Span, ...], venue: Venue
) -> None:
    """As it ends: a league's round gets back the time that it lost, and a late round has a last call."""
    if (
        not event.trouble
        or venue.trouble
        or event.next_at is None
        or _is_missed(event, now)
    ):
        return
    if event.running and not event.is_night:
        schedule(
            event,
            (_due_at(event, now, downtime) or now)
            + now
            - max(event.troubled_at, event.scheduled_at),
            now,
        )
    elif (
        event.scheduled_at <= event.troubled_at
        and event.next_at <= now
        and not (event.running or event.is_short)
    ):
        schedule(event, now + LAST_CALL, now)


def wake_at(event: Event, now: float) -> float | None:
    if event.stage is EventStage.DRAFT:
        return event.scheduled_at + DRAFT_KEPT
    wakes = [event.due_at]
    if event.is_night and event.next_at:
        wakes += [event.next_at - REMINDER, event.next_at - CHECK_IN]
    if event.trouble is Trouble.NO_PERMISSION:
        wakes.append(now + back_off(now - event.troubled_at, LOOK_AGAIN, DAY))
    if event.trouble is Trouble.TOO_FEW and event.busy:
        wakes.append(now + WHILE_BUSY)
    if event.stage is EventStage.OPEN and event.down_since is not None:
        wakes.append(now + back_off(now - event.down_since, WHILE_UNKNOWN, HOUR))
    return min((at for at in wakes if at is not None and at > now), default=None)


def begin(event: Event, round_: EventRound, now: float, zone: str) -> None:
    """Note a round whose tables open in the same transaction. A league keeps to the clock of that zone."""
    if not event.rounds:
        event.starts_at = now
    event.rounds.append(round_)
    event.entries |= dict.fromkeys(
        left_out := event.those(Attendance.AWAITED), Attendance.ABSENT
    )
    calls.drop(
        event,
        *calls.BEFORE_A_ROUND,
        EventTopic.HANDED_OVER,
        EventTopic.REMOVED,
        EventTopic.BUSY,
    )
    calls.call(event, EventTopic.BUSY, event.busy)
    event.busy = ()
    event.stops = ClockStops()
    calls.call(event, EventTopic.LEFT_OUT, left_out if event.rounds_left else [])
    if event.is_night:
        event.next_at, event.checking_in = None, True
    else:
        # A league keeps to its hour of the day, unless this round was held up.
        on_time = event.next_at if event.next_at and now - event.next_at < HOUR else now
        schedule(event, days_later(on_time, event.round_days, zone), now)
    event.due_at = event.next_at


def take_result(
    event: Event, game: EventGame, results: dict[int, EventResult], now: float
) -> None:
    game.results = results
    vanished = (
        player
        for player, each in results.items()
        if not each.place and player not in game.returned
    )
    absent = [
        each
        for each in vanished
        if event.entries[each] in (Attendance.READY, Attendance.AWAITED)
    ]
    event.entries |= dict.fromkeys(absent, Attendance.ABSENT)
    calls.call(event, EventTopic.ABSENT, absent if event.rounds_left else [])
    if event.running:
        return
    if not event.rounds_left:
        end(event, EventStage.FINISHED, now)
    elif event.is_night:
        is_asked_for = event.next_at == event.scheduled_at  # The organiser said "now".
        after_a_break = now + (0 if is_asked_for else event.break_minutes * MINUTE)
        schedule(event, max(event.next_at or 0, after_a_break), now)


def end(event: Event, stage: EventStage, now: float) -> None:
    event.stage, event.ended_at = stage, now
    event.next_at, event.due_at, event.trouble, event.calls = None, None, None, []
    event.removed_marks = {}
    if stage is EventStage.FINISHED:
        played = event.played
        calls.call(
            event, EventTopic.ENDED, [each for each in event.entrants if each in played]
        )
    else:
        calls.call(event, EventTopic.CANCELLED, event.entrants)


def _due_at(event: Event, now: float, downtime: tuple[Span, ...]) -> float | None:
    """An outage takes nothing from check-in, a break or a league's round. A mere restart moves nothing."""
    if event.next_at is None:
        return None
    if event.is_night:
        since = max(event.scheduled_at, event.next_at - CHECK_IN)
    else:
        since = (
            event.scheduled_at
            if event.running
            else max(event.scheduled_at, event.next_at)
        )
    outages = downtime + event.stops.spans(now)
    gaps = [gap for gap in outages if gap.end - gap.start > MINUTE and gap.end > since]
    if not event.is_night:
        # A league can spare up to an hour, but not from the last one, when people make their last moves.
        gaps = [
            gap
            for gap in gaps
            if gap.end - gap.start > HOUR or gap.end > event.next_at - HOUR
        ]
    if not gaps:
        return event.next_at
    return Timeline(gaps=tuple(gaps)).after(since, event.next_at - since)


def _is_missed(event: Event, now: float) -> bool:
    return (
        event.is_night
        and max(now, event.due_at or 0) > (event.next_at or math.inf) + GRACE
    )


def _call_in(event: Event, now: float) -> None:
    assert event.next_at
    if not event.checking_in and now >= event.next_at - CHECK_IN:
        event.checking_in = event.reminded = True
        calls.drop(event, EventTopic.REMINDER)
        calls.call(event, EventTopic.CHECK_IN, event.those(Attendance.AWAITED))
    elif not event.reminded and now >= event.next_at - REMINDER:
        event.reminded = True
        calls.call(event, EventTopic.REMINDER, event.entrants)
