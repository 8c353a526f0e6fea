"""Time that counts on a clock: all of it, less quiet hours and other gaps.

Moments are seconds since the epoch. Quiet hours follow the wall clock through daylight saving.
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

MINUTES_A_DAY = 24 * 60


class Span(NamedTuple):
    start: float
    end: float


def time_zone(name: str) -> tzinfo:
    """`name` is from the tz database, or a fixed offset such as `UTC+05:30`."""
    if name.startswith(("UTC+", "UTC-")):
        offset = timedelta(hours=int(name[4:6]), minutes=int(name[7:9]))
        return timezone(-offset if name[3] == "-" else offset)
    return ZoneInfo(name)


def local_date(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, UTC).astimezone(time_zone(zone)).date()


def midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), time_zone(zone)).timestamp()


def wall_time(day: date, minutes: int, zone: str) -> float:
    """When the clock shows that many minutes past the day's midnight."""
    return (
        datetime.combine(day, time(), time_zone(zone)) + timedelta(minutes=minutes)
    ).timestamp()


def days_later(moment: float, days: int, zone: str) -> float:
    """Return the same time of day in that zone, also across a change to or from summer time."""
    return (
        datetime.fromtimestamp(moment, time_zone(zone)) + timedelta(days=days)
    ).timestamp()


@dataclass(frozen=True)
class QuietHours:
    """Minutes after local midnight. Equal ends mean no quiet hours."""

    start: int = 23 * 60
    end: int = 7 * 60

    @property
    def minutes(self) -> int:
        return (self.end - self.start) % MINUTES_A_DAY


@dataclass(frozen=True)
class Routine:
    """When a person sleeps."""

    zone: str
    quiet: QuietHours = QuietHours()

    def wakes_at(self, now: float) -> float:
        """When quiet hours end these days, in hours after midnight UTC."""
        offset = (
            datetime.fromtimestamp(now, time_zone(self.zone)).utcoffset() or timedelta()
        )
        return (self.quiet.end / 60 - offset / timedelta(hours=1)) % 24

    def nights(self, since: float) -> Iterator[Span]:
        """Every stretch of quiet hours, from the day before `since` on."""
        day = datetime.fromtimestamp(since, time_zone(self.zone)).toordinal() - 1
        while self.quiet.minutes:
            yield _night(self.zone, self.quiet.start, self.quiet.minutes, day)
            day += 1


@lru_cache(maxsize=1024)
def _night(zone: str, start: int, minutes: int, day: int) -> Span:
    begins = datetime.combine(
        date.fromordinal(day), time(), time_zone(zone)
    ) + timedelta(minutes=start)
    return Span(begins.timestamp(), (begins + timedelta(minutes=minutes)).timestamp())


@dataclass(frozen=True)
class Timeline:
    routine: Routine | None = None
    gaps: tuple[Span, ...] = ()

    def counted(self, start: float, end: float) -> float:
        """The seconds that count between two moments."""
        total = 0.0
        for span in self._running(start):
            if span.start >= end:
                break
            total += min(span.end, end) - span.start
        return total

    def after(self, start: float, seconds: float) -> float:
        """The moment at which this many seconds have counted. It is never inside a gap."""
        for span in self._running(start):
            if span.start + seconds < span.end:
                return span.start + seconds
            seconds = max(0.0, seconds - (span.end - span.start))
        raise AssertionError("the last span is endless")

    def _running(self, start: float) -> Iterator[Span]:
        nights = self.routine.nights(start) if self.routine else ()
        gaps = sorted([gap for gap in self.gaps if gap.end > start])
        for gap in heapq.merge(gaps, nights) if gaps else nights:
            if gap.start > start:
                yield Span(start, gap.start)
            start = max(start, gap.end)
        yield Span(start, math.inf)
