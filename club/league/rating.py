"""How a game moves its players' ratings.

This is Weng and Lin's Bradley-Terry update, over every pair of players. Their
Plackett-Luce update would reward third place above two tied winners.

With a weight of 1, the openskill library gives the same figures, as a test shows. The
library is not used because it is slow. When all of a server's games are counted again,
a third of the time would be spent in it.
"""

import math
from collections.abc import Sequence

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


def skills_after_game(
    skills: Sequence[Skill], places: Sequence[int], weight: float = 1
) -> list[Skill]:
    """Return the players' skills after a game in which they took these places.

    `weight` is how much the result of each pair of players counts.
    """
    players = [
        (mu, sigma**2 + DRIFT**2, place)
        for (mu, sigma), place in zip(skills, places, strict=True)
    ]
    new_skills = []
    for index, (mu, variance, place) in enumerate(players):
        opponents = players[:index] + players[index + 1 :]
        mu_change = 0.0
        variance_lost = 0.0
        for their_mu, their_variance, their_place in opponents:
            spread = math.sqrt(variance + their_variance + 2 * LUCK**2)
            win_chance = 1 / (1 + math.exp((their_mu - mu) / spread))
            if place < their_place:
                result = 1.0
            elif place == their_place:
                result = 0.5
            else:
                result = 0.0
            mu_change += variance / spread * (result - win_chance)
            share_of_spread = math.sqrt(variance) / spread
            variance_lost += share_of_spread**3 * win_chance * (1 - win_chance)

        variance_kept = max(1 - weight * variance_lost, MIN_VARIANCE_KEPT)
        new_mu = mu + weight * mu_change
        new_sigma = math.sqrt(variance * variance_kept)
        new_skills.append((new_mu, new_sigma))
    return new_skills
