"""Parsing the typed time at which something should start.

A text that could mean two moments is not guessed at. It raises `UnclearStart`, so that
the person can be asked which one they meant.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from club.clocks.time_words import Dialect
from club.clocks.timeline import MINUTES_PER_DAY, local_date, wall_time
from club.clocks.typed_days import ComingDays
from club.clocks.typed_times import (
    HALF_DAY_MINUTES,
    NIGHT_ENDS_AT_HOUR,
    TimeOfDay,
    parse_seconds,
    parse_time_of_day,
)
from club.clocks.units import DAY, HOUR
from club.refusals import Reason, Refused

MAX_START_DAYS = 14

_DISCORD_TIMESTAMP = re.compile(r"`?<t:([0-9]{1,12})(?::[a-zA-Z])?>`?")
_PART_OF_DAY = re.compile(r"\b(am|pm|night)\b")
_ONE_DAY = timedelta(days=1)


class UnclearStart(Refused):
    """The refusal of a start that the person must choose or confirm from `moments`."""

    def __init__(self, typed: str, moments: Sequence[float]) -> None:
        super().__init__(Reason.START_UNCLEAR, typed)
        self.moments = moments


def read_start(
    typed: str,
    zone: str | None,
    now: float,
    dialect: Dialect,
    picked_day: date | None = None,
) -> float:
    """Return the moment that the text names.

    The text is a length such as "in 2h", a Discord timestamp, or a time in the person's
    zone, such as "20:00", "sat 8pm" or "jan 3 at 18". `picked_day` is a day that they
    have chosen from a menu.

    Raise `UnclearStart` if the text can mean several moments, or if its only moment is
    not on `picked_day`. Raise `Refused` if it is unreadable, out of range, or needs a
    zone.
    """
    parser = _StartParser(typed, zone, now, dialect, picked_day)
    in_range = {moment for moment in parser.moments() if is_allowed_start(moment, now)}
    moments = sorted(in_range)
    if not moments:
        raise Refused(Reason.START_OUT_OF_RANGE, typed)
    if len(moments) > 1:
        raise UnclearStart(typed, moments)
    if picked_day and zone and not _belongs_to_day(moments[0], picked_day, zone):
        raise UnclearStart(typed, moments)
    return moments[0]


def coming_days(zone: str, now: float) -> list[date]:
    """Return today, and each later day that is wholly within `MAX_START_DAYS`."""
    today = local_date(now, zone)
    return [today + timedelta(days=ahead) for ahead in range(MAX_START_DAYS)]


def is_allowed_start(start: float, now: float) -> bool:
    """Return whether a start is in the future, but not too far off."""
    return now < start <= now + MAX_START_DAYS * DAY


def _belongs_to_day(moment: float, day: date, zone: str) -> bool:
    """Return whether the moment is on that day, or in the small hours after it."""
    calendar_day = local_date(moment, zone)
    day_of_the_evening = local_date(moment - NIGHT_ENDS_AT_HOUR * HOUR, zone)
    return day in (calendar_day, day_of_the_evening)


class _StartParser:
    """Works out every moment that one typed text can mean."""

    def __init__(
        self,
        typed: str,
        zone: str | None,
        now: float,
        dialect: Dialect,
        picked_day: date | None,
    ) -> None:
        self._typed = typed
        self._zone = zone
        self._now = now
        self._dialect = dialect
        self._picked_day = picked_day
        self._text = dialect.standardise(typed, with_dates=True)
        """The typed text in the standard words of `time_words`."""

        today = local_date(now, zone or "UTC")
        days = [today + timedelta(days=ahead) for ahead in range(MAX_START_DAYS + 1)]
        self._coming_days = ComingDays(days, dialect.day_first)

    def moments(self) -> list[float]:
        """Return the possible moments, of which some may be past or too far off."""
        timestamp = _DISCORD_TIMESTAMP.fullmatch(self._typed.strip())
        if timestamp:
            return [float(timestamp[1])]

        seconds = parse_seconds(self._text.removeprefix("in "))
        if seconds is None:
            return self._read_as_day_and_time()

        time = parse_time_of_day(self._text)
        if time is None:
            return [self._now + seconds]
        return self._read_as_length_or_time(seconds, time)

    def _read_as_length_or_time(self, seconds: float, time: TimeOfDay) -> list[float]:
        """Return the moments for a text that parses both as a length and as a time."""
        if self._picked_day:
            # A day from the menu calls for a time on that day.
            return self._read_as_day_and_time()

        # Many countries write a time of day as "20h" or "20h30". A length more often
        # ends in a unit that is spelt out, as in "12 hours" or "2h 30min".
        is_written_like_a_time = self._text.endswith(" h") or self._text[-1].isdecimal()
        is_one_clear_time = not time.could_be_pm and time.minutes < MINUTES_PER_DAY
        if is_written_like_a_time and is_one_clear_time:
            return self._read_as_day_and_time()

        after_length = self._now + seconds
        could_be_a_time_anyway = time.is_24_hour and self._zone is not None
        if is_written_like_a_time or could_be_a_time_anyway:
            # "2h", "24h" and "20 hrs" may each be a time or a length.
            return self._read_as_day_and_time() + [after_length]
        return [after_length]

    def _read_as_day_and_time(self) -> list[float]:
        """Return the moments for a time of day, with or without a day, or refuse."""
        # A date with no time is refused at once. Otherwise the year in "jan 3 2027", or
        # the whole of "03.01", would be taken for a time.
        is_only_a_day = bool(self._coming_days.named_by(self._text))
        if is_only_a_day:
            raise Refused(Reason.START_UNREADABLE, self._typed)

        for day_text, time_text in self._splits_into_day_and_time():
            days = self._days_for(day_text)
            if days is None:
                continue
            time = parse_time_of_day(time_text)
            if time is None:
                continue
            if self._zone is None:
                raise Refused(Reason.ZONE_NEEDED)
            time = self._adjust_to_context(time, day_text)
            return self._moments_on(days, day_text, time)
        raise Refused(Reason.START_UNREADABLE, self._typed)

    def _splits_into_day_and_time(self) -> Iterator[tuple[str, str]]:
        """Yield each way to split the text into the words for a day and for a time.

        The splits with the day first come before those with the time first. "Am", "pm"
        or "night" goes with the time, wherever it stands.
        """
        parts_of_day = _PART_OF_DAY.findall(self._text)
        if "am" in parts_of_day and "pm" in parts_of_day:
            return
        # "Am" or "pm" says more than "night", so it wins if the text has both.
        am_or_pm = [part for part in parts_of_day if part != "night"]
        time_suffix = am_or_pm[:1] or parts_of_day[:1]

        other_words = _PART_OF_DAY.sub("", self._text).split()
        words = [word for word in other_words if word not in ("at", "-")]
        for cut in range(len(words)):
            yield " ".join(words[:cut]), " ".join(words[cut:] + time_suffix)
        for cut in range(len(words)):
            yield " ".join(words[cut:]), " ".join(words[:cut] + time_suffix)

    def _days_for(self, day_text: str) -> list[date] | None:
        """Return the days on which the start may be, or None if the words name none."""
        if day_text:
            return self._coming_days.named_by(day_text)
        if self._picked_day:
            return [self._picked_day]
        return self._coming_days.all

    def _adjust_to_context(self, time: TimeOfDay, day_text: str) -> TimeOfDay:
        """Return the time as the rest of the text says that it must be understood."""
        # Both "2027-01-03 8:00" and "8h30" are plainly on a clock of 24 hours.
        has_iso_date = re.match(r"\d{4}-", day_text)
        has_h_after_hour = re.search(r"\dh", self._typed.lower())
        if has_iso_date or has_h_after_hour:
            time = time._replace(could_be_pm=False)

        # "Fri night 1am" is in the small hours of Saturday.
        if "night" in self._text.split() and time.minutes < NIGHT_ENDS_AT_HOUR * 60:
            time = time._replace(minutes=time.minutes + MINUTES_PER_DAY)
        return time

    def _moments_on(
        self, days: list[date], day_text: str, time: TimeOfDay
    ) -> list[float]:
        """Return the moments that the time can mean on the days that the text names."""
        if "next" in day_text.split():
            # "Next sat" may be the nearest Saturday, or the one in the week after.
            moments = []
            for day in days[:2]:
                moments += self._upcoming_moments([day], time, day_was_given=True)
            return moments

        names_no_day_but_today = day_text in ("", "today") and not self._picked_day
        is_past_midnight = time.minutes >= MINUTES_PER_DAY
        if names_no_day_but_today and is_past_midnight:
            # "Tonight at 1" is hour 25 of a day. If it is typed at 00:30, that day is
            # yesterday.
            yesterday = days[0] - _ONE_DAY
            days = [yesterday] + days

        day_was_given = bool(day_text or self._picked_day)
        moments = self._upcoming_moments(days, time, day_was_given=day_was_given)

        words = self._text.split()
        if day_text and "midnight" in words and "night" not in words:
            # A day's midnight can be at its start as well as at its end.
            days_before = [day - _ONE_DAY for day in days]
            moments += self._upcoming_moments(days_before, time, day_was_given=True)
        return moments

    def _upcoming_moments(
        self, days: Sequence[date], time: TimeOfDay, *, day_was_given: bool
    ) -> list[float]:
        """Return the next moment on these days at which the clock shows the time.

        A time such as "7:30" can be read as typed, or as pm. Return two moments if
        nothing decides between those readings, and none if both have passed.
        """
        assert self._zone is not None
        is_on_12_hour_clock = (
            self._dialect.says_am_and_pm and time.minutes < HALF_DAY_MINUTES
        )
        # Someone who counts 24 hours and types "7:30" means the morning, but a bare "7"
        # is in doubt for everybody.
        may_have_left_out_pm = is_on_12_hour_clock or not time.has_minutes
        is_in_doubt = time.could_be_pm and may_have_left_out_pm

        pm_on_earlier_day: list[float] = []
        for day in days:
            as_typed = wall_time(day, time.minutes, self._zone)
            as_pm = wall_time(day, time.minutes + HALF_DAY_MINUTES, self._zone)
            if as_typed > self._now:
                if pm_on_earlier_day:
                    return [as_typed] + pm_on_earlier_day
                if is_in_doubt:
                    return [as_typed, as_pm]
                return [as_typed]

            # On this day the time as typed has passed, but its pm reading may not have.
            if time.could_be_pm and as_pm > self._now:
                if day_was_given or is_on_12_hour_clock:
                    return [as_pm]
                # Someone who counts 24 hours and types "7:30" at 19:00 may mean 19:30,
                # or tomorrow morning. The next day's turn of the loop returns both.
                pm_on_earlier_day = [as_pm]
        return pm_on_earlier_day
