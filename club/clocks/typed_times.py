"""Parsing typed times of day, lengths of time, and quiet hours.

`typed` is always the text as the person wrote it. `text` is the same in the standard
words of `time_words`.
"""

import re
from typing import NamedTuple

from club.clocks.spoken_times import SPOKEN_COLON
from club.clocks.time_words import Dialect
from club.clocks.timeline import MINUTES_PER_DAY, QuietHours
from club.clocks.units import DAY, HOUR, MINUTE
from club.refusals import Reason, Refused

MAX_QUIET_HOURS = 12
HALF_DAY_MINUTES = 12 * 60
NIGHT_ENDS_AT_HOUR = 5
"""Until this hour, a time still belongs to the night of the day before."""

# A time in words has been standardised with `SPOKEN_COLON`: "quarter to 9" is "8~45".
_TIME_OF_DAY = re.compile(
    r"(?P<hour>[0-9]{1,2})"
    rf"(?:(?:[:.{SPOKEN_COLON}]| h )?(?P<minute>[0-5][0-9]))?"
    r"(?::00| h| hours|(?<= h [0-9]{2}) m)?"  # Zero seconds or a unit adds nothing.
    r"(?: (?P<part_of_day>am|pm|night))?"
)
_AMOUNT_AND_UNIT = re.compile(r"([0-9]{1,5}(?:[.,][0-9]{1,3})?) (s|m|hours|h|d|w)\b ?")
_UNIT_SECONDS = {"s": 1, "m": MINUTE, "h": HOUR, "hours": HOUR, "d": DAY, "w": 7 * DAY}
_RANGE_SEPARATOR = re.compile(r" ?(?:[-/]|\bto\b|\bat\b) ?")


class TimeOfDay(NamedTuple):
    minutes: int
    """The minutes since midnight. "1 at night" belongs to the day before: 25 * 60."""
    could_be_pm: bool
    """Whether it could also mean 12 hours later: "7:30", but not "07:30" or "7 am"."""
    has_minutes: bool
    """Whether the minutes were typed in figures, unlike those of "quarter to nine"."""
    is_24_hour: bool
    """Whether the hour exists only on a clock of 24 hours."""


def parse_time_of_day(text: str) -> TimeOfDay | None:
    """Return the time that the whole text gives, or None if it is no time of day."""
    match = _TIME_OF_DAY.fullmatch(text.replace("midnight", "24"))
    if not match:
        return None
    hour = int(match["hour"])
    minute = int(match["minute"] or 0)
    part_of_day = match["part_of_day"]
    if hour > 24 or (hour > 12 and part_of_day == "am"):
        return None

    is_24_hour = not part_of_day and (hour > 12 or hour == 0)
    has_leading_zero = match["hour"].startswith("0")
    return TimeOfDay(
        minutes=_hours_since_day_began(hour, part_of_day) * 60 + minute,
        could_be_pm=not (part_of_day or is_24_hour or has_leading_zero),
        has_minutes=bool(match["minute"]) and SPOKEN_COLON not in text,
        is_24_hour=is_24_hour,
    )


def _hours_since_day_began(hour: int, part_of_day: str | None) -> int:
    """Apply "am", "pm" or "night" to an hour. "1 at night" is hour 25."""
    if not part_of_day or hour > 12:
        return hour
    if part_of_day == "am":
        return hour % 12
    if part_of_day == "night" and (hour < NIGHT_ENDS_AT_HOUR or hour == 12):
        return hour % 12 + 24
    return hour % 12 + 12


def parse_seconds(text: str) -> float | None:
    """Return the seconds in a length with units, or None if the text is no length.

    In "1 h 30" and "1 m 30", the last number has the next smaller unit.
    """
    text = re.sub(r"( m [0-5][0-9])$", r"\1 s", text)
    text = re.sub(r"(h|hours) ([0-5][0-9])$", r"\1 \2 m", text)

    unread = _AMOUNT_AND_UNIT.sub("", text)
    if not text or unread:
        return None
    return sum(
        _parse_decimal(amount) * _UNIT_SECONDS[unit]
        for amount, unit in _AMOUNT_AND_UNIT.findall(text)
    )


def read_length(typed: str, unit_seconds: int, dialect: Dialect) -> float | None:
    """Return a typed length of time as a number of units, or None if it is unreadable.

    A bare number is in that unit already. "1:30" is 90 seconds if the unit is under a
    minute, and otherwise 90 minutes.
    """
    text = dialect.standardise(typed).replace("none", "0")
    if re.fullmatch(r"[0-9]{1,5}([.,][0-9])?", text):
        return _parse_decimal(text)

    unit_before_colon = "m" if unit_seconds < MINUTE else "h"
    text = re.sub(r"^([0-9]{1,3}):(?=[0-5][0-9]$)", rf"\1 {unit_before_colon} ", text)
    seconds = parse_seconds(text)
    if seconds is None:
        return None
    return seconds / unit_seconds


def _parse_decimal(number: str) -> float:
    return float(number.replace(",", "."))


def read_quiet_hours(typed: str, dialect: Dialect) -> QuietHours:
    """Parse quiet hours such as "23-07", "22:30 to 6:30", "11pm–7am", "11-7" or "none".

    Raise `Refused` if they are unreadable, or too long however they are read.
    """
    text = dialect.standardise(typed)
    # "No" is sought in `typed`, since `standardise` drops it as a Portuguese filler.
    if text in ("none", "0", "-") or typed.strip().lower() == "no":
        return QuietHours(0, 0)

    time_range = _parse_time_range(text.removeprefix("at "))
    if time_range is None:
        raise Refused(Reason.QUIET_UNREADABLE, typed)

    readings = _possible_ranges(*time_range)
    for start, end in readings:
        quiet = QuietHours(start % MINUTES_PER_DAY, end % MINUTES_PER_DAY)
        if 0 < quiet.minutes <= MAX_QUIET_HOURS * 60:
            return quiet
        # "23-23" means no quiet hours, but "11-11" has another reading as a night.
        if start == end and len(readings) == 1:
            return quiet
    raise Refused(Reason.QUIET_TOO_LONG, typed)


def _parse_time_range(text: str) -> tuple[TimeOfDay, TimeOfDay] | None:
    """Return a start and an end, if the text splits into two times in just one way."""
    separators = list(_RANGE_SEPARATOR.finditer(text))
    if not separators:
        # The words of "between 23 and 7" have been dropped, which leaves only a space.
        separators = list(re.finditer(" ", text))

    ranges = []
    for separator in separators:
        start = parse_time_of_day(text[: separator.start()])
        end = parse_time_of_day(text[separator.end() :])
        if start and end:
            ranges.append((start, end))
    return ranges[0] if len(ranges) == 1 else None


def _possible_ranges(start: TimeOfDay, end: TimeOfDay) -> list[tuple[int, int]]:
    """Return the range in minutes as typed, and then with either end taken as pm."""
    ranges = [(start.minutes, end.minutes)]
    if start.is_24_hour or end.is_24_hour:
        return ranges
    if start.could_be_pm:
        ranges.append((start.minutes + HALF_DAY_MINUTES, end.minutes))
    if end.could_be_pm:
        ranges.append((start.minutes, end.minutes + HALF_DAY_MINUTES))
    return ranges
