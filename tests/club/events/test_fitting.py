"""Which rounds and clocks fit people who look in once a day."""

import pytest

from club.clocks.units import DAY
from club.events import fitting
from club.events.event import Event, EventFormat
from club.events.fitting import ShortRound
from club.tables.pace import AsyncClock, Limits
from game.rules import SHORT_HANDS, Rules


@pytest.fixture(autouse=True)
def known_estimates(monkeypatch):
    """Make a game take 2.2 days for each card in its largest hand."""

    def time_to_allow(_people, rules):
        return max(rules.hand_sizes) * 2.2 * DAY

    monkeypatch.setattr(fitting, "time_to_allow", time_to_allow)


def new_event(kind=EventFormat.LEAGUE, **state):
    return Event(
        id="1", guild_id=1, channel_id=1, organiser=1, name="Cup", kind=kind, **state
    )


@pytest.mark.parametrize(("hand_size", "days"), [(1, 3), (3, 7), (5, 12), (10, 14)])
def test_the_proposal_is_the_shortest_round_that_fits_or_else_the_longest(
    hand_size, days
):
    assert fitting.propose_round_days(Rules(hand_sizes=(hand_size,))) == days


def test_a_short_round_comes_with_the_length_that_would_fit():
    rules = Rules(hand_sizes=SHORT_HANDS).to_json()

    too_short = fitting.find_short_round(new_event(stored_rules=rules, round_days=10))
    fits = fitting.find_short_round(new_event(stored_rules=rules, round_days=12))

    assert too_short.fitting_days == 12
    assert fits is None


def test_a_game_that_fits_no_round_is_mended_by_short_hands():
    assert fitting.find_short_round(new_event(round_days=14)) == ShortRound(
        days_needed=22, fitting_days=None, fitting_days_with_short_hands=12
    )


@pytest.mark.parametrize("clock", AsyncClock)
def test_only_the_once_a_day_clock_fits(clock):
    league = new_event(limits=clock.applied_to(Limits()))

    assert fitting.is_clock_too_quick(league) == (clock is not AsyncClock.ONCE_A_DAY)


def test_a_game_night_need_not_fit():
    night = new_event(EventFormat.NIGHT)

    assert fitting.find_short_round(night) is None
    assert not fitting.is_clock_too_quick(night)
