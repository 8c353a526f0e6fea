"""The steps in an event's life: scheduling a round, beginning it, results, the end."""

from club.clocks.stops import ClockStops
from club.clocks.timeline import days_later
from club.clocks.units import HOUR, MINUTE
from club.events.event import (
    Attendance,
    Event,
    EventGame,
    EventResult,
    EventRound,
    EventStage,
    EventTopic,
)
from club.events.notices import (
    TOPICS_BEFORE_A_ROUND,
    add_notices,
    drop_notices,
    drop_posted_notices,
)

REMINDER_SECONDS = HOUR
"""How long before a game night's round its entrants are reminded."""
CHECK_IN_SECONDS = 15 * MINUTE
"""How long before a game night's round its check-in opens."""
CHECK_IN_VALID_SECONDS = HOUR
"""If a round is scheduled further ahead than this, everyone has to check in again."""
ON_TIME_SECONDS = HOUR
"""A league's round counts as on time if its start is delayed by less than this."""


def schedule_next_round(event: Event, at: float, now: float) -> None:
    """Plan the next round for the time `at`, and reset its reminder and check-in."""
    seconds_ahead = at - now
    event.next_at = at
    event.scheduled_at = now
    # A round that is too near for a reminder counts as having had it.
    event.reminded = seconds_ahead <= REMINDER_SECONDS
    if not event.rounds:
        event.starts_at = at

    # Check-in is left alone during a round, since this is called again at its end.
    if event.running_games:
        return
    if seconds_ahead > CHECK_IN_SECONDS:
        event.checking_in = False
    if event.is_game_night and seconds_ahead > CHECK_IN_VALID_SECONDS:
        for player_id in event.players_who_are(Attendance.READY):
            event.entries[player_id] = Attendance.AWAITED


def begin_round(event: Event, round_: EventRound, now: float, zone: str) -> None:
    """Record that a round has begun. The caller opens its tables in the same save.

    A league's next round is scheduled for the same time of day in the time zone `zone`.
    """
    if not event.rounds:
        event.starts_at = now
    event.rounds.append(round_)

    not_checked_in = event.players_who_are(Attendance.AWAITED)
    for player_id in not_checked_in:
        event.entries[player_id] = Attendance.ABSENT

    drop_notices(event, *TOPICS_BEFORE_A_ROUND, EventTopic.INVITED)
    drop_posted_notices(
        event, EventTopic.HANDED_OVER, EventTopic.REMOVED, EventTopic.BUSY
    )
    drop_notices(event, *event.reminders_sent)
    event.reminders_sent = []
    in_another_live_game = event.busy
    add_notices(event, EventTopic.BUSY, in_another_live_game)
    if event.rounds_left:
        add_notices(event, EventTopic.LEFT_OUT, not_checked_in)
    event.busy = ()
    event.stops = ClockStops()  # Discord's earlier outages no longer put anything off.

    if event.is_game_night:
        # The next round is scheduled when this one ends. Its check-in is open at once.
        event.next_at = None
        event.checking_in = True
    else:
        _schedule_next_league_round(event, now, zone)
    event.due_at = event.next_at  # They differ only by the time lost to outages.


def record_results(
    event: Event, game: EventGame, results: dict[int, EventResult], now: float
) -> None:
    """Record a game's results. If that ends the round, move the event on."""
    game.results = results
    absent = _mark_leavers_absent(event, game, results)
    if event.rounds_left:
        add_notices(event, EventTopic.ABSENT, absent)

    if event.running_games:
        return
    if not event.rounds_left:
        end_event(event, EventStage.FINISHED, now)
    elif event.is_game_night:
        _schedule_after_break(event, now)


def end_event(event: Event, stage: EventStage, now: float) -> None:
    """End the event as finished or as cancelled, and tell its entrants."""
    event.stage = stage
    event.ended_at = now
    event.next_at = None
    event.due_at = None
    event.trouble = None
    event.calls = []  # This takes down all of the event's notices in Discord.
    event.held_notices = []
    event.removed_marks = {}  # The hashed ids of erased players are no longer needed.

    if stage is EventStage.FINISHED:
        played = event.ever_seated
        took_part = [player_id for player_id in event.entrants if player_id in played]
        add_notices(event, EventTopic.ENDED, took_part)
    else:
        add_notices(event, EventTopic.CANCELLED, event.entrants)


def _schedule_next_league_round(event: Event, now: float, zone: str) -> None:
    # A league keeps to its hour of the day, unless the round just begun was held up.
    planned_start = event.next_at
    if planned_start and now - planned_start < ON_TIME_SECONDS:
        began_at = planned_start
    else:
        began_at = now
    schedule_next_round(event, days_later(began_at, event.round_days, zone), now)


def _schedule_after_break(event: Event, now: float) -> None:
    """Schedule a game night's next round, now that the one before it has ended."""
    # An organiser who starts the next round early schedules it for that very moment.
    organiser_said_now = event.next_at == event.scheduled_at
    break_seconds = 0 if organiser_said_now else event.break_minutes * MINUTE
    # The organiser may also have postponed the round beyond the break.
    postponed_until = event.next_at or 0
    schedule_next_round(event, max(postponed_until, now + break_seconds), now)


def _mark_leavers_absent(
    event: Event, game: EventGame, results: dict[int, EventResult]
) -> list[int]:
    """Mark as absent the entrants who left a game and are not back, and return them."""
    absent = []
    for player_id, result in results.items():
        has_left = result.place is None
        if not has_left or player_id in game.returned:
            continue
        if event.entries[player_id] in (Attendance.READY, Attendance.AWAITED):
            event.entries[player_id] = Attendance.ABSENT
            absent.append(player_id)
    return absent
