"""A timeline counts only waking hours, also across a change to or from summer time."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.clocks.timeline import QuietHours, SleepRoutine, Span, Timeline
from club.clocks.units import DAY, HOUR


def oslo(text):
    """Return the timestamp of that date and time on a clock in Oslo."""
    moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Oslo"))
    return moment.timestamp()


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
    deadline = Timeline(SleepRoutine("Europe/Oslo")).moment_after(
        oslo(start), 12 * HOUR
    )

    assert deadline == oslo(end)
    assert deadline == oslo(start) + hours_on_the_wall * HOUR


@given(
    st.integers(0, 400 * DAY),
    st.integers(0, 3 * DAY),
    st.integers(0, 1439),
    st.integers(0, 720),
    st.integers(0, DAY),
)
def test_counting_undoes_waiting(start, seconds, quiet_from, quiet_for, gap):
    start += 1_800_000_000
    routine = SleepRoutine(
        "Australia/Lord_Howe", QuietHours(quiet_from, (quiet_from + quiet_for) % 1440)
    )
    line = Timeline(routine, (Span(start + gap, start + 2 * gap),))

    deadline = line.moment_after(start, seconds)

    assert line.seconds_between(start, deadline) == seconds
