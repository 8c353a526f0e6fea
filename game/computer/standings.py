"""What a round's points are worth to a seat that wants to win. Seats are rows, and tables columns."""

from typing import NamedTuple

import numpy as np

from game.batch.cards import Array
from game.batch.tables import SEATS, swing
from game.batch.tricks import POINTS
from game.points import MODERN, Point

# Points never stop counting, so that a game that is all but decided is still played well.
_FOR_THEIR_OWN_SAKE = 0.25
# A logistic curve fits the difference of two normal scores at this share of their standard deviation.
_LOGISTIC = 0.83
_SWING_OF_A_TIE = 30
_SHARES = {Point.TRICK: 12, Point.MISS: 12, Point.ZERO: 12}
_SCALE = np.array([_SHARES.get(point, point in MODERN) for point in POINTS], "f4")
_SCALE /= _SCALE @ np.array([MODERN.get(point, 0) for point in POINTS], "f4")


class Standings(NamedTuple):
    chances: Array
    """Of winning the game."""
    spread: Array
    """The lead in points that multiplies the odds by e."""
    stakes: Array
    """From 0 to 1: how much of a point's worth to the seat is its effect on that chance."""


def scale(tables: Array) -> Array:
    """How large the table's points are, as against the book's."""
    factor: Array = tables["worth"] @ _SCALE
    return factor


def standings(tables: Array) -> Standings:
    """As the round begins."""
    spread = _spread(
        tables, tables["swing_to_come"] + swing(tables["size"].astype("f4"))
    )
    chances = _chances(tables, tables["totals"].T, spread)
    slope = 4 * chances * (1 - chances) * tables["for_the_win"]
    return Standings(chances, spread, slope / (slope + _FOR_THEIR_OWN_SAKE))


def rewards(tables: Array, points: Array) -> Array:
    """For a round that ended with those points. One more point adds about 1, whatever the standings."""
    before = standings(tables)
    after = _chances(
        tables, tables["totals"].T + points, _spread(tables, tables["swing_to_come"])
    )
    nearer = 4 * before.spread * (after - before.chances) * tables["for_the_win"]
    reward: Array = (
        (points + nearer / _FOR_THEIR_OWN_SAKE) * (1 - before.stakes) / scale(tables)
    )
    return reward


def _spread(tables: Array, variance: Array) -> Array:
    spread: Array = _LOGISTIC * np.sqrt(variance + _SWING_OF_A_TIE) * scale(tables)
    return spread


def _chances(tables: Array, totals: Array, spread: Array) -> Array:
    log_odds = np.where(
        np.arange(SEATS)[:, None] < tables["seats"], totals / spread, -np.inf
    )
    odds: Array = np.exp(log_odds - log_odds.max(0))
    chances: Array = odds / odds.sum(0)
    return chances
