"""The way in which a player most often parts from the coach."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.batch.cards import INDEX
from game.batch.tables import STRENGTH
from game.coach.findings import LEAST_POINTS, Habit, Tendency
from game.moves import Bid, Move, Play
from game.tricks import judge
from game.views import RoundView

# The costs are rough, so a habit needs a loss each time, and a large one in all.
LEAST_TIMES, LEAST_IN_ALL = 2, 12
# Cards that are closer in strength are much the same.
_STRONGER = 0.1


class ReviewedMove(NamedTuple):
    view: RoundView
    made: Move
    advised: Move
    runner_up: Move
    doubt: float
    """How much less the network likes the move that was made, in log odds."""


def habit(choices: Sequence[ReviewedMove], costs: dict[int, float]) -> Habit:
    """`costs` has the estimated points lost, by index, for the choices that were looked into."""
    found: dict[Tendency, list[float]] = defaultdict(list)
    for index, choice in enumerate(choices):
        if tendency := _tendency(choice):
            found[tendency].append(costs.get(index, 0))
    for one, other in (
        (Tendency.BIDS_LOW, Tendency.BIDS_HIGH),
        (Tendency.BIDS_HIGH, Tendency.BIDS_LOW),
    ):
        if len(found[one]) <= len(found[other]):
            found[one] = [0] * len(found[one])  # Erring both ways is no habit.
    costly = [
        each
        for each, lost in found.items()
        if sum(cost >= LEAST_POINTS for cost in lost) >= LEAST_TIMES
        and sum(lost) >= LEAST_IN_ALL
    ]
    if not costly:
        return Habit(
            Tendency.AGREES,
            sum(each.made == each.advised for each in choices),
            len(choices),
        )
    worst = max(costly, key=lambda each: sum(found[each]))
    of_bids = worst in (Tendency.BIDS_LOW, Tendency.BIDS_HIGH)
    return Habit(
        worst,
        len(found[worst]),
        sum(isinstance(each.made, Bid) == of_bids for each in choices),
    )


def _tendency(choice: ReviewedMove) -> Tendency | None:
    view, made, advised, *_rest = choice
    if made == advised:
        return None
    if isinstance(made, Bid) and isinstance(advised, Bid):
        return Tendency.BIDS_LOW if made.tricks < advised.tricks else Tendency.BIDS_HIGH
    assert isinstance(made, Play)
    assert isinstance(advised, Play)
    took, would_take = (
        judge(view.rules, (*view.trick, move.card)).winner == len(view.trick)
        for move in (made, advised)
    )
    wanting = view.my_need > 0
    if view.trick and took != would_take:
        if took:
            return (
                Tendency.TAKES_TOO_SOON if wanting else Tendency.TAKES_UNWANTED_TRICKS
            )
        return Tendency.PASSES_UP_TRICKS if wanting else None
    stronger = STRENGTH[INDEX[made.card]] - STRENGTH[INDEX[advised.card]]
    if stronger >= _STRONGER and wanting:
        return Tendency.SPENDS_HIGH_CARDS
    return Tendency.KEEPS_HIGH_CARDS if stronger <= -_STRONGER and not wanting else None
