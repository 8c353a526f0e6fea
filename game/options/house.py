"""The switches that groups make up for themselves."""

from collections.abc import Sequence

from game.cards import MERMAIDS
from game.options.option import Option
from game.outcomes import Score, Tally
from game.points import Point

MOST_TIEBREAKS = 3


class HouseRule(Option):
    is_house_rule, record_version = True, 2


class BonusAfterMiss(HouseRule):
    """All that the seat has taken counts in full. Loot and a wager still need an exact bid."""

    name = "bonus_after_miss"

    def score(self, tally: Tally, so_far: Score) -> Score:
        return so_far.but(bonus=tally.bonus, extra=tally.extra)


class NoMermaids(HouseRule):
    name, leaves_out, idle_points = "no_mermaids", MERMAIDS, (Point.MERMAID, Point.SKULL_KING)


class Tiebreak(HouseRule):
    """After a tie for first, everyone plays one more round."""

    name = "tiebreak"

    def one_more_round(self, totals: Sequence[int], added: int) -> bool:
        return added < MOST_TIEBREAKS and totals.count(max(totals)) > 1


class NoClock(HouseRule):
    """It changes nothing here. It is for whoever keeps a table's time."""

    name = "no_clock"
