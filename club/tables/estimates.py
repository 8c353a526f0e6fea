"""Estimating how long a lobby's game will take.

The figures in `estimates.json` come from simulated games, and are scaled here to a
table's own schedule. `python -m benchmarks.pace --write` writes them.
"""

import math
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import msgspec

from club.clocks.timeline import SleepRoutine
from club.clocks.units import DAY, HOUR
from club.tables.pace import Pace
from club.tables.table import Table
from game.rules import MIN_SEATS, STANDARD_SCHEDULE, Rules

# There are figures for these spreads. A spread is the number of hours between the
# times at which the first and the last person at a table wake up.
SPREADS = (0, 8, 16)
# In a live game, a computer player pauses for this long before each card.
COMPUTER_SECONDS_PER_CARD = 1.5

# The stored length of an async game is the mean for people who accept half of the
# offers. Nine such games in ten end within this many times as long.
SLOW_FACTOR = 1.25
# An estimate's top is a little lower than that, so that its bottom can be low enough
# for people who accept every offer. Games of two vary too much to allow that.
TOP_FACTOR = 1.15
# The top of an estimate is at most this many times its bottom.
WIDEST_RATIO = 2.5
# This says how little a round adds to a game, for each card that it is shorter than the
# longest. At this value, ten rounds of one size count as 1.5 tricks more than one does.
_SHARPNESS = 1.5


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

    @property
    def waits_for_nobody(self) -> bool:
        """Whether one person plays alone, so that only `in_one_sitting` applies."""
        return self.people == 1


class Measurement(NamedTuple):
    """The mean length of simulated async games with one schedule."""

    depth: float
    seconds: float


class Figures(msgspec.Struct):
    """The contents of `estimates.json`."""

    live: dict[int, Estimate]
    """The length of a standard game, by the number of people."""
    over_days: dict[Pace, dict[Habit, dict[int, dict[int, list[Measurement]]]]]
    """The measurements, from the least deep, by pace, habit, people and spread."""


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
    return Company(person_count, computer_count, spread)


def in_one_sitting(company: Company, rules: Rules, pace: Pace) -> Estimate:
    """Return the length of a live game, or of one that a person plays alone."""
    cards_per_seat = rules.cards_per_seat(company.people + company.computers)
    scale = cards_per_seat / sum(STANDARD_SCHEDULE)
    standard = _load_figures().live[company.people]
    pauses: float = 0
    if pace is Pace.LIVE:
        pauses = company.computers * cards_per_seat * COMPUTER_SECONDS_PER_CARD
    return Estimate(standard.low * scale + pauses, standard.high * scale + pauses)


def over_days(company: Company, rules: Rules, pace: Pace, habit: Habit) -> Estimate:
    """Return the length of an async game between people who have this habit.

    Both bounds are round numbers, so that they can be shown as they are.
    """
    factor = SLOW_FACTOR if company.people == 2 else TOP_FACTOR
    top = _mean_seconds(company, rules, pace, habit) * factor
    if 2 * DAY <= top < 8 * DAY:
        unit = DAY / 2
        high = round(top / unit) * unit
    else:
        unit = HOUR if top < 2 * DAY else DAY
        high = math.ceil(top / unit) * unit
    low = math.ceil(high / WIDEST_RATIO / unit) * unit
    return Estimate(low, high)


def time_to_allow(people: int, rules: Rules) -> float:
    """Return the seconds in which nine games in ten end, with all rounds at once.

    That is for people who look in once a day and accept half of the offers, wherever
    they live.
    """
    companies = [Company(people, spread=spread) for spread in SPREADS]
    means = [
        _mean_seconds(company, rules, Pace.AT_ONCE, Habit.ONCE_A_DAY)
        for company in companies
    ]
    return max(means) * SLOW_FACTOR


def depth_of(rules: Rules, seats: int, pace: Pace) -> float:
    """Return about how many times a game goes round its table, one after another.

    A round goes round once for its bids, and once for each trick but the last. Rounds
    that are played at once take as long as the slowest, which is slower the more long
    rounds there are.
    """
    if pace is not Pace.AT_ONCE:
        return rules.cards_per_seat(seats)
    round_numbers = range(1, len(rules.hand_sizes) + 1)
    sizes = [rules.hand_size(number, seats) for number in round_numbers]
    if max(sizes) == 1:
        return 1  # The bids of all rounds are placed together.
    return math.log(sum(math.exp(_SHARPNESS * size) for size in sizes)) / _SHARPNESS


def _mean_seconds(company: Company, rules: Rules, pace: Pace, habit: Habit) -> float:
    by_people = _load_figures().over_days[pace][habit]
    measurements = by_people[company.people][company.spread]
    depth = depth_of(rules, company.people + company.computers, pace)
    return _interpolate(measurements, depth)


def _interpolate(measurements: list[Measurement], depth: float) -> float:
    """Follow the straight line between the two nearest measurements, or beyond them."""
    pairs = list(pairwise(measurements))
    lower, upper = next((pair for pair in pairs if depth <= pair[1].depth), pairs[-1])
    slope = (upper.seconds - lower.seconds) / (upper.depth - lower.depth)
    return lower.seconds + slope * (depth - lower.depth)


def _spread_in_hours(routines: list[SleepRoutine], now: float) -> float:
    """Return the shortest stretch of the day in which everyone wakes up."""
    wake_up_times = sorted(routine.waking_hour_utc(now) for routine in routines)
    first_wake_up_tomorrow = wake_up_times[0] + 24
    wake_up_times.append(first_wake_up_tomorrow)
    longest_gap = max(later - earlier for earlier, later in pairwise(wake_up_times))
    return 24 - longest_gap


@cache
def _load_figures() -> Figures:
    stored = files("club.tables").joinpath("estimates.json").read_bytes()
    return msgspec.json.decode(stored, type=Figures)
