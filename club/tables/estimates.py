"""How long a lobby's game is likely to take. The figures are written by `benchmarks/pace.py --write`."""

import json
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from club.clocks.timeline import Routine
from club.clocks.units import MINUTE
from club.tables.pace import Pace
from club.tables.table import Table
from game.rules import MIN_SEATS, STANDARD_SCHEDULE

# Hours between the earliest and the latest sleeper, for which there are figures.
SPREADS = (0, 8, 16)
# Each computer player adds its pause before a card to a live game.
COMPUTER_SECONDS = 1.5
# The worst order of seats takes this much longer than west to east.
RANDOM_SEATS = 1.5


class Estimate(NamedTuple):
    """In seconds: quick players at best, and slow ones at worst."""

    low: float
    high: float


def estimate(table: Table, pace: Pace) -> Estimate:
    people = [table.person(seat) for seat in table.seats if seat.occupants]
    computers = len(table.seats) - len(people)
    count = max(1, len(people), MIN_SEATS - computers)
    cards = table.rules.cards_per_seat(count + computers)
    if pace is Pace.LIVE or count == 1:
        low, high = _figures()[Pace.LIVE][str(count)]["0"]
        waiting = computers * cards * COMPUTER_SECONDS if pace is Pace.LIVE else 0
        scale = cards / sum(STANDARD_SCHEDULE)
        return Estimate(low * scale + waiting, high * scale + waiting)
    routines = [
        routine for person in people if (routine := person.player.preferences.routine)
    ]
    spread = min(
        SPREADS, key=lambda each: abs(each - _spread(routines, table.times.touched_at))
    )
    # Someone whose zone is unknown might live anywhere.
    worst = spread if len(routines) == count else SPREADS[-1]
    unlucky = RANDOM_SEATS if worst and not table.lobby.seat_by_zone else 1
    figures = _figures()[pace][str(count)]
    # Side by side, the rounds take as long as the longest of them.
    at_once = pace is Pace.AT_ONCE
    scale = (
        max(table.rules.hand_sizes) / 10 if at_once else cards / sum(STANDARD_SCHEDULE)
    )
    return Estimate(
        max(MINUTE, figures[str(spread)][0] * scale),
        figures[str(worst)][1] * scale * unlucky,
    )


def _spread(routines: list[Routine], now: float) -> float:
    """The shortest stretch of the day, in hours, in which everyone wakes up."""
    wakings = sorted(routine.waking_hour_utc(now) for routine in routines) or [0]
    return 24 - max(
        later - earlier for earlier, later in pairwise([*wakings, wakings[0] + 24])
    )


@cache
def _figures() -> dict[str, dict[str, dict[str, list[float]]]]:
    """By pace, number of people and spread: the low and the high figure."""
    return dict(json.loads(files("club.tables").joinpath("estimates.json").read_text()))
