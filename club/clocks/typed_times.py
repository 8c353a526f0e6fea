"""Reading times as people type them: a time of day, a length of time, and quiet hours."""

import re
from typing import NamedTuple

from club.clocks.spoken_times import SPOKEN
from club.clocks.time_words import Dialect
from club.clocks.timeline import MINUTES_A_DAY, QuietHours
from club.clocks.units import DAY, HOUR, MINUTE
from club.refusals import Reason, Refused

MAX_QUIET_HOURS = 12
HALF_A_DAY = 12 * 60
SMALL_HOURS = 5
"""Until then, it is still the night before."""

_CLOCK = re.compile(
    rf"(?P<hour>[0-9]{{1,2}})(?:(?:[:.{SPOKEN}]| h )?(?P<minute>[0-5][0-9]))?"
    r"(?::00| h| hours|(?<= h [0-9]{2}) m)?(?: (?P<half>am|pm|night))?"
)
_AMOUNT = re.compile(r"([0-9]{1,5}(?:[.,][0-9]{1,3})?) (s|m|hours|h|d|w)\b ?")
_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "hours": HOUR, "d": DAY, "w": 7 * DAY}


class TimeOfDay(NamedTuple):
    minutes: int
    """After the midnight that begins its day, so one in the coming night is over 24 hours."""
    could_be_pm: bool
    """Nothing says which half of the day: "7:30", but not "07:30" or "7:30 am"."""
    has_minutes: bool
    by_24_hours: bool = False


def time_of_day(spelled: str) -> TimeOfDay | None:
    if not (match := _CLOCK.fullmatch(spelled.replace("midnight", "24"))):
        return None
    hour, half, minutes = int(match["hour"]), match["half"], int(match["minute"] or 0)
    if hour > 24 or (hour > 12 and half == "am"):
        return None
    by_24_hours = not half and (hour > 12 or hour == 0)
    could_be_pm = not (half or by_24_hours or match["hour"].startswith("0"))
    if half == "night" and (hour < SMALL_HOURS or hour == 12):
        hour = hour % 12 + 24
    elif half and hour <= 12:
        hour = hour % 12 + 12 * (half != "am")
    return TimeOfDay(
        hour * 60 + minutes,
        could_be_pm,
        bool(match["minute"]) and SPOKEN not in spelled,
        by_24_hours,
    )


def seconds_in(spelled: str) -> float | None:
    """Of a length with its units. In "1 h 30" and "1 m 30" the last has the next smaller one."""
    spelled = re.sub(
        r"(h|hours) ([0-5][0-9])$",
        r"\1 \2 m",
        re.sub(r"( m [0-5][0-9])$", r"\1 s", spelled),
    )
    if not spelled or _AMOUNT.sub("", spelled):
        return None
    return sum(
        float(amount.replace(",", ".")) * _UNITS[unit]
        for amount, unit in _AMOUNT.findall(spelled)
    )


def read_length(typed: str, unit: int, dialect: Dialect) -> float | None:
    """In that unit, which is also that of a bare number. "1:30" is 90 seconds, or 90 minutes."""
    spelled = dialect.spelled(typed).replace("none", "0")
    if re.fullmatch(r"[0-9]{1,5}([.,][0-9])?", spelled):
        return float(spelled.replace(",", "."))
    large = "m" if unit < MINUTE else "h"
    seconds = seconds_in(
        re.sub(r"^([0-9]{1,3}):(?=[0-5][0-9]$)", rf"\1 {large} ", spelled)
    )
    return None if seconds is None else seconds / unit


def read_quiet_hours(typed: str, dialect: Dialect) -> QuietHours:
    """From "23-07", "22:30 to 6:30", "11pm–7am", "11-7" or "none"."""
    spelled = dialect.spelled(typed)
    if (
        spelled in ("none", "0", "-") or typed.strip().lower() == "no"
    ):  # A filler in Portuguese.
        return QuietHours(0, 0)
    if not (ends := _ends(spelled.removeprefix("at "))):
        raise Refused(Reason.QUIET_UNREADABLE, typed)
    start, end = ends
    readings = [(start.minutes, end.minutes)]
    if not (start.by_24_hours or end.by_24_hours):
        if start.could_be_pm:
            readings.append((start.minutes + HALF_A_DAY, end.minutes))
        if end.could_be_pm:
            readings.append((start.minutes, end.minutes + HALF_A_DAY))
    for first, last in readings:
        quiet = QuietHours(first % MINUTES_A_DAY, last % MINUTES_A_DAY)
        # "11-11" is a night, but "23-23" is no quiet hours.
        if quiet.minutes <= MAX_QUIET_HOURS * 60 and (
            quiet.minutes or readings == [(first, first)]
        ):
            return quiet
    raise Refused(Reason.QUIET_TOO_LONG, typed)


def _ends(spelled: str) -> tuple[TimeOfDay, TimeOfDay] | None:
    """Nothing is left to part those of "between 23 and 7"."""
    gaps = [*re.finditer(r" ?(?:[-/]|\bto\b|\bat\b) ?", spelled)] or re.finditer(
        " ", spelled
    )
    cuts = (
        (time_of_day(spelled[: gap.start()]), time_of_day(spelled[gap.end() :]))
        for gap in gaps
    )
    found = [(start, end) for start, end in cuts if start and end]
    return found[0] if len(found) == 1 else None
