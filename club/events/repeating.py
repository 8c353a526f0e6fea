"""What an organiser does to a series: begin it, skip its dates, retime it and end it.

The caller checks first that the person may organise the event. To skip the date of the
open night is to cancel that night, which `organising.py` does.
"""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from club.clocks.units import MINUTE
from club.events.entering import require_open
from club.events.event import Event, EventReason
from club.events.organising import require_not_begun
from club.events.schedule import Cadence, Schedule
from club.events.series import Series, SeriesEnding
from club.refusals import Refused


def require_series(event: Event) -> Series:
    """Return the series of an open event, or raise `Refused` if no night follows it."""
    require_open(event)
    if event.series is None or event.series.ending is not None:
        raise Refused(EventReason.DOES_NOT_REPEAT)
    return event.series


def propose_series(event: Event, cadence: Cadence, zone: str) -> Series:
    """Return the series that the event would have with this cadence.

    `zone` is only for an event that has no series yet. A series keeps its own time of
    day and zone, even if its open night has been postponed.
    """
    series = event.series
    if series is None:
        first_start = event.announced_start or event.starts_at
        schedule = Schedule.starting_at(first_start, cadence, zone)
        return Series(id=event.id, schedule=schedule, day=schedule.first_day)

    schedule = series.schedule
    if cadence is not schedule.cadence:
        schedule = replace(schedule, cadence=cadence, first_day=series.day)
    return replace(series, schedule=schedule, ending=None)


def repeat(event: Event, cadence: Cadence, zone: str) -> None:
    """Have the event repeat, or change how often. This also undoes `end_series`."""
    require_open(event)
    event.series = propose_series(event, cadence, zone)


def is_off_schedule(event: Event) -> bool:
    """Return whether a night that has yet to begin was moved from its usual time."""
    series = event.series
    if series is None or event.rounds:
        return False
    return abs(event.starts_at - series.schedule.start_on(series.day)) >= MINUTE


def keep_new_time(event: Event, zone: str) -> None:
    """Have the later nights follow the day and time to which this one was moved."""
    series = require_series(event)
    require_not_begun(event)
    cadence = series.schedule.cadence
    series.schedule = Schedule.starting_at(event.starts_at, cadence, zone)
    series.day = series.schedule.first_day


def skip_days(event: Event, days: Collection[date], now: float) -> None:
    """Skip these of the later dates, and no others."""
    series = require_series(event)
    later_days = series.later_days(now)
    if not set(days).issubset(later_days):
        raise Refused(EventReason.MOVED_ON)
    series.skipped_days = tuple(day for day in later_days if day in days)


def end_series(event: Event) -> None:
    """Make this night the last. If it is also the first, it is a plain event again."""
    series = require_series(event)
    if series.number == 1:
        event.series = None
    else:
        series.ending = SeriesEnding.BY_ORGANISER
