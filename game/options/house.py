"""The house rules, which are in no rulebook but which many groups play by."""

from collections.abc import Sequence

from game.cards import MERMAIDS
from game.moves import Choose, Decision, Discard, Move
from game.options.option import Option, State
from game.outcomes import Score, Tally
from game.points import Point
from game.round_state import RoundState

MAX_TIEBREAK_ROUNDS = 3


class HouseRule(Option):
    is_house_rule = True
    record_version = 2


class BonusAfterMiss(HouseRule):
    """Bonuses count in full after a missed bid. Loot and wagers need an exact bid."""

    name = "bonus_after_miss"
    changes_scores = True

    def adjust_score(self, tally: Tally, score: Score) -> Score:
        return score.but(bonus=tally.bonus, extra=tally.extra)


class NoMermaids(HouseRule):
    """The deck has no Mermaids, so nobody can capture the Skull King either."""

    name = "no_mermaids"
    leaves_out = MERMAIDS
    unearnable_points = (Point.MERMAID, Point.SKULL_KING)
    changes_scores = True


class Tiebreak(HouseRule):
    """After a tie for first place, everyone plays one more round.

    A seat can concede at any time. Its total then cannot cause a tie.
    """

    name = "tiebreak"
    decisions = (Decision.CONCEDE,)

    def optional_moves(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        if seat in round_.conceded:
            return ()
        return (Choose(round_.number, seat, Decision.CONCEDE, number=0),)

    def apply(self, round_: State, move: Choose | Discard) -> State:
        return round_.but(conceded=round_.conceded + (move.seat,))

    def adds_a_round(self, totals: Sequence[int], rounds_added: int) -> bool:
        best_total = max(totals, default=0)
        is_tied = totals.count(best_total) > 1
        return is_tied and rounds_added < MAX_TIEBREAK_ROUNDS


class NoClock(HouseRule):
    """Turns have no time limit.

    This changes nothing here, because the clocks are in the `club` package.
    """

    name = "no_clock"
