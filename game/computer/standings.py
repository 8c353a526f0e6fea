"""What a round's points are worth to a seat that wants to win the whole game.

A seat's chance of winning is estimated from the totals, and from how much the scores
can still swing. A table is one round, as a record of `game.batch.tables`. Arrays here
have a row for each seat and a column for each table.

A table's "swing_to_come" is the variance of a seat's score over the later rounds. Where
"for_the_win" is false, the seats play for points alone.
"""

from typing import NamedTuple

import numpy as np

from game.batch.cards import Array
from game.batch.tables import SEAT_SLOTS, score_variance
from game.batch.tricks import POINTS
from game.points import FOR_BIDS, MODERN, Point

# A point is worth this much for its own sake, so that a decided game is still played
# well. Its effect on the chance of winning is worth from 0 to 1 on top of that.
_WEIGHT_OF_POINTS = 0.25
# The chance that one normally distributed score beats another is close to a logistic
# curve, whose scale is this many times the standard deviation of one score.
_LOGISTIC_FIT = 0.83
# This keeps the chances smooth when no round is left to change the totals.
_MIN_VARIANCE = 30


def _weight_in_the_scale(point: Point) -> int:
    """Return how much a point counts in `scale`. Bids pay more often than bonuses."""
    if point in FOR_BIDS:
        return 12
    return 1 if point in MODERN else 0


# These weights are divided so that the rulebook's own points have a scale of 1.
_SCALE_WEIGHTS = np.array([_weight_in_the_scale(point) for point in POINTS], "f4")
_SCALE_WEIGHTS /= _SCALE_WEIGHTS @ np.array(
    [MODERN.get(point, 0) for point in POINTS], "f4"
)


class Standings(NamedTuple):
    chances: Array
    """Each seat's chance of winning the game."""
    spread: Array
    """For each table, the lead in points that multiplies a seat's odds by e."""
    stakes: Array
    """For each seat, the share of a point's worth that lies in its effect on winning.

    It is near 0 when the game is as good as decided for that seat.
    """


def scale(tables: Array) -> Array:
    """Return how large each table's point values are, where the rulebook's are 1."""
    factor: Array = tables["worth"] @ _SCALE_WEIGHTS
    return factor


def standings(tables: Array) -> Standings:
    """Return the standings at the start of each table's round."""
    variance = tables["swing_to_come"] + score_variance(tables["size"].astype("f4"))
    spread = _spread(tables, variance)
    chances = _chances_of_winning(tables, tables["totals"].T, spread)

    # A point moves a seat's chance most when the chance is a half. The 4 makes the
    # slope 1 there.
    slope = np.where(tables["for_the_win"], 4 * chances * (1 - chances), 0)
    return Standings(chances, spread, stakes=slope / (slope + _WEIGHT_OF_POINTS))


def rewards(tables: Array, points: Array) -> Array:
    """Return each seat's reward in training, for a round that ended with those points.

    It mixes the points with the change in the chance of winning, in such a way that one
    more point adds about 1, whatever the standings are.
    """
    before = standings(tables)
    spread_after = _spread(tables, tables["swing_to_come"])
    totals_after = tables["totals"].T + points
    chances_after = _chances_of_winning(tables, totals_after, spread_after)

    # This is the change in the chance, measured as the points that would cause the same
    # change for a seat whose chance is a half.
    progress = 4 * before.spread * (chances_after - before.chances)
    progress = np.where(tables["for_the_win"], progress, 0)
    mixed_points = points + progress / _WEIGHT_OF_POINTS
    # One more point adds about 1 / (1 - stakes) to `mixed_points`, which this undoes.
    reward: Array = mixed_points * (1 - before.stakes) / scale(tables)
    return reward


def _spread(tables: Array, variance: Array) -> Array:
    spread: Array = _LOGISTIC_FIT * np.sqrt(variance + _MIN_VARIANCE) * scale(tables)
    return spread


def _chances_of_winning(tables: Array, totals: Array, spread: Array) -> Array:
    is_seated = np.arange(SEAT_SLOTS)[:, None] < tables["player_count"]
    log_odds = np.where(is_seated, totals / spread, -np.inf)
    odds: Array = np.exp(log_odds - log_odds.max(0))
    chances: Array = odds / odds.sum(0)
    return chances
