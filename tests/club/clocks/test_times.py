from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.clocks.timeline import QuietHours, Routine, Span, Timeline
from club.clocks.typed_times import read_quiet_hours, read_start
from club.clocks.units import DAY, HOUR
from club.clocks.zones import find_zones, suggest_zones
from club.refusals import Reason, Refused


def oslo(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Oslo")).timestamp()


@pytest.mark.parametrize(
    ("start", "end", "hours_on_the_wall"),
    [
        ("2027-01-09 20:00", "2027-01-10 16:00", 20),
        ("2027-03-27 20:00", "2027-03-28 16:00", 19),
        ("2027-10-30 20:00", "2027-10-31 16:00", 21),
        ("2027-01-10 02:00", "2027-01-10 19:00", 17),
    ],
)
def test_twelve_waking_hours_follow_the_wall_clock(start, end, hours_on_the_wall):
    deadline = Timeline(Routine("Europe/Oslo")).after(oslo(start), 12 * HOUR)
    assert deadline == oslo(end) == oslo(start) + hours_on_the_wall * HOUR


@given(
    st.integers(0, 400 * DAY),
    st.integers(0, 3 * DAY),
    st.integers(0, 1439),
    st.integers(0, 720),
    st.integers(0, DAY),
)
def test_counting_undoes_waiting(start, seconds, quiet_from, quiet_for, gap):
    start += 1_800_000_000
    routine = Routine("Australia/Lord_Howe", QuietHours(quiet_from, (quiet_from + quiet_for) % 1440))
    line = Timeline(routine, (Span(start + gap, start + 2 * gap),))
    assert line.counted(start, line.after(start, seconds)) == seconds


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("oslo", "Europe/Oslo"),
        (" Oslo, Norway ", "Europe/Oslo"),
        ("Norway", "Europe/Oslo"),
        ("São Paulo", "America/Sao_Paulo"),
        ("america/new_york", "America/New_York"),
        ("UTC+2", "UTC+02:00"),
        ("GMT-3", "UTC-03:00"),
        ("utc − 3", "UTC-03:00"),
        ("+0530", "UTC+05:30"),
        ("UTC+5.5", "UTC+05:30"),
        ("UTC-03:00", "UTC-03:00"),
        ("cet", "Europe/Berlin"),
        ("utc", "UTC"),
    ],
)
def test_zones_as_people_type_them(typed, zone):
    assert find_zones(typed) == [zone]
    assert next(Routine(zone).nights(1e9))


def test_ambiguous_unknown_and_half_typed_zones():
    assert len(find_zones("IST")) == 3
    assert find_zones("UTC+15") == find_zones("Atlantis") == find_zones("") == find_zones("../etc") == []
    assert "Europe/Stockholm" in suggest_zones("stock", 25)
    assert suggest_zones("Olso", 25)[0] == "Europe/Oslo"


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("23-07", 1380, 420),
        ("22:30 to 6.30", 1350, 390),
        ("11pm–7am", 1380, 420),
        ("12am-12pm", 0, 720),
        ("None", 0, 0),
    ],
)
def test_quiet_hours_as_people_type_them(typed, start, end):
    assert read_quiet_hours(typed) == QuietHours(start, end)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("20-09", Reason.QUIET_TOO_LONG), ("25-07", Reason.QUIET_UNREADABLE), ("late", Reason.QUIET_UNREADABLE)],
)
def test_bad_quiet_hours(typed, reason):
    with pytest.raises(Refused) as raised:
        read_quiet_hours(typed)
    assert raised.value.reason is reason


WEDNESDAY = oslo("2027-01-06 18:00")


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("in 2h 30m", "2027-01-06 20:30"),
        ("45 min", "2027-01-06 18:45"),
        ("in 1,5 hours", "2027-01-06 19:30"),
        ("20:00", "2027-01-06 20:00"),
        ("20h", "2027-01-06 20:00"),
        ("9 am", "2027-01-07 09:00"),
        ("Tomorrow at 8pm", "2027-01-07 20:00"),
        ("sat 19:30", "2027-01-09 19:30"),
        ("wed 17:00", "2027-01-13 17:00"),
        ("2027-01-10 12:00", "2027-01-10 12:00"),
    ],
)
def test_start_times_as_people_type_them(typed, start):
    assert read_start(typed, "Europe/Oslo", WEDNESDAY) == oslo(start)


@pytest.mark.parametrize(
    ("typed", "zone", "reason"),
    [
        ("20:00", None, Reason.ZONE_NEEDED),
        ("01/02 20:00", "UTC", Reason.START_UNREADABLE),
        ("today 9:00", "UTC", Reason.START_OUT_OF_RANGE),
        ("in 30 days", None, Reason.START_OUT_OF_RANGE),
        ("2030-01-01 10:00", "UTC", Reason.START_OUT_OF_RANGE),
    ],
)
def test_bad_start_times(typed, zone, reason):
    with pytest.raises(Refused) as raised:
        read_start(typed, zone, WEDNESDAY)
    assert raised.value.reason is reason
