"""Fitting a league to people who look in once a day."""

import math
from typing import NamedTuple

from club.clocks.units import DAY
from club.events.event import LARGEST_TABLE, ROUND_DAYS, Event
from club.tables.estimates import Habit, time_to_allow
from club.tables.lengths import Length, clock_fits
from game.rules import Rules


class ShortRound(NamedTuple):
    """How a league's round falls short of its game, and what would mend that."""

    days_needed: int
    fitting_days: int | None
    """The shortest round on offer that is long enough, if any is."""
    fitting_days_with_short_hands: int | None
    """The same for a game of short hands."""


def days_needed(rules: Rules) -> int:
    """Return the whole days to allow for a game at the largest table."""
    return math.ceil(time_to_allow(LARGEST_TABLE, rules) / DAY)


def shortest_fitting_round(rules: Rules) -> int | None:
    """Return the days of the shortest round on offer that fits the game, if any."""
    needed = days_needed(rules)
    return min((days for days in ROUND_DAYS if days >= needed), default=None)


def propose_round_days(rules: Rules) -> int:
    return shortest_fitting_round(rules) or max(ROUND_DAYS)


def find_short_round(event: Event) -> ShortRound | None:
    """Return how a league's round is too short for its game, or None if it is not."""
    if event.is_game_night:
        return None
    needed = days_needed(event.rules)
    if needed <= event.round_days:
        return None
    with_short_hands = Length.SHORT.applied_to(event.rules)
    return ShortRound(
        days_needed=needed,
        fitting_days=shortest_fitting_round(event.rules),
        fitting_days_with_short_hands=shortest_fitting_round(with_short_hands),
    )


def is_clock_too_quick(event: Event) -> bool:
    """Return whether a league's turn can run out between two looks a day apart."""
    if event.is_game_night:
        return False
    return not clock_fits(event.limits, Habit.ONCE_A_DAY)
