"""The dates and times on which a series of events is held."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from itertools import count
from typing import Self

from club.clocks.timeline import time_zone, wall_time

_WEEK = timedelta(weeks=1)


class Cadence(StrEnum):
    """How often a series is held."""

    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"
    """On the same day of each month, or on the last day of a month that is shorter."""
    MONTHLY_BY_WEEKDAY = "monthly_by_weekday"
    """On the second Friday of each month, say. A fifth Friday stands for the last."""


@dataclass(frozen=True)
class Schedule:
    """A time of day in a time zone, on dates that follow from the first one.

    Every date is worked out from the first, so a short month or a change of the clocks
    affects only the date on which it falls.
    """

    cadence: Cadence
    first_day: date
    minutes: int
    """The time of day, in minutes after local midnight."""
    zone: str

    @classmethod
    def starting_at(cls, moment: float, cadence: Cadence, zone: str) -> Self:
        local_time = datetime.fromtimestamp(moment, time_zone(zone))
        minutes = local_time.hour * 60 + local_time.minute
        return cls(cadence, local_time.date(), minutes, zone)

    def start_on(self, day: date) -> float:
        """Return the moment of the start on that day.

        A time that the clocks jump over is put off by the length of the jump. Of a time
        that they show twice, the first counts.
        """
        return wall_time(day, self.minutes, self.zone)

    def days(self) -> Iterator[date]:
        """Yield every date in order, from the first and without end."""
        for step in count():
            yield self._day_at(step)

    def _day_at(self, step: int) -> date:
        match self.cadence:
            case Cadence.WEEKLY:
                return self.first_day + step * _WEEK
            case Cadence.FORTNIGHTLY:
                return self.first_day + 2 * step * _WEEK
            case Cadence.MONTHLY:
                month = _list_days_of_month(self.first_day, months_later=step)
                return _nth_or_last(month, self.first_day.day - 1)
            case Cadence.MONTHLY_BY_WEEKDAY:
                month = _list_days_of_month(self.first_day, months_later=step)
                weekday = self.first_day.weekday()
                same_weekdays = [day for day in month if day.weekday() == weekday]
                return _nth_or_last(same_weekdays, (self.first_day.day - 1) // 7)


def _list_days_of_month(day: date, months_later: int) -> list[date]:
    years_later, month_index = divmod(day.month - 1 + months_later, 12)
    year = day.year + years_later
    month = month_index + 1
    _first_weekday, length = monthrange(year, month)
    return [date(year, month, number) for number in range(1, length + 1)]


def _nth_or_last(days: list[date], index: int) -> date:
    return days[min(index, len(days) - 1)]
