"""Reading when something should start. What could mean two moments is asked about."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from club.clocks.time_words import Dialect
from club.clocks.timeline import MINUTES_A_DAY, local_date, wall_time
from club.clocks.typed_days import ComingDays
from club.clocks.typed_times import (
    HALF_A_DAY,
    SMALL_HOURS,
    TimeOfDay,
    seconds_in,
    time_of_day,
)
from club.clocks.units import DAY, HOUR
from club.refusals import Reason, Refused

MAX_START_DAYS = 14

_TIMESTAMP = re.compile(r"`?<t:([0-9]{1,12})(?::[a-zA-Z])?>`?")
_A_DAY = timedelta(days=1)
_HALF = re.compile(r"\b(am|pm|night)\b")


class Unclear(Refused):
    def __init__(self, typed: str, moments: Sequence[float]) -> None:
        super().__init__(Reason.START_UNCLEAR, typed)
        self.moments = moments


def coming_days(zone: str, now: float) -> list[date]:
    """Today, and each day on which any time is near enough."""
    return [
        local_date(now, zone) + timedelta(days=ahead) for ahead in range(MAX_START_DAYS)
    ]


def is_in_reach(start: float, now: float) -> bool:
    return now < start <= now + MAX_START_DAYS * DAY


def read_start(
    typed: str, zone: str | None, now: float, dialect: Dialect, day: date | None = None
) -> float:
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
    return local_date(moment, zone), local_date(moment - SMALL_HOURS * HOUR, zone)


class _Reading:
    def __init__(
        self,
        typed: str,
        zone: str | None,
        now: float,
        dialect: Dialect,
        day: date | None,
    ) -> None:
        self._typed, self._zone, self._now, self._dialect, self._picked = (
            typed,
            zone,
            now,
            dialect,
            day,
        )
        self._spelled = dialect.spelled(typed, with_dates=True)
        today = local_date(now, zone or "UTC")
        self._days = ComingDays(
            [today + ahead * _A_DAY for ahead in range(MAX_START_DAYS + 1)],
            dialect.day_first,
        )

    def moments(self) -> list[float]:
        if stamp := _TIMESTAMP.fullmatch(self._typed.strip()):
            return [float(stamp[1])]
        seconds, clock = (
            seconds_in(self._spelled.removeprefix("in ")),
            time_of_day(self._spelled),
        )
        if seconds is None or (clock and self._picked):
            return self._by_the_wall_clock()
        # "20h30" is a time of day in many lands, and "2h 30m" a length. "2h" and "20 hrs" may be either.
        is_usual_for_a_clock = (
            self._spelled.endswith(" h") or self._spelled[-1].isdecimal()
        )
        if not clock or not (is_usual_for_a_clock or clock.by_24_hours):
            return [self._now + seconds]
        if (
            is_usual_for_a_clock
            and not clock.could_be_pm
            and clock.minutes < MINUTES_A_DAY
        ):
            return self._by_the_wall_clock()
        if self._zone is None and not is_usual_for_a_clock:
            return [self._now + seconds]
        return [*self._by_the_wall_clock(), self._now + seconds]

    def _by_the_wall_clock(self) -> list[float]:
        # A date with no time must not lend its year, or itself, as one: "jan 3 2027", "03.01".
        for named, spelled in (
            () if self._days.named_by(self._spelled) else self._splits()
        ):
            days = (
                self._days.named_by(named)
                if named
                else [self._picked]
                if self._picked
                else self._days.all
            )
            if days is not None and (clock := time_of_day(spelled)):
                if self._zone is None:
                    raise Refused(Reason.ZONE_NEEDED)
                return self._on(days, named, clock)
        raise Refused(Reason.START_UNREADABLE, self._typed)

    def _on(self, days: list[date], named: str, clock: TimeOfDay) -> list[float]:
        words = self._spelled.split()
        if self._is_plainly_by_24_hours(named):
            clock = clock._replace(could_be_pm=False)
        if (
            "night" in words and clock.minutes < SMALL_HOURS * 60
        ):  # As in "fri night 1am".
            clock = clock._replace(minutes=clock.minutes + MINUTES_A_DAY)
        if "next" in named.split():  # The nearest, or the one in the week after?
            return [
                each for day in days[:2] for each in self._first([day], clock, True)
            ]
        if (
            clock.minutes >= MINUTES_A_DAY
            and named in ("", "today")
            and not self._picked
        ):
            days = [
                days[0] - _A_DAY,
                *days,
            ]  # Past midnight, "tonight" began yesterday.
        moments = self._first(days, clock, bool(named or self._picked))
        if (
            "midnight" in words and named and "night" not in words
        ):  # It can be either end of that day.
            moments += self._first([day - _A_DAY for day in days], clock, True)
        return moments

    def _is_plainly_by_24_hours(self, named: str) -> bool:
        return bool(
            re.match(r"\d{4}-", named) or re.search(r"\dh", self._typed.lower())
        )

    def _splits(self) -> Iterator[tuple[str, str]]:
        """Each way to cut it into a day and a time, with the day first and then with the time first."""
        halves = _HALF.findall(self._spelled)
        half = [each for each in halves if each != "night"][:1] or halves[:1]
        if {"am", "pm"} <= set(halves):
            return
        words = [
            word
            for word in _HALF.sub("", self._spelled).split()
            if word not in ("at", "-")
        ]
        cuts = [(words[:at], words[at:]) for at in range(len(words))]
        for day, clock in (*cuts, *(cut[::-1] for cut in cuts)):
            yield " ".join(day), " ".join([*clock, *half])

    def _first(
        self, days: Sequence[date], clock: TimeOfDay, day_was_named: bool
    ) -> list[float]:
        """What that time can mean, on the first of those days on which it is still to come."""
        in_doubt = not clock.has_minutes or (
            self._dialect.says_am_and_pm and clock.minutes < HALF_A_DAY
        )
        doubtful: list[float] = []
        for day in days:
            as_typed, pm = (
                wall_time(day, clock.minutes + n, self._zone or "")
                for n in (0, HALF_A_DAY)
            )
            if as_typed > self._now:
                return [
                    as_typed,
                    *(doubtful or ([pm] if clock.could_be_pm and in_doubt else [])),
                ]
            if clock.could_be_pm and pm > self._now:
                if day_was_named or (
                    self._dialect.says_am_and_pm and clock.minutes < HALF_A_DAY
                ):
                    return [pm]
                doubtful = [pm]
        return doubtful
