"""The lobby's estimates of an async game's length."""

from itertools import product

import pytest

from benchmarks.simulated.games import AsyncGame, rules_for
from club.tables.estimates import SPREADS, Company, Habit, over_days
from club.tables.pace import Pace
from cogs.lobby.screens.lengths import duration
from game.rules import MOST_SEATS, SHORT_HANDS, STANDARD_SCHEDULE, Rules
from game.schedules import SCHEDULES


def bounds_shown(estimate):
    numbers = duration(estimate).split()[0].replace("½", ".5")
    return [float(number) for number in numbers.split("–")]


def test_no_estimate_is_shown_with_a_top_of_more_than_two_and_a_half_bottoms():
    paces = (Pace.AT_ONCE, Pace.BY_ROUND)
    sizes = range(2, MOST_SEATS + 1)
    for pace, habit, people, spread, schedule in product(
        paces, Habit, sizes, SPREADS, SCHEDULES.values()
    ):
        company = Company(people, spread=spread)
        estimate = over_days(company, rules_for(people, schedule), pace, habit)

        low, high = bounds_shown(estimate)

        assert 0 < low < high <= 2.5 * low


def test_short_hands_and_more_looks_both_shorten_the_estimate():
    def top(hand_sizes, habit):
        rules = Rules(hand_sizes=hand_sizes)
        return over_days(Company(4), rules, Pace.AT_ONCE, habit).high

    slowest = top(STANDARD_SCHEDULE, Habit.ONCE_A_DAY)

    assert top(SHORT_HANDS, Habit.ONCE_A_DAY) < slowest
    assert top(STANDARD_SCHEDULE, Habit.THREE_TIMES_A_DAY) < slowest


@pytest.mark.parametrize("habit", Habit)
def test_the_estimate_holds_a_typical_game_that_is_played_through_the_screens(habit):
    kind = AsyncGame(habit, SHORT_HANDS, acceptance=0.5, checks_screens=True)
    estimate = over_days(Company(4), kind.rules, kind.pace, habit)

    games = sorted(kind.play(seed) for seed in range(3))

    assert estimate.low <= games[1].seconds <= estimate.high
    assert not any(game.stand_in_moves or game.reserve_seconds for game in games)
