"""Reading when something should start. What could mean two moments is asked about."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from club.clocks.time_words import MONTHS, WEEKDAYS, Dialect
from club.clocks.timeline import local_date, wall_time
from club.clocks.typed_times import HALF_A_DAY, TimeOfDay, seconds_in, time_of_day
from club.clocks.units import DAY, HOUR
from club.refusals import Reason, Refused

MAX_START_DAYS = 14

_TIMESTAMP = re.compile(r"`?<t:([0-9]{1,12})(?::[a-zA-Z])?>`?")
_NEAR_DAYS = ("today", "tomorrow", "overmorrow")
_HALF = re.compile(r"\b(am|pm|night)\b")
_WEEKDAY = re.compile(rf"(?:(next) )?({'|'.join(WEEKDAYS)})\b ?(.*)")
_DAY, _MONTH, _YEAR = "(?P<day>[0-9]{1,2})", f"(?P<month>{'|'.join(MONTHS)})", "(?P<year>(?:20)?[0-9]{2})"
_DATES = (
    rf"{_YEAR}-(?P<month>[0-9]{{2}})-{_DAY}",
    rf"{_DAY}(?: th)? {_MONTH}(?: (?=20[0-9]{{2}}){_YEAR})?",
    rf"{_MONTH} {_DAY}(?: th)?(?: (?=20[0-9]{{2}}){_YEAR})?",
    rf"{_DAY} th",
)
_NUMERIC_DATE = re.compile(rf"([0-9]{{1,2}})[./]([0-9]{{1,2}})(?:[./]{_YEAR})?")


class Unclear(Refused):
    def __init__(self, typed: str, moments: Sequence[float]) -> None:
        super().__init__(Reason.START_UNCLEAR, typed)
        self.moments = moments


def coming_days(zone: str, now: float) -> list[date]:
    """Today, and each day on which any time is near enough."""
    return [local_date(now, zone) + timedelta(days=ahead) for ahead in range(MAX_START_DAYS)]


def is_in_reach(start: float, now: float) -> bool:
    return now < start <= now + MAX_START_DAYS * DAY


def read_start(typed: str, zone: str | None, now: float, dialect: Dialect, day: date | None = None) -> float:
    """From "in 2h", a Discord timestamp, or in the reader's zone "20:00", "sat 8pm" or "jan 3 at 18".

    `day` is one that was picked from a menu.
    """
    readings = _Reading(typed, zone, now, dialect, day).moments()
    moments = sorted({each for each in readings if is_in_reach(each, now)})
    if not moments:
        raise Refused(Reason.START_OUT_OF_RANGE, typed)
    if len(moments) > 1 or (day and zone and day not in _days_of(moments[0], zone)):
        raise Unclear(typed, moments)
    return moments[0]


def _days_of(moment: float, zone: str) -> tuple[date, date]:
    """The small hours also belong to the evening before."""
    return local_date(moment, zone), local_date(moment - 5 * HOUR, zone)


class _Reading:
    def __init__(self, typed: str, zone: str | None, now: float, dialect: Dialect, day: date | None) -> None:
        self._typed, self._zone, self._now, self._dialect, self._picked = typed, zone, now, dialect, day
        self._spelled = dialect.spelled(typed, with_dates=True)
        self._today = local_date(now, zone or "UTC")
        self._days = [self._today + timedelta(days=ahead) for ahead in range(MAX_START_DAYS + 1)]

    def moments(self) -> list[float]:
        if stamp := _TIMESTAMP.fullmatch(self._typed.strip()):
            return [float(stamp[1])]
        seconds = seconds_in(self._spelled.removeprefix("in "))
        if seconds is None:
            return self._by_the_wall_clock()
        # "20h" and "20h30" are times of day in much of the world, and "2h" may be either.
        clock = time_of_day(self._spelled) if re.fullmatch(r"\d+ h( \d\d)?", self._spelled) else None
        if not clock:
            return [self._now + seconds]
        moments = self._by_the_wall_clock()
        may_be_a_length = not self._picked and (clock.could_be_pm or clock.minutes == 24 * 60)
        return [*moments, self._now + seconds] if may_be_a_length else moments

    def _by_the_wall_clock(self) -> list[float]:
        for named, spelled in self._splits():
            if (clock := time_of_day(spelled)) and (days := self._days_named(named)) is not None:
                if self._zone is None:
                    raise Refused(Reason.ZONE_NEEDED)
                if self._is_plainly_by_24_hours(named):
                    clock = clock._replace(could_be_pm=False)
                if named.startswith("next "):  # The nearest, or the one in the week after?
                    return [each for day in days[:2] for each in self._first([day], clock, True)]
                # "Saturday at midnight" can be either end of it.
                eve = [day - timedelta(days=1) for day in days] if "midnight" in spelled and named else []
                return [
                    *self._first(days, clock, bool(named or self._picked)),
                    *self._first(eve, clock, True),
                ]
        raise Refused(Reason.START_UNREADABLE, self._typed)

    def _is_plainly_by_24_hours(self, named: str) -> bool:
        return bool(re.match(r"\d{4}-", named) or re.search(r"\dh", self._typed.lower()))

    def _splits(self) -> Iterator[tuple[str, str]]:
        """Each way to cut it into a day and a time, with the day first and then with the time first."""
        halves = _HALF.findall(self._spelled)
        half = [each for each in halves if each != "night"][:1] or halves[:1]
        if {"am", "pm"} <= set(halves):
            return
        words = [word for word in _HALF.sub("", self._spelled).split() if word not in ("at", "-")]
        cuts = [(words[:at], words[at:]) for at in range(len(words))]
        for day, clock in (*cuts, *(cut[::-1] for cut in cuts)):
            yield " ".join(day), " ".join([*clock, *half])

    def _first(self, days: Sequence[date], clock: TimeOfDay, day_was_named: bool) -> list[float]:
        """What that time can mean, on the first of those days on which it is still to come."""
        in_doubt = not clock.has_minutes or (self._dialect.says_am_and_pm and clock.minutes < HALF_A_DAY)
        doubtful: list[float] = []
        for day in days:
            as_typed, pm = (wall_time(day, clock.minutes + n, self._zone or "") for n in (0, HALF_A_DAY))
            if as_typed > self._now:
                return [as_typed, *(doubtful or ([pm] if clock.could_be_pm and in_doubt else []))]
            if clock.could_be_pm and pm > self._now:
                if day_was_named or self._dialect.says_am_and_pm:
                    return [pm]
                doubtful = [pm]
        return doubtful

    def _days_named(self, named: str) -> list[date] | None:
        """Of the coming ones. None if the words name no day at all."""
        if not named:
            return [self._picked] if self._picked else self._days
        if weekday := _WEEKDAY.fullmatch(named):
            days = self._days_named(weekday[3]) if weekday[3] else self._days[bool(weekday[1]) :]
            return days and [day for day in days if WEEKDAYS[day.weekday()] == weekday[2]]
        first, _space, rest = named.partition(" ")
        if first in _NEAR_DAYS:
            days = self._days_named(rest) if rest else self._days
            return days and [day for day in days if day == self._days[_NEAR_DAYS.index(first)]]
        if ahead := re.fullmatch(r"in (\d{1,3}) d", named):
            return self._days[int(ahead[1]) : int(ahead[1]) + 1]
        if numeric := _NUMERIC_DATE.fullmatch(named):
            return self._by_numbers(int(numeric[1]), int(numeric[2]), numeric["year"])
        for found in filter(None, (re.fullmatch(pattern, named) for pattern in _DATES)):
            month = found.groupdict().get("month") or "0"
            number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
            return self._dated(int(found["day"]), number, found.groupdict().get("year"))
        return None

    def _by_numbers(self, first: int, second: int, year: str | None) -> list[date] | None:
        """In the reader's order, unless that is no date. The other order is not guessed at."""
        day, month = (first, second) if self._dialect.day_first else (second, first)
        day, month = (month, day) if month > 12 else (day, month)
        return (1 <= month <= 12 and self._dated(day, month, year)) or None

    def _dated(self, day: int, month: int, year: str | None) -> list[date]:
        in_year = (each for each in self._days if str(each.year).endswith(year or ""))
        return [each for each in in_year if each.day == day and month in (0, each.month)]
