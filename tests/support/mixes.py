"""Seeded mixes of options, in which every two that can go together meet, at every size of table."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

from game.errors import UnplayableRules
from game.options import OF_THE_HOUSE, OPTIONS
from game.points import BOUNDS, Point
from game.rules import MOST_SEATS, Edition, Rules

NEEDS = {option.name: option.needs[0] for option in OPTIONS if option.needs}


def with_switches(rules, *names):
    return replace(
        rules,
        **{each: True for name in names for each in (name, NEEDS.get(name, name))},
    )


def mixes():
    """Each starts from a pair that has not met yet, and takes on others at random."""
    rng, found, apart = Random(16), [], set()
    unmet = [*combinations((option.name for option in OPTIONS), 2)]
    while unmet or len({seats for _rules, seats in found}) < MOST_SEATS - 1:
        pair = unmet[0] if unmet else ("pack",)
        try:
            rules = with_switches(
                Rules(hand_sizes=(1, 4, 10), at_once_from=rng.choice([None, 1])), *pair
            )
        except UnplayableRules:
            apart.add(unmet.pop(0))
            continue
        for option in rng.sample(OPTIONS, 9):
            with suppress(UnplayableRules):
                rules = with_switches(rules, option.name)
        points = {
            point: rng.choice(BOUNDS[point])
            for point in rules.earnable
            if rng.random() < 0.2
        }
        found.append(
            (
                rules.with_points(points),
                min(MOST_SEATS - len(found) % 8, rules.max_seats),
            )
        )
        unmet = [each for each in unmet if not {*each} <= {*rules.switches}]
    # Their decisions are rare, so these deal most of the deck again and again.
    crowded = with_switches(
        Rules(hand_sizes=(9,) * 4), "powers", "con", "plank", "volley"
    )
    classic = Rules(Edition.CLASSIC, hand_sizes=(1, 4, 10))
    house = with_switches(
        classic, *(option.name for option in OF_THE_HOUSE)
    ).with_points({Point.MISS: 0})
    return [*found, (crowded, 9), (crowded, 8), (house, 6), (house, 2)], apart


MIXES, APART = mixes()
