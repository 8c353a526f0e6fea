"""Which of the coming days some words name: "tomorrow", "next sat", "jan 3" or "3/1"."""

import re
from collections.abc import Sequence
from datetime import date

from club.clocks.time_words import MONTHS, WEEKDAYS

_NEAR_DAYS = ("today", "tomorrow", "overmorrow")
_WEEKDAY = re.compile(rf"(?:(next) )?({'|'.join(WEEKDAYS)})\b ?(.*)")
_DAY, _MONTH, _YEAR = (
    "(?P<day>[0-9]{1,2})",
    f"(?P<month>{'|'.join(MONTHS)})",
    "(?P<year>(?:20)?[0-9]{2})",
)
_DATES = (
    rf"{_YEAR}-(?P<month>[0-9]{{2}})-{_DAY}",
    rf"{_DAY}(?: th)? {_MONTH}(?: (?=20[0-9]{{2}}){_YEAR})?",
    rf"{_MONTH} {_DAY}(?: th)?(?: (?=20[0-9]{{2}}){_YEAR})?",
    rf"{_DAY} th",
)
_NUMERIC_DATE = re.compile(rf"([0-9]{{1,2}})[./]([0-9]{{1,2}})(?:[./]{_YEAR})?")


class ComingDays:
    def __init__(self, days: Sequence[date], day_first: bool) -> None:
        """`days` begin with today."""
        self.all, self._day_first = list(days), day_first

    def named_by(self, named: str) -> list[date] | None:
        """None if the words name no day at all."""
        if day_of_month := re.fullmatch(
            r"th (\d{1,2})(.*)", named
        ):  # Portuguese "dia 3".
            return self.named_by(day_of_month[1] + (day_of_month[2] or " th"))
        if re.fullmatch(r"[a-z]{3} next", named):  # French "samedi prochain".
            return self.named_by(f"next {named[:3]}")
        if weekday := _WEEKDAY.fullmatch(named):
            days = (
                self.named_by(weekday[3])
                if weekday[3]
                else self.all[bool(weekday[1]) :]
            )
            return days and [
                day for day in days if WEEKDAYS[day.weekday()] == weekday[2]
            ]
        first, _space, rest = named.partition(" ")
        if first in _NEAR_DAYS:
            days = self.named_by(rest) if rest else self.all
            return days and [
                day for day in days if day == self.all[_NEAR_DAYS.index(first)]
            ]
        if ahead := re.fullmatch(r"in (\d{1,3}) d", named):
            return self.all[int(ahead[1]) : int(ahead[1]) + 1]
        if numeric := _NUMERIC_DATE.fullmatch(named):
            return self._by_numbers(int(numeric[1]), int(numeric[2]), numeric["year"])
        for found in filter(None, (re.fullmatch(pattern, named) for pattern in _DATES)):
            month = found.groupdict().get("month") or "0"
            number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
            return self._dated(int(found["day"]), number, found.groupdict().get("year"))
        return None

    def _by_numbers(
        self, first: int, second: int, year: str | None
    ) -> list[date] | None:
        """In the reader's order, unless that is no date. The other order is not guessed at."""
        day, month = (first, second) if self._day_first else (second, first)
        day, month = (month, day) if month > 12 else (day, month)
        return (1 <= month <= 12 and self._dated(day, month, year)) or None

    def _dated(self, day: int, month: int, year: str | None) -> list[date]:
        in_year = (each for each in self.all if str(each.year).endswith(year or ""))
        return [
            each for each in in_year if each.day == day and month in (0, each.month)
        ]
