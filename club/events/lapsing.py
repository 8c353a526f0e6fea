"""Giving up on a night of a series whose next round does not come about.

A lone event waits for its organiser for as long as it takes. A night of a series cannot
do that, because the next sign-up opens only when it ends.
"""

from club.clocks.units import DAY, HOUR
from club.events.event import Attendance, Event, EventStage
from club.events.rounds import CHECK_IN_SECONDS, end_event
from club.events.series import Turnout

NIGHT_LAPSES_AFTER_SECONDS = 3 * HOUR
LEAGUE_LAPSES_AFTER_SECONDS = 2 * DAY


def note_turnout(event: Event, now: float) -> None:
    """Note whether anybody has come to a night, or was kept from coming."""
    series = event.series
    if series is None or series.turnout is Turnout.SOMEBODY:
        return
    if event.rounds:
        series.turnout = Turnout.SOMEBODY
        return
    if event.next_at is None or now < event.next_at - CHECK_IN_SECONDS:
        return

    was_put_off_by_outage = event.due_at != event.next_at
    if event.players_who_are(Attendance.READY):
        series.turnout = Turnout.SOMEBODY
    elif event.has_channel_trouble or was_put_off_by_outage:
        series.turnout = Turnout.PREVENTED


def compute_lapse_time(event: Event) -> float | None:
    """Return when a night is given up unless its next round has begun, if ever.

    No night is given up while its channel is out of reach, since the next would be too.
    """
    if event.series is None or event.next_at is None or event.running_games:
        return None
    if event.has_channel_trouble or event.outage_began_at is not None:
        return None
    if event.is_game_night:
        return event.next_at + NIGHT_LAPSES_AFTER_SECONDS
    waiting_since = max(event.due_at or event.next_at, event.troubled_at)
    return waiting_since + LEAGUE_LAPSES_AFTER_SECONDS


def lapse_if_due(event: Event, now: float) -> None:
    """End a night that has waited too long. The rounds that it has had decide it."""
    lapse_at = compute_lapse_time(event)
    if event.series is None or lapse_at is None or now < lapse_at:
        return
    event.series.has_lapsed = True
    stage = EventStage.FINISHED if event.rounds else EventStage.CANCELLED
    end_event(event, stage, now)
