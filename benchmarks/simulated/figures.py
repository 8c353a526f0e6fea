"""Measuring the figures from which the lobby makes its estimates."""

import statistics
from pathlib import Path

import msgspec

from benchmarks.simulated.games import AsyncGame, LiveGame, play_many
from club.tables.estimates import (
    SPREADS,
    Estimate,
    Figures,
    Habit,
    Measurement,
    depth_of,
)
from club.tables.pace import Pace
from game.rules import MOST_SEATS
from game.schedules import SCHEDULES

ESTIMATES_FILE = Path(__file__).parents[2] / "club/tables/estimates.json"

QUICK_SECONDS_PER_MOVE = 3
SLOW_SECONDS_PER_MOVE = 9
HALF_OF_THE_OFFERS = 0.5

FIRST_SEED = 1_000_000
"""The report checks the estimates on other games, whose seeds start at 0."""
_SCHEDULES_BY_PACE = {
    Pace.AT_ONCE: ("bedtime", "short", "standard"),
    Pace.BY_ROUND: ("bedtime", "swift"),
}


def write_figures(games: int) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    figures = Figures(live={}, over_days={})
    for people in range(1, MOST_SEATS + 1):
        figures.live[people] = _measure_live(people, seeds)
    for pace in _SCHEDULES_BY_PACE:
        figures.over_days[pace] = {
            habit: _measure_every_company(pace, habit, seeds) for habit in Habit
        }
    ESTIMATES_FILE.write_bytes(msgspec.json.encode(figures) + b"\n")


def _measure_live(people: int, seeds: range) -> Estimate:
    """Return the first decile for quick players, and the last for slow ones."""
    deciles = []
    for seconds_per_move in (QUICK_SECONDS_PER_MOVE, SLOW_SECONDS_PER_MOVE):
        games = play_many(LiveGame(people, seconds_per_move).play, seeds)
        deciles.append(statistics.quantiles([game.seconds for game in games], n=10))
    quick, slow = deciles
    return Estimate(low=round(quick[0]), high=round(slow[-1]))


def _measure_every_company(
    pace: Pace, habit: Habit, seeds: range
) -> dict[int, dict[int, list[Measurement]]]:
    by_people = {}
    # One person alone waits for nobody, and so gets the estimate of a live game.
    for people in range(2, MOST_SEATS + 1):
        by_people[people] = {
            spread: _measure_schedules(pace, habit, people, spread, seeds)
            for spread in SPREADS
        }
    return by_people


def _measure_schedules(
    pace: Pace, habit: Habit, people: int, spread: int, seeds: range
) -> list[Measurement]:
    measurements = []
    for name in _SCHEDULES_BY_PACE[pace]:
        kind = AsyncGame(
            habit, SCHEDULES[name], HALF_OF_THE_OFFERS, pace, people, spread
        )
        games = play_many(kind.play, seeds)
        mean_seconds = statistics.mean(game.seconds for game in games)
        depth = depth_of(kind.rules, people, pace)
        measurements.append(Measurement(round(depth, 2), round(mean_seconds)))
    return measurements
