"""Seeded mixes of options, which are the optional rules, to play games with.

Two options "meet" in a mix that has both switched on. Every two that can go together
meet in some mix, and the mixes cover every size of table. `MIXES` holds each mix's
rules and number of seats, and `APART` the pairs of options that cannot go together.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

from game.errors import UnplayableRules
from game.options import OF_THE_HOUSE, OPTIONS
from game.points import BOUNDS, Point
from game.rules import MIN_SEATS, MOST_SEATS, Edition, Rules

NEEDS = {option.name: option.needs.switch for option in OPTIONS if option.needs}
_TABLE_SIZE_COUNT = MOST_SEATS - MIN_SEATS + 1


def with_switches(rules, *names):
    """Return the rules with those options on, and any others that they need."""
    needed = [NEEDS[name] for name in names if name in NEEDS]
    return replace(rules, **dict.fromkeys(list(names) + needed, True))


def _random_mixes():
    """Return the mixes and the pairs that cannot meet.

    Each mix starts from a pair that has not met yet, and takes on more at random.
    """
    rng = Random(16)
    mixes = []
    apart = set()
    unmet_pairs = list(combinations([option.name for option in OPTIONS], 2))

    while unmet_pairs or len({seats for _rules, seats in mixes}) < _TABLE_SIZE_COUNT:
        # Once all pairs have met, only table sizes are missing. The Expansion Pack
        # allows the largest of them.
        first_switches = unmet_pairs[0] if unmet_pairs else ("pack",)
        rules = Rules(hand_sizes=(1, 4, 10), at_once_from=rng.choice([None, 1]))
        try:
            rules = with_switches(rules, *first_switches)
        except UnplayableRules:
            apart.add(unmet_pairs.pop(0))
            continue

        rules = _with_random_extras(rules, rng)
        # The mixes cycle through the sizes of table, from the largest down.
        seats = MOST_SEATS - len(mixes) % _TABLE_SIZE_COUNT
        mixes.append((rules, min(seats, rules.max_seats)))
        unmet_pairs = [
            pair for pair in unmet_pairs if not set(pair) <= set(rules.switches)
        ]
    return mixes, apart


def _with_random_extras(rules, rng):
    """Return the rules with some more options on, and some point values changed."""
    for option in rng.sample(OPTIONS, k=9):
        with suppress(UnplayableRules):
            rules = with_switches(rules, option.name)

    points = {}
    for point in rules.earnable:
        if rng.random() < 0.2:
            points[point] = rng.choice(BOUNDS[point])
    return rules.with_points(points)


def _fixed_mixes():
    # The cards of these options seldom come up, so most of the deck is dealt in each
    # round.
    crowded = Rules(hand_sizes=(9,) * 4)
    crowded = with_switches(crowded, "powers", "con", "plank", "volley")

    classic = Rules(Edition.CLASSIC, hand_sizes=(1, 4, 10))
    classic = with_switches(classic, *[option.name for option in OF_THE_HOUSE])
    classic = classic.with_points({Point.MISS: 0})
    return [(crowded, 9), (crowded, 8), (classic, 6), (classic, 2)]


_RANDOM_MIXES, APART = _random_mixes()
MIXES = _RANDOM_MIXES + _fixed_mixes()
