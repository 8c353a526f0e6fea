"""Rascal scoring. A round is worth 10 for each card dealt, whatever the bid.

An exact bid earns those points and its bonuses. A bid that is one trick off earns half
of both. A player who fires a cannonball plays for 15 for each card instead, but earns
nothing unless the bid is exact.
"""

from collections.abc import Collection

from game.errors import Conflict
from game.options.option import Option
from game.outcomes import Score, Tally, Verdict
from game.points import FOR_BIDS, Point

POINTS_PER_CARD = 10
POINTS_PER_CARD_WITH_A_CANNONBALL = 15


def worth(cards_dealt: int, cannonball: bool) -> int:
    """Return the points for an exact bid, without bonuses."""
    if cannonball:
        return POINTS_PER_CARD_WITH_A_CANNONBALL * cards_dealt
    return POINTS_PER_CARD * cards_dealt


class Rascal(Option):
    name = "rascal"
    unearnable_points = tuple(FOR_BIDS)

    def conflict(
        self, switches: Collection[str], changed_points: Collection[Point]
    ) -> Conflict | None:
        if any(point in FOR_BIDS for point in changed_points):
            return Conflict.RASCAL_HAS_ITS_OWN_POINTS
        return None

    def adjust_score(self, tally: Tally, score: Score) -> Score:
        score = score.but(cannonball=tally.cannonball)
        base = worth(tally.cards_dealt, tally.cannonball)
        bonus = tally.bonus
        tricks_off = abs(tally.bid - tally.won)

        if tricks_off == 0:
            return score.but(verdict=Verdict.MADE, base=base, bonus=bonus)
        if tricks_off == 1 and not tally.cannonball:
            return score.but(verdict=Verdict.ONE_OFF, base=base // 2, bonus=bonus // 2)
        return score.but(verdict=Verdict.MISSED, base=0, bonus=0)
