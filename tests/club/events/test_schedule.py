"""The dates of a series, across short months and changes of the clocks."""

from datetime import date, datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from club.events.schedule import Cadence, Schedule


def first_starts(first, cadence, zone="Europe/Oslo", count=3):
    """Return the first starts of a schedule, as local times with their offsets."""
    moment = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone)).timestamp()
    schedule = Schedule.starting_at(moment, cadence, zone)
    starts = [schedule.start_on(day) for day in islice(schedule.days(), count)]
    local_times = [datetime.fromtimestamp(start, ZoneInfo(zone)) for start in starts]
    return [f"{local_time:%m-%d %H:%M%z}" for local_time in local_times]


def test_the_local_time_stays_when_the_clocks_change():
    weekly = first_starts("2027-03-19 20:00", Cadence.WEEKLY)
    fortnightly = first_starts("2027-10-15 20:00", Cadence.FORTNIGHTLY)

    assert weekly == ["03-19 20:00+0100", "03-26 20:00+0100", "04-02 20:00+0200"]
    assert fortnightly == ["10-15 20:00+0200", "10-29 20:00+0200", "11-12 20:00+0100"]


def test_a_time_that_does_not_exist_is_put_off_on_that_date_alone():
    starts = first_starts("2027-03-21 02:30", Cadence.WEEKLY)

    assert starts == ["03-21 02:30+0100", "03-28 03:30+0200", "04-04 02:30+0200"]


def test_a_time_that_exists_twice_is_used_once():
    starts = first_starts("2027-10-24 02:30", Cadence.WEEKLY)

    assert starts == ["10-24 02:30+0200", "10-31 02:30+0200", "11-07 02:30+0100"]


@pytest.mark.parametrize(
    ("cadence", "first_day", "expected"),
    [
        (Cadence.MONTHLY, date(2027, 12, 31), "12-31 01-31 02-29 03-31 04-30"),
        (Cadence.MONTHLY, date(2027, 1, 30), "01-30 02-28 03-30 04-30 05-30"),
        (Cadence.MONTHLY_BY_WEEKDAY, date(2027, 1, 8), "01-08 02-12 03-12 04-09 05-14"),
        (
            Cadence.MONTHLY_BY_WEEKDAY,
            date(2027, 1, 29),
            "01-29 02-26 03-26 04-30 05-28",
        ),
    ],
)
def test_a_short_month_moves_no_later_date(cadence, first_day, expected):
    schedule = Schedule(cadence, first_day, minutes=0, zone="UTC")

    days = [f"{day:%m-%d}" for day in islice(schedule.days(), 5)]

    assert days == expected.split()
