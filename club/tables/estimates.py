"""Estimating how long a lobby's game will take.

The figures in `estimates.json` are for a game of the standard length, and are scaled
here. `benchmarks/pace.py --write` writes them.
"""

import json
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from club.clocks.timeline import SleepRoutine
from club.tables.pace import Pace
from club.tables.table import Table
from game.rules import MIN_SEATS, STANDARD_SCHEDULE, Rules

# There are figures for these spreads. A spread is the number of hours between the
# times at which the first and the last person at a table wake up.
SPREADS = (0, 8, 16)
# In a live game, a computer player pauses for this long before each card.
COMPUTER_SECONDS_PER_CARD = 1.5
# The worst order of seats takes this many times as long as seating by time zone.
RANDOM_SEATING_FACTOR = 1.5


class Estimate(NamedTuple):
    """The length of a game in seconds."""

    low: float
    """The length at best, with quick players."""
    high: float
    """The length at worst, with slow ones."""


class Habit(StrEnum):
    """How often the players of an async game look in."""

    THREE_TIMES_A_DAY = "three-a-day"
    ONCE_A_DAY = "once-a-day"


class Company(NamedTuple):
    """All that an estimate needs to know about who plays."""

    people: int
    computers: int = 0
    spread: int = SPREADS[-1]
    is_seated_by_zone: bool = True

    @property
    def waits_for_nobody(self) -> bool:
        """Whether one person plays alone, so that only `in_one_sitting` applies."""
        return self.people == 1


def company_at(table: Table) -> Company:
    """Return who would play. Seats that the game still needs count as people's."""
    people = [table.occupant_of(seat) for seat in table.seats if seat.occupants]
    computer_count = len(table.seats) - len(people)
    person_count = max(1, len(people), MIN_SEATS - computer_count)

    routines = []
    for person in people:
        routine = person.player.preferences.routine
        if routine:
            routines.append(routine)
    if len(routines) == person_count:
        hours = _spread_in_hours(routines, table.times.touched_at)
        spread = min(SPREADS, key=lambda spread: abs(spread - hours))
    else:
        spread = SPREADS[-1]  # Someone whose zone is unknown might live anywhere.
    return Company(person_count, computer_count, spread, table.lobby.seat_by_zone)


def in_one_sitting(company: Company, rules: Rules, pace: Pace = Pace.LIVE) -> Estimate:
    """Return the length of a live game, or of one that a person plays alone."""
    cards_per_seat = rules.cards_per_seat(company.people + company.computers)
    scale = cards_per_seat / sum(STANDARD_SCHEDULE)
    standard = _standard_game(Pace.LIVE, company.people, spread=0)
    pauses: float = 0
    if pace is Pace.LIVE:
        pauses = company.computers * cards_per_seat * COMPUTER_SECONDS_PER_CARD
    return Estimate(standard.low * scale + pauses, standard.high * scale + pauses)


def over_days(company: Company, rules: Rules, pace: Pace, habit: Habit) -> Estimate:
    """Return the length of an async game between people who have this habit."""
    scale = max(rules.hand_sizes) / max(STANDARD_SCHEDULE)
    if habit is Habit.ONCE_A_DAY:
        scale *= 2.5
    standard = _standard_game(pace, company.people, company.spread)
    return Estimate(standard.high * scale * 0.6, standard.high * scale * 1.4)


def time_to_allow(people: int, rules: Rules) -> float:
    """Return the seconds in which nine games in ten end, with all rounds at once.

    That is for people all over the world who look in once a day.
    """
    return over_days(Company(people), rules, Pace.AT_ONCE, Habit.ONCE_A_DAY).high


def _spread_in_hours(routines: list[SleepRoutine], now: float) -> float:
    """Return the shortest stretch of the day in which everyone wakes up."""
    if not routines:
        return 0
    wake_up_times = sorted(routine.waking_hour_utc(now) for routine in routines)
    first_wake_up_tomorrow = wake_up_times[0] + 24
    wake_up_times.append(first_wake_up_tomorrow)
    longest_gap = max(later - earlier for earlier, later in pairwise(wake_up_times))
    return 24 - longest_gap


def _standard_game(pace: Pace, person_count: int, spread: int) -> Estimate:
    """Return the stored figures for a game of the standard length."""
    low, high = _load_figures()[pace][str(person_count)][str(spread)]
    return Estimate(low, high)


@cache
def _load_figures() -> dict[str, dict[str, dict[str, list[float]]]]:
    """Return the low and the high figure, by pace, number of people and spread."""
    text = files("club.tables").joinpath("estimates.json").read_text()
    return dict(json.loads(text))
