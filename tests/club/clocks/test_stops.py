"""A clock's stops are tested here as values.

`test_stopped_clocks.py` has what they do to tables and events.
"""

from club.clocks.stops import ClockStop, ClockStops, StopCause
from club.clocks.timeline import Span, Timeline


def test_a_stop_with_no_end_has_lasted_until_now():
    stops = ClockStops().with_stop(ClockStop(StopCause.STALL, start=10))

    assert stops.spans(now=25) == (Span(10, 25),)


def test_lifting_a_stop_early_ends_it_now():
    stops = ClockStops().with_stop(ClockStop(StopCause.PAUSE, start=10, end=310))

    lifted = stops.lifted(40, StopCause.PAUSE)

    assert lifted.in_force(StopCause.PAUSE) is None
    assert lifted.spans(now=999) == (Span(10, 40),)


def test_lifting_a_stop_late_does_not_lengthen_it():
    stops = ClockStops().with_stop(ClockStop(StopCause.PAUSE, start=10, end=310))

    lifted = stops.lifted(500, StopCause.PAUSE)

    assert lifted.spans(now=999) == (Span(10, 310),)


def test_lifting_one_cause_leaves_the_others_in_force():
    out_of_reach = ClockStop(StopCause.OUT_OF_REACH, start=20)
    stops = (
        ClockStops()
        .with_stop(ClockStop(StopCause.PAUSE, start=10, end=310))
        .with_stop(out_of_reach)
    )

    lifted = stops.lifted(40, StopCause.PAUSE)

    assert lifted.in_force(StopCause.PAUSE, StopCause.OUT_OF_REACH) == out_of_reach


def test_a_past_stop_takes_time_off_the_clock_and_is_not_in_force():
    stops = ClockStops().with_past_stop(StopCause.NOT_SAVED, Span(10, 30))

    assert stops.in_force(StopCause.NOT_SAVED) is None
    assert stops.spans(now=999) == (Span(10, 30),)


def test_time_in_two_stops_at_once_comes_off_the_clock_once():
    stops = (
        ClockStops()
        .with_past_stop(StopCause.PAUSE, Span(10, 30))
        .with_past_stop(StopCause.OUT_OF_REACH, Span(20, 50))
    )

    deadline = Timeline(gaps=stops.spans(now=60)).moment_after(0, 90)

    assert deadline == 90 + 40
