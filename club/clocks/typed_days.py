"""Finding the coming days that a text names: "tomorrow", "next sat", "jan 3", "3/1".

The text has been through `time_words`, which turns what was typed in any language into
short English words. An ending such as that of "3rd" has become the word "th".
"""

import re
from collections.abc import Sequence
from datetime import date

from club.clocks.time_words import MONTHS, WEEKDAYS

_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}

_WEEKDAY = re.compile(
    rf"(?:(?P<next>next) )?(?P<weekday>{'|'.join(WEEKDAYS)})\b ?(?P<rest>.*)"
)
_DAY = "(?P<day>[0-9]{1,2})"
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_YEAR = "(?P<year>(?:20)?[0-9]{2})"
_FOUR_DIGIT_YEAR = f"(?=20[0-9]{{2}}){_YEAR}"
_DATE_PATTERNS = (
    rf"{_YEAR}-(?P<month>[0-9]{{2}})-{_DAY}",  # 2027-01-03
    rf"{_DAY}(?: th)? {_MONTH}(?: {_FOUR_DIGIT_YEAR})?",  # 3 th jan 2027
    rf"{_MONTH} {_DAY}(?: th)?(?: {_FOUR_DIGIT_YEAR})?",  # jan 3 th 2027
    rf"{_DAY} th",  # 3 th
)
# This matches "3/1" and "3.1.27", where the day may be either of the first two numbers.
_NUMERIC_DATE = re.compile(rf"([0-9]{{1,2}})[./]([0-9]{{1,2}})(?:[./]{_YEAR})?")


class ComingDays:
    """A run of days that begins with today, among which a text can choose."""

    def __init__(self, days: Sequence[date], day_first: bool) -> None:
        self.all = list(days)
        self._day_first = day_first
        """Whether the person writes the day before the month."""

    def named_by(self, text: str) -> list[date] | None:
        """Return the days that fit the text, or None if it is not the name of a day.

        The list is empty if the text names a day that is not among these.
        """
        text = _in_english_order(text)

        weekday = _WEEKDAY.fullmatch(text)
        if weekday:
            return self._on_weekday(weekday)

        first_word, _space, rest = text.partition(" ")
        if first_word in _DAYS_AHEAD:
            return self._on_near_day(first_word, rest)

        in_days = re.fullmatch(r"in (\d{1,3}) d", text)
        if in_days:
            days_ahead = int(in_days[1])
            return self.all[days_ahead : days_ahead + 1]

        numeric_date = _NUMERIC_DATE.fullmatch(text)
        if numeric_date:
            return self._on_numeric_date(numeric_date)

        for pattern in _DATE_PATTERNS:
            match = re.fullmatch(pattern, text)
            if match:
                parts = match.groupdict()
                month = _month_number(parts.get("month"))
                return self._on_date(int(parts["day"]), month, parts.get("year"))
        return None

    def _on_weekday(self, match: re.Match[str]) -> list[date] | None:
        """Return the days for "sat", "next sat", or a weekday and more: "sat jan 3"."""
        if match["rest"]:
            days = self.named_by(match["rest"])
        elif match["next"]:
            days = self.all[1:]  # "Next" rules out only today.
        else:
            days = self.all
        if days is None:
            return None
        return [day for day in days if WEEKDAYS[day.weekday()] == match["weekday"]]

    def _on_near_day(self, word: str, rest: str) -> list[date] | None:
        """Return the day for "tomorrow", or for "tomorrow sat" if it is a Saturday."""
        days = self.named_by(rest) if rest else self.all
        if days is None:
            return None
        return [day for day in days if day == self.all[_DAYS_AHEAD[word]]]

    def _on_numeric_date(self, match: re.Match[str]) -> list[date] | None:
        """Return the day for two numbers, or None if they give none of these days.

        The numbers are read in the person's own order, unless that makes the month
        larger than twelve. The other order is not tried merely because it would fit.
        """
        day = int(match[1])
        month = int(match[2])
        if not self._day_first:
            day, month = month, day
        if month > 12:
            day, month = month, day

        if not 1 <= month <= 12:
            return None
        days = self._on_date(day, month, match["year"])
        if not days:
            # The text may still be a time of day: "20.10" is also ten past eight.
            return None
        return days

    def _on_date(
        self, day_of_month: int, month: int | None, year: str | None
    ) -> list[date]:
        """Return the days with that date.

        A month or a year of None fits any day. The year has two digits or four.
        """
        days = [day for day in self.all if day.day == day_of_month]
        if month is not None:
            days = [day for day in days if day.month == month]
        if year:
            days = [day for day in days if str(day.year).endswith(year)]
        return days


def _in_english_order(text: str) -> str:
    """Reorder words that other languages put the other way round."""
    # Portuguese "dia 3" arrives as "th 3". That becomes "3 th", and "th 3 jan" becomes
    # "3 jan".
    day_of_month = re.fullmatch(r"th (?P<day>\d{1,2})(?P<rest>.*)", text)
    if day_of_month:
        rest = day_of_month["rest"] or " th"
        return day_of_month["day"] + rest

    # French "samedi prochain" arrives as "sat next".
    if re.fullmatch(r"[a-z]{3} next", text):
        return f"next {text[:3]}"
    return text


def _month_number(month: str | None) -> int | None:
    """Return the number of a month that is given by name or in digits, if one is."""
    if month is None:
        return None
    if month in MONTHS:
        return MONTHS.index(month) + 1
    return int(month)
