"""Estimating how long a lobby's game will take.

The figures in `estimates.json` are for a game of the standard length, and are scaled
here. `benchmarks/pace.py --write` writes them.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from club.clocks.timeline import SleepRoutine
from club.clocks.units import MINUTE
from club.people.players import Person
from club.tables.pace import Pace
from club.tables.table import Table
from game.rules import MIN_SEATS, STANDARD_SCHEDULE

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


def estimate(table: Table, pace: Pace) -> Estimate:
    """Return how long the table's game would take at that pace."""
    people = [table.occupant_of(seat) for seat in table.seats if seat.occupants]
    computer_count = len(table.seats) - len(people)
    # Any seats that the game still needs are taken to be filled by people.
    person_count = max(1, len(people), MIN_SEATS - computer_count)
    cards_per_seat = table.rules.cards_per_seat(person_count + computer_count)
    scale = cards_per_seat / sum(STANDARD_SCHEDULE)

    # One person alone waits for nobody, so their game is as quick as a live one.
    if pace is Pace.LIVE or person_count == 1:
        standard = _standard_game(Pace.LIVE, person_count, spread=0)
        pauses: float = 0
        if pace is Pace.LIVE:
            pauses = computer_count * cards_per_seat * COMPUTER_SECONDS_PER_CARD
        return Estimate(standard.low * scale + pauses, standard.high * scale + pauses)

    if pace is Pace.AT_ONCE:
        # All rounds are played at once, so the game lasts as long as its longest round.
        scale = max(table.rules.hand_sizes) / max(STANDARD_SCHEDULE)
    return _estimate_async(table, pace, people, person_count, scale)


def _estimate_async(
    table: Table, pace: Pace, people: list[Person], person_count: int, scale: float
) -> Estimate:
    """Return the length of an async game, which depends on when its people sleep."""
    routines = []
    for person in people:
        routine = person.player.preferences.routine
        if routine:
            routines.append(routine)

    known_spread = _spread_in_hours(routines, table.times.touched_at)
    nearest_spread = min(SPREADS, key=lambda spread: abs(spread - known_spread))
    # Someone whose zone is unknown might live anywhere.
    are_all_zones_known = len(routines) == person_count
    worst_spread = nearest_spread if are_all_zones_known else SPREADS[-1]

    low = _standard_game(pace, person_count, nearest_spread).low * scale
    high = _standard_game(pace, person_count, worst_spread).high * scale
    if worst_spread > 0 and not table.lobby.seat_by_zone:
        high *= RANDOM_SEATING_FACTOR
    return Estimate(max(MINUTE, low), high)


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
