"""How a game moves its players' ratings: Weng and Lin's Bradley-Terry update, over every pair.

Plackett-Luce would reward third place above two tied winners. Unweighed, the openskill library gives
the same figures, as a test shows, but it would take a third of a rebuild's time.
"""

import math
from collections.abc import Sequence

FIRST_MU, FIRST_SIGMA = 25.0, 25 / 3
LUCK = 25 / 6
"""How far one game's performance strays from a player's skill."""
DRIFT = 0.3
"""Doubt that is added before each game, so that an old rating never sets hard."""
LEAST_DOUBT_KEPT = 0.0001

Skill = tuple[float, float]
"""The estimate, and the doubt about it."""


def rated(
    skills: Sequence[Skill], places: Sequence[int], weight: float = 1
) -> list[Skill]:
    """`weight` is what each pair of players counts for."""
    players = [
        (mu, sigma**2 + DRIFT**2, place)
        for (mu, sigma), place in zip(skills, places, strict=True)
    ]
    after = []
    for index, (mu, variance, place) in enumerate(players):
        moved = learned = 0.0
        for their_mu, their_variance, their_place in (
            players[:index] + players[index + 1 :]
        ):
            spread = math.sqrt(variance + their_variance + 2 * LUCK**2)
            expected = 1 / (1 + math.exp((their_mu - mu) / spread))
            result = 0.5 if place == their_place else float(place < their_place)
            moved += variance / spread * (result - expected)
            learned += (math.sqrt(variance) / spread) ** 3 * expected * (1 - expected)
        doubt_kept = max(1 - weight * learned, LEAST_DOUBT_KEPT)
        after.append((mu + weight * moved, math.sqrt(variance * doubt_kept)))
    return after
