"""The learner's games: under which rules, and against whom. Self-play alone beats only itself."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch.play import hands_to_move
from game.batch.tables import PLAY, REBID, SEATS, undealt
from game.errors import UnplayableRules
from game.options import IN_THE_PACK
from game.points import BOUNDS
from game.rules import STANDARD_SCHEDULE, Edition, Rules
from training import medium

LEARNER, RANDOM, MEDIUM, SLOPPY = range(4)
ROUNDS = len(STANDARD_SCHEDULE)
SLIPS = 0.15
_SEATS = {2: 6, 3: 5, 4: 74, 5: 5, 6: 4, 7: 2, 8: 2, 9: 2}
# At the other tables, each seat is drawn by itself.
_COMPANY = {LEARNER: 0.32, MEDIUM: 0.52, RANDOM: 0.06}


class Games(NamedTuple):
    """A row for each."""

    undealt: np.ndarray
    sizes: np.ndarray
    players: np.ndarray
    plain: np.ndarray
    """Four seats and no option, which is where progress is reported."""


def draw_games(count: int, rng: Generator) -> Games:
    drawn = []
    while len(drawn) < count:
        seats = int(rng.choice([*_SEATS], p=np.divide([*_SEATS.values()], 100)))
        with suppress(UnplayableRules):
            rules = _draw_rules(seats, rng)
            rules.check_seats(seats)
            sizes = [rules.hand_size(number + 1, seats) for number in range(ROUNDS)]
            drawn.append(
                (
                    undealt(rules, seats),
                    sizes,
                    _draw_players(seats, rng),
                    seats == 4 and rules == Rules(),
                )
            )
    tables, *rest = zip(*drawn, strict=True)
    return Games(np.concatenate(tables), *map(np.array, rest))


def _draw_rules(seats: int, rng: Generator) -> Rules:
    switches, edition = {}, Edition.CLASSIC if rng.random() < 0.05 else Edition.MODERN
    if rng.random() < 0.14:
        switches |= {
            name: rng.random() < 0.7
            for name in ("kraken", "whale", "loot", "powers", "rascal")
        }
    if seats == 9 or rng.random() < 0.1:
        switches |= {option.name: rng.random() < 0.8 for option in IN_THE_PACK} | {
            "pack": True
        }
    if seats == 2 and rng.random() < 0.3:
        switches |= {"graybeard": True, "loot": False, "plank": False}
    if rng.random() > 0.07:
        return Rules(edition, **switches)
    rules = Rules(
        edition,
        **switches,
        bonus_after_miss=rng.random() < 0.3,
        no_mermaids=rng.random() < 0.2,
    )
    changed = [point for point in rules.earnable if rng.random() < 0.4]
    factors = rng.choice([0, 0.25, 0.5, 0.5, 1.5, 2, 2, 4], len(changed))
    return rules.with_points(
        {
            point: int(
                np.clip(rules.book[point] * factor, BOUNDS[point][0], BOUNDS[point][-1])
            )
            for point, factor in zip(changed, factors, strict=True)
        }
    )


def _draw_players(seats: int, rng: Generator) -> np.ndarray:
    company = rng.choice(
        [*_COMPANY, -1], p=[*_COMPANY.values(), 1 - sum(_COMPANY.values())]
    )
    players = (
        np.full(SEATS, company)
        if company >= 0
        else rng.choice([LEARNER, MEDIUM, SLOPPY] * 3 + [RANDOM], SEATS)
    )
    players[rng.integers(seats)] = LEARNER
    return players


def spar(tables: np.ndarray, players: np.ndarray, rng: Generator) -> np.ndarray:
    """The choices of players who are not the learner."""
    choices = at_random(tables, rng)
    careful = (players == MEDIUM) | (
        (players == SLOPPY) & (rng.random(len(tables)) > SLIPS)
    )
    if careful.any():
        choices[careful] = medium.choose(tables.compress(careful))
    return choices


def at_random(tables: np.ndarray, rng: Generator) -> np.ndarray:
    bid = tables["bids"][np.arange(len(tables)), tables["turn"]]
    choices = np.where(tables["asked"] == REBID, bid, rng.integers(tables["size"] + 1))
    table, card, legal = hands_to_move(tables)
    counts, playing = (
        np.bincount(table[legal], minlength=len(tables)),
        tables["asked"] == PLAY,
    )
    choices[playing] = card[legal][
        (counts.cumsum() - counts)[playing] + rng.integers(counts[playing])
    ]
    return choices
