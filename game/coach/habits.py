"""Finding a player's costliest habit, among the ways they differ from the coach.

The coach's moves are those of the neural network of the `hard` computer player.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.batch.cards import INDEX
from game.batch.tables import STRENGTH
from game.coach.findings import MIN_POINTS_WORTH_TELLING, Habit, Tendency
from game.moves import Bid, Move, Play
from game.views import RoundView

# The costs are rough estimates, so a habit has to cost points more than once, and a
# good many of them in all.
MIN_COSTLY_MOVES = 2
MIN_TOTAL_COST = 12
# Two cards that are closer than this in strength are much the same.
_MIN_STRENGTH_GAP = 0.1


class ReviewedMove(NamedTuple):
    """A move that a player made, beside the two that the network likes best."""

    view: RoundView
    made: Move
    advised: Move
    """The network's first choice."""
    runner_up: Move
    doubt: float
    """How much less the network likes `made` than `advised`, in log odds."""


def find_habit(moves: Sequence[ReviewedMove], costs: dict[int, float]) -> Habit:
    """Return the player's costliest tendency.

    If none is costly, return `AGREES`, with how often they made the coach's move.

    `costs` has the estimated loss of points for some of the moves, by their index.
    """
    costs_by_tendency: dict[Tendency, list[float]] = defaultdict(list)
    for index, move in enumerate(moves):
        tendency = _tendency_of(move)
        if tendency is not None:
            costs_by_tendency[tendency].append(costs.get(index, 0))

    # Erring in both directions is no habit, so only the commoner direction can be one.
    low_bids = len(costs_by_tendency[Tendency.BIDS_LOW])
    high_bids = len(costs_by_tendency[Tendency.BIDS_HIGH])
    if low_bids <= high_bids:
        del costs_by_tendency[Tendency.BIDS_LOW]
    if high_bids <= low_bids:
        del costs_by_tendency[Tendency.BIDS_HIGH]

    costly = [
        tendency for tendency, losses in costs_by_tendency.items() if _is_costly(losses)
    ]
    if not costly:
        agreements = sum(move.made == move.advised for move in moves)
        return Habit(Tendency.AGREES, agreements, out_of=len(moves))

    worst = max(costly, key=lambda tendency: sum(costs_by_tendency[tendency]))
    times = len(costs_by_tendency[worst])
    bid_count = sum(isinstance(move.made, Bid) for move in moves)
    if worst in (Tendency.BIDS_LOW, Tendency.BIDS_HIGH):
        return Habit(worst, times, out_of=bid_count)
    return Habit(worst, times, out_of=len(moves) - bid_count)


def _is_costly(losses: Sequence[float]) -> bool:
    costly_moves = sum(loss >= MIN_POINTS_WORTH_TELLING for loss in losses)
    return costly_moves >= MIN_COSTLY_MOVES and sum(losses) >= MIN_TOTAL_COST


def _tendency_of(move: ReviewedMove) -> Tendency | None:
    """Return the way in which the move differs from the advice, if it has a name."""
    made = move.made
    advised = move.advised
    if made == advised:
        return None
    if isinstance(made, Bid) and isinstance(advised, Bid):
        return Tendency.BIDS_LOW if made.tricks < advised.tricks else Tendency.BIDS_HIGH
    assert isinstance(made, Play)
    assert isinstance(advised, Play)
    return _tendency_of_a_card(move.view, made, advised)


def _tendency_of_a_card(view: RoundView, made: Play, advised: Play) -> Tendency | None:
    needs_tricks = view.my_need > 0
    made_is_winning = view.would_be_winning(made.card)
    is_following = bool(view.trick)
    if is_following and made_is_winning != view.would_be_winning(advised.card):
        if not made_is_winning:
            return Tendency.PASSES_UP_TRICKS if needs_tricks else None
        if needs_tricks:
            return Tendency.TAKES_TOO_SOON
        return Tendency.TAKES_UNWANTED_TRICKS

    # The seat leads, or both cards would be winning, or neither. Compare strengths.
    extra_strength = STRENGTH[INDEX[made.card]] - STRENGTH[INDEX[advised.card]]
    if needs_tricks and extra_strength >= _MIN_STRENGTH_GAP:
        return Tendency.SPENDS_HIGH_CARDS
    if not needs_tricks and extra_strength <= -_MIN_STRENGTH_GAP:
        return Tendency.KEEPS_HIGH_CARDS
    return None
