"""What follows by itself from an event's state and the time.

`settle` runs at the end of every change to an event. `compute_wake_time` says when the
event's timer should go off, so that `settle` runs again.

The next round has two times. `event.next_at` is its planned start, and `event.due_at`
is that time put off by any outages, of the bot or of Discord. `event.scheduled_at` is
when `next_at` was set. A `Trouble` keeps the round from starting.
"""

from collections.abc import Callable
from typing import NamedTuple

from club.clocks.stops import ClockStop, StopCause
from club.clocks.timeline import Span, Timeline
from club.clocks.timers import backoff_seconds
from club.clocks.units import DAY, HOUR, MINUTE
from club.events.event import Attendance, Event, EventStage, EventTopic, Trouble
from club.events.lapsing import compute_lapse_time, lapse_if_due, note_turnout
from club.events.notices import (
    FOR_THE_ABSENT,
    add_notices,
    drop_notices,
    narrow_notices,
)
from club.events.reminders import list_reminder_times
from club.events.rounds import CHECK_IN_SECONDS, REMINDER_SECONDS, schedule_next_round

GRACE_SECONDS = 30 * MINUTE
"""How long after its time a game night's round still starts by itself."""
LAST_CALL_SECONDS = 2 * MINUTE
"""How long a late round waits once it can start, so that people on their way get in."""
DRAFT_KEPT_SECONDS = DAY

# While one of these problems lasts, the event looks again after at least this long.
PERMISSION_RETRY_SECONDS = 5 * MINUTE
OUTAGE_RETRY_SECONDS = 15
BUSY_PLAYERS_RETRY_SECONDS = 30


class Venue(NamedTuple):
    """What an event's channel can be used for."""

    trouble: Trouble | None = None
    takes_threads: bool = True
    is_known: bool = True
    """False during an outage of Discord in the server, when the event just waits."""


LookAtVenue = Callable[[int, int], Venue]
"""A function that takes the ids of a server and a channel, and returns the `Venue`."""


def settle(event: Event, now: float, outages: tuple[Span, ...], venue: Venue) -> bool:
    """Bring the event up to date, and return whether to seat its next round now.

    `outages` are the times when the bot was down.
    """
    if event.stage is not EventStage.OPEN:
        return False
    _track_discord_outage(event, now, venue)
    if not venue.is_known:
        return False

    trouble_may_be_over = event.trouble is not None and venue.trouble is None
    if trouble_may_be_over:
        _make_up_for_trouble(event, now, outages)

    event.due_at = _compute_due_time(event, now, outages)
    is_due = event.due_at is not None and event.due_at <= now
    is_missed = _is_missed(event, now)

    if event.is_game_night:
        if not event.running_games and not is_missed:
            _remind_or_open_check_in(event, now)
    elif is_due and venue.trouble is None:
        # The league's round is over, so stand-ins finish the games that still run.
        for game in event.running_games:
            game.hurried = True

    trouble = _find_trouble(event, venue, is_due=is_due, is_missed=is_missed)
    _set_trouble(event, trouble, now)
    _drop_answered_absence_notices(event)
    note_turnout(event, now)
    if is_due and not event.running_games and trouble is None:
        return True
    lapse_if_due(event, now)
    return False


def compute_wake_time(event: Event, now: float) -> float | None:
    """Return when the event's timer should go off next, if at all."""
    if event.stage is EventStage.DRAFT:
        return event.scheduled_at + DRAFT_KEPT_SECONDS

    times = list_reminder_times(event)
    times += [notice.until for notice in event.held_notices]
    if event.due_at is not None:
        times.append(event.due_at)
    if event.is_game_night and event.next_at:
        times.append(event.next_at - REMINDER_SECONDS)
        times.append(event.next_at - CHECK_IN_SECONDS)
    lapse_at = compute_lapse_time(event)
    if lapse_at is not None:
        times.append(lapse_at)

    if event.trouble is Trouble.NO_PERMISSION:
        waited = now - event.troubled_at
        times.append(now + backoff_seconds(waited, PERMISSION_RETRY_SECONDS, DAY))
    # Busy players are in another live game, and count as ready once that ends.
    if event.trouble is Trouble.TOO_FEW and event.busy:
        times.append(now + BUSY_PLAYERS_RETRY_SECONDS)
    if event.stage is EventStage.OPEN and event.outage_began_at is not None:
        waited = now - event.outage_began_at
        times.append(now + backoff_seconds(waited, OUTAGE_RETRY_SECONDS, HOUR))

    return min((time for time in times if time > now), default=None)


