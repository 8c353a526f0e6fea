"""How a game moves its players' ratings.

This is Weng and Lin's Bradley-Terry update, over every pair of players. Their
Plackett-Luce update would reward third place above two tied winners.

With a weight of 1, the openskill library gives the same figures, as a test shows. The
library is not used because it is slow. When all of a server's games are counted again,
a third of the time would be spent in it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

# A new player starts with this skill.
FIRST_MU = 25.0
FIRST_SIGMA = 25 / 3

LUCK = 25 / 6
"""How far one game's performance strays from a player's skill (the model's beta)."""
DRIFT = 0.3
"""Uncertainty that is added before each game, so that no rating freezes (tau)."""
MIN_VARIANCE_KEPT = 0.0001
"""The smallest share of a player's variance that one game may leave (kappa)."""

Skill = tuple[float, float]
"""The estimate of a player's skill (mu), and its standard deviation (sigma)."""


class Result(NamedTuple):
    """A player's skill before a game, and their place in it."""

    skill: Skill
    place: int


class Step(NamedTuple):
    """How one game moves a player's skill."""

    mu_changes: list[float]
    """The change that the result against each opponent brings."""
    new_sigma: float


def find_step(own: Result, opponents: Sequence[Result], weight: float = 1) -> Step:
    """Return how a player's skill moves. Each opponent counts as much as `weight`."""
    (mu, sigma), place = own
    variance = sigma**2 + DRIFT**2

    mu_changes = []
    variance_lost = 0.0
    for (their_mu, their_sigma), their_place in opponents:
        their_variance = their_sigma**2 + DRIFT**2
        spread = math.sqrt(variance + their_variance + 2 * LUCK**2)
        win_chance = 1 / (1 + math.exp((their_mu - mu) / spread))
        if place < their_place:
            score = 1.0
        elif place == their_place:
            score = 0.5
        else:
            score = 0.0
        mu_changes.append(weight * variance / spread * (score - win_chance))
        share_of_spread = math.sqrt(variance) / spread
        variance_lost += share_of_spread**3 * win_chance * (1 - win_chance)

    variance_kept = max(1 - weight * variance_lost, MIN_VARIANCE_KEPT)
    return Step(mu_changes, new_sigma=math.sqrt(variance * variance_kept))
