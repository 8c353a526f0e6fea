"""The switches that groups make up for themselves."""

from collections.abc import Sequence

from game.cards import MERMAIDS
from game.moves import Choose, Decision, Discard, Move
from game.options.option import Option, State
from game.outcomes import Score, Tally
from game.points import Point
from game.round_state import RoundState

MOST_TIEBREAKS = 3


class HouseRule(Option):
    is_house_rule, record_version = True, 2


class BonusAfterMiss(HouseRule):
    """All that the seat has taken counts in full. Loot and a wager still need an exact bid."""

    name, changes_scores = "bonus_after_miss", True

    def score(self, tally: Tally, so_far: Score) -> Score:
        return so_far.but(bonus=tally.bonus, extra=tally.extra)


class NoMermaids(HouseRule):
    name, leaves_out, idle_points = (
        "no_mermaids",
        MERMAIDS,
        (Point.MERMAID, Point.SKULL_KING),
    )
    changes_scores = True


class Tiebreak(HouseRule):
    """After a tie for first, everyone plays one more round. A seat that has conceded is in no tie."""

    name, decisions = "tiebreak", (Decision.CONCEDE,)

    def unasked(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        return (
            ()
            if seat in round_.conceded
            else (Choose(round_.number, seat, Decision.CONCEDE, 0),)
        )

    def apply(self, round_: State, move: Choose | Discard) -> State:
        return round_.but(conceded=(*round_.conceded, move.seat))

    def one_more_round(self, totals: Sequence[int], added: int) -> bool:
        return added < MOST_TIEBREAKS and totals.count(max(totals, default=0)) > 1


class NoClock(HouseRule):
    """It changes nothing here. It is for whoever keeps a table's time."""

    name = "no_clock"
