"""Rascal scoring. A round is worth 10 for each card dealt, plus bonuses, whatever the bid.

An exact bid earns all of that, and a bid that is one off half. A cannonball makes it 15 a card,
but all or nothing.
"""

from collections.abc import Collection

from game.errors import Conflict
from game.options.option import Option
from game.outcomes import Score, Tally, Verdict
from game.points import FOR_BIDS, Point


def worth(cards_dealt: int, cannonball: bool) -> int:
    return (15 if cannonball else 10) * cards_dealt


class Rascal(Option):
    name, idle_points = "rascal", tuple(FOR_BIDS)

    def conflict(
        self, switches: Collection[str], changed: Collection[Point]
    ) -> Conflict | None:
        return (
            None
            if FOR_BIDS.keys().isdisjoint(changed)
            else Conflict.RASCAL_HAS_ITS_OWN_POINTS
        )

    def score(self, tally: Tally, so_far: Score) -> Score:
        miss = abs(tally.bid - tally.won)
        halves = 2 if not miss else miss == 1 and not tally.cannonball
        base, bonus = (
            worth(tally.cards_dealt, tally.cannonball) * halves // 2,
            tally.bonus * halves // 2,
        )
        verdict = (
            Verdict.MADE if not miss else Verdict.ONE_OFF if base else Verdict.MISSED
        )
        return so_far.but(
            verdict=verdict, base=base, bonus=bonus, cannonball=tally.cannonball
        )