def _track_discord_outage(event: Event, now: float, venue: Venue) -> None:
    """Stop the event's clock while Discord tells us nothing of its channel."""
    if venue.is_known:
        event.stops = event.stops.lifted(now, StopCause.OUT_OF_REACH)
    elif event.outage_began_at is None:
        event.stops = event.stops.with_stop(ClockStop(StopCause.OUT_OF_REACH, now))


def _make_up_for_trouble(event: Event, now: float, outages: tuple[Span, ...]) -> None:
    """Reschedule the next round of an event whose trouble may just have ended.

    A league's running round gets back the time that it lost. A round that the trouble
    held up starts `LAST_CALL_SECONDS` after enough players are ready.
    """
    if event.next_at is None or _is_missed(event, now):
        return

    if event.running_games:
        if not event.is_game_night:
            due_at = _compute_due_time(event, now, outages)
            assert due_at is not None, "the event has a next_at"
            lost_since = max(event.troubled_at, event.scheduled_at)
            extended_end = due_at + now - lost_since
            schedule_next_round(event, extended_end, now)
        return

    was_planned_before_trouble = event.scheduled_at <= event.troubled_at
    was_held_up = was_planned_before_trouble and event.next_at <= now
    if was_held_up and not event.has_too_few_ready:
        schedule_next_round(event, now + LAST_CALL_SECONDS, now)


def _compute_due_time(
    event: Event, now: float, outages: tuple[Span, ...]
) -> float | None:
    """Return the planned start of the next round, put off by the outages that count.

    An outage of the bot or of Discord takes no time from check-in, from a break, or
    from a league's running round.
    """
    next_at = event.next_at
    if next_at is None:
        return None

    # Any time that an outage takes after `protected_from` is given back.
    if event.is_game_night:
        protected_from = max(event.scheduled_at, next_at - CHECK_IN_SECONDS)
    elif event.running_games:
        protected_from = event.scheduled_at
    else:
        # Nobody is playing in the league, so no time needs giving back. If the planned
        # start falls within an outage, it only moves to the end of that outage.
        protected_from = max(event.scheduled_at, next_at)

    discords_outages = event.stops.spans(now)
    all_outages = outages + discords_outages
    gaps = tuple(
        outage
        for outage in all_outages
        if outage.end > protected_from and _is_worth_making_up(event, outage, next_at)
    )
    if not gaps:
        return next_at
    protected_seconds = next_at - protected_from
    return Timeline(gaps=gaps).moment_after(protected_from, protected_seconds)


def _is_worth_making_up(event: Event, outage: Span, next_at: float) -> bool:
    """Return whether an outage matters enough to put the next round off."""
    seconds = outage.end - outage.start
    if seconds <= MINUTE:
        return False  # A mere restart moves nothing.
    if event.is_game_night:
        return True
    # A league can spare up to an hour, but not from the round's last hour, when people
    # make their last moves.
    return seconds > HOUR or outage.end > next_at - HOUR


def _is_missed(event: Event, now: float) -> bool:
    """Return whether a game night's round is, or will be, too late to start unasked."""
    if not event.is_game_night or not event.next_at:
        return False
    earliest_start = max(now, event.due_at or 0)
    return earliest_start > event.next_at + GRACE_SECONDS


def _remind_or_open_check_in(event: Event, now: float) -> None:
    """Open a game night's check-in or send its reminder, if the time has come."""
    assert event.next_at
    if not event.checking_in and now >= event.next_at - CHECK_IN_SECONDS:
        event.checking_in = True
        event.reminded = True
        drop_notices(event, EventTopic.REMINDER)
        add_notices(
            event, EventTopic.CHECK_IN, event.players_who_are(Attendance.AWAITED)
        )
    elif not event.reminded and now >= event.next_at - REMINDER_SECONDS:
        event.reminded = True
        add_notices(event, EventTopic.REMINDER, event.entrants)


def _find_trouble(
    event: Event, venue: Venue, *, is_due: bool, is_missed: bool
) -> Trouble | None:
    if venue.trouble is not None:
        return venue.trouble
    if event.running_games:
        return None
    if is_due and event.has_too_few_ready:
        return Trouble.TOO_FEW
    if is_missed:
        return Trouble.MISSED
    return None


def _set_trouble(event: Event, trouble: Trouble | None, now: float) -> None:
    """Record a change of trouble, and tell the organiser of any that is new."""
    if trouble is event.trouble:
        return
    event.trouble = trouble
    event.troubled_at = now
    drop_notices(event, EventTopic.TROUBLE)
    if trouble is not None:
        add_notices(event, EventTopic.TROUBLE, [event.organiser])


def _drop_answered_absence_notices(event: Event) -> None:
    """Stop asking entrants to come back once they are no longer absent."""
    absent = event.players_who_are(Attendance.ABSENT)
    for topic in FOR_THE_ABSENT:
        narrow_notices(event, topic, absent)
