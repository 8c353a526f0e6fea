"""The time that counts on a clock, which is all of it but quiet hours and other gaps.

A moment is a number of seconds since the epoch. Quiet hours follow the wall clock
through changes to and from daylight saving time.
"""

import heapq
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

MINUTES_PER_DAY = 24 * 60


class Span(NamedTuple):
    """The time from one moment to another."""

    start: float
    end: float


def time_zone(name: str) -> tzinfo:
    """Return the zone for a name in the tz database, or an offset like `UTC+05:30`."""
    if not name.startswith(("UTC+", "UTC-")):
        return ZoneInfo(name)
    hours, minutes = name[4:6], name[7:9]  # In "UTC+05:30", these are "05" and "30".
    offset = timedelta(hours=int(hours), minutes=int(minutes))
    if name.startswith("UTC-"):
        offset = -offset
    return timezone(offset)


def local_date(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, UTC).astimezone(time_zone(zone)).date()


def midnight(day: date, zone: str) -> float:
    """Return the moment at which the day begins in that zone."""
    return _start_of_day(day, zone).timestamp()


def wall_time(day: date, minutes: int, zone: str) -> float:
    """Return when the zone's clocks show that many minutes past the day's start."""
    local_time = _start_of_day(day, zone) + timedelta(minutes=minutes)
    return local_time.timestamp()


def days_later(moment: float, days: int, zone: str) -> float:
    """Return the same local time some days later, even if the clocks change between."""
    local_time = datetime.fromtimestamp(moment, time_zone(zone))
    return (local_time + timedelta(days=days)).timestamp()


def _start_of_day(day: date, zone: str) -> datetime:
    return datetime.combine(day, time(), time_zone(zone))


@dataclass(frozen=True)
class QuietHours:
    """The part of each day in which a person's clock stands still.

    Both ends are in minutes after local midnight. If they are equal, the person has no
    quiet hours.
    """

    start: int = 23 * 60
    end: int = 7 * 60

    @property
    def minutes(self) -> int:
        """The length of the quiet hours."""
        return (self.end - self.start) % MINUTES_PER_DAY


@dataclass(frozen=True)
class SleepRoutine:
    """When a person sleeps: their time zone and their quiet hours."""

    zone: str
    quiet: QuietHours = QuietHours()

    def waking_hour_utc(self, now: float) -> float:
        """Return the UTC hour at which quiet hours end, by the zone's offset now."""
        local_time = datetime.fromtimestamp(now, time_zone(self.zone))
        offset = local_time.utcoffset() or timedelta()
        hours_ahead_of_utc = offset / timedelta(hours=1)
        local_waking_hour = self.quiet.end / 60
        return (local_waking_hour - hours_ahead_of_utc) % 24

    def is_asleep(self, now: float) -> bool:
        """Return whether this moment is in the person's quiet hours."""
        for night in self.nights(now):
            if now < night.end:
                return night.start <= now
        return False

    def nights(self, since: float) -> Iterator[Span]:
        """Yield each night's quiet hours, without end, from the day before `since`."""
        day_ordinal = datetime.fromtimestamp(since, time_zone(self.zone)).toordinal()
        day_ordinal -= 1  # The night that began the day before may not be over.
        if not self.quiet.minutes:
            return
        while True:
            yield _night(self.zone, self.quiet.start, self.quiet.minutes, day_ordinal)
            day_ordinal += 1


@lru_cache(maxsize=1024)
def _night(zone: str, start_minute: int, minutes: int, day_ordinal: int) -> Span:
    """Return the span of the quiet hours that begin on that day."""
    day = date.fromordinal(day_ordinal)
    start = _start_of_day(day, zone) + timedelta(minutes=start_minute)
    end = start + timedelta(minutes=minutes)
    return Span(start.timestamp(), end.timestamp())


@dataclass(frozen=True)
class Timeline:
    """Time as one clock counts it: without the routine's nights, and without gaps."""

    routine: SleepRoutine | None = None
    gaps: tuple[Span, ...] = ()

    def seconds_between(self, start: float, end: float) -> float:
        """Return how many seconds count between two moments."""
        total = 0.0
        for span in self._running_spans(start):
            if span.start >= end:
                break
            total += min(span.end, end) - span.start
        return total

    def moment_after(self, start: float, seconds: float) -> float:
        """Return the moment at which that many seconds have counted since `start`.

        The moment is never inside a night or a gap, even for zero seconds.
        """
        seconds_left = seconds
        for span in self._running_spans(start):
            if span.start + seconds_left < span.end:
                return span.start + seconds_left
            span_seconds = span.end - span.start
            seconds_left = max(0.0, seconds_left - span_seconds)
        raise AssertionError("the last span is endless")

    def _running_spans(self, start: float) -> Iterator[Span]:
        """Yield the spans in which the clock runs, in order, from `start` for ever."""
        running_from = start
        for gap in self._nights_and_gaps(start):
            if gap.start > running_from:
                yield Span(running_from, gap.start)
            running_from = max(running_from, gap.end)
        yield Span(running_from, math.inf)

    def _nights_and_gaps(self, since: float) -> Iterable[Span]:
        """Return the spans in which the clock stands still, ordered by their starts."""
        nights = self.routine.nights(since) if self.routine else ()
        gaps = sorted([gap for gap in self.gaps if gap.end > since])
        if not gaps:
            return nights
        return heapq.merge(gaps, nights)
