"""The arithmetic of the rule-based player: what each card is likely to take, and what a hand is worth.

`python -m training.tune` compiles these functions with numba to find the constants.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.computer.position import (
    BLACK,
    ESCAPE,
    KING,
    LOOT,
    MERMAID,
    NUMBERS,
    PLAIN,
    RANKS,
    SORT,
    TIGRESS,
    Position,
    specials_that_beat,
)

Chances = tuple[float, float]
"""That a card takes a trick: if its owner would rather not, and if they try."""


class Curve(NamedTuple):
    """Turns the log odds that no rival beats a card into those of it taking a trick."""

    slope: float
    shift: float
    by_hand_size: float
    by_suit_length: float
    by_rivals_need: float
    by_rivals_misses: float


class Tuning(NamedTuple):
    trying: tuple[Curve, Curve, Curve]
    """For a plain number, a black one and a special card."""
    ducking: tuple[Curve, Curve, Curve]
    """The share of that chance which is left when the owner would rather lose."""
    in_this_trick: tuple[Curve, Curve, Curve]
    choice: float
    """How much likelier a rival is to have the card that wins, for each card that they hold."""
    void: float
    """How quickly the chance that a rival cannot follow suit falls with each card that they hold."""
    captures: float
    """The bonus that a card which can capture is expected to bring."""
    exact: float
    """What a made bid is worth beyond its points."""


TUNED = Tuning(
    trying=(
        Curve(2.14, -0.74, -0.17, -0.01, -1.46, -0.12),
        Curve(2.31, -0.62, 1.25, 1.19, -0.62, -0.01),
        Curve(1.81, 1.11, 0.95, 0.83, 0.63, 0.73),
    ),
    ducking=(
        Curve(-0.37, 1.04, -0.76, -1.51, -0.14, 0.54),
        Curve(0.81, 1.89, 0.33, -0.43, 0.06, 0.15),
        Curve(-0.48, 2.27, -0.37, -0.6, 0.01, 0.24),
    ),
    in_this_trick=(
        Curve(2.3, 1.31, 0.0, 0.57, -0.3, 0.1),
        Curve(2.36, 0.15, -0.2, -0.26, -0.54, -0.24),
        Curve(0.63, 0.31, -0.37, 0.26, -0.1, 0.01),
    ),
    choice=0.08,
    void=0.24,
    captures=0.64,
    exact=0.5,
)
# `captures` and `exact` are in this many points.
_POINTS = 20


def _chance(
    at: Position,
    card: int,
    rivals: int,
    tuning: Tuning,
    curves: tuple[Curve, Curve, Curve],
) -> float:
    """Against the next `rivals` seats."""
    sort, threats, length = SORT[card], float(specials_that_beat(at, SORT[card])), 0
    if card < NUMBERS:
        suit = card // RANKS
        threats += sum(at.unseen[card + 1 : (suit + 1) * RANKS])
        threats += (
            (sort == PLAIN)
            * at.unseen_sorts[BLACK]
            * math.exp(-tuning.void * (at.left - 1))
        )
        length = sum([other < card and other // RANKS == suit for other in at.held])
    elif rivals == len(at.bids) - 1:
        threats += (
            at.unseen_sorts[sort] / 2
        )  # Its twins win when they are played first.
    threat = (
        threats / max(1, sum(at.unseen_sorts)) * (1 + tuning.choice * (at.left - 1))
    )
    unbeaten = min(
        0.99,
        max(
            0.005,
            math.exp(-threat * rivals) if threat > 0.9 else (1 - threat) ** rivals,
        ),
    )
    need = misses = 0.0
    for seat in range(1, rivals + 1):
        need += (not at.bidding) * (
            min(1.0, max(0, at.bids[seat] - at.won[seat]) / at.left) - 1 / len(at.bids)
        )
        misses += at.misses[seat] / rivals
    curve = curves[min(sort, 2)]
    log_odds = curve.slope * math.log(unbeaten / (1 - unbeaten)) + curve.shift
    log_odds += (
        curve.by_hand_size * math.log(at.left) + curve.by_suit_length * length / 2
    )
    log_odds += 3 * (
        curve.by_rivals_need * need / (1 + 5 * misses) + curve.by_rivals_misses * misses
    )
    return 1 / (1 + math.exp(-log_odds))


def later(at: Position, card: int, tuning: Tuning) -> Chances:
    """In some trick to come."""
    if SORT[card] in (ESCAPE, LOOT) or SORT[card] > KING:
        return 0.0, 0.0
    trying = _chance(at, card, len(at.bids) - 1, tuning, tuning.trying)
    if card == TIGRESS + 1:
        return 0.0, trying
    no_choice = at.left - (not at.bidding) <= 1
    return trying if no_choice else trying * _chance(
        at, card, len(at.bids) - 1, tuning, tuning.ducking
    ), trying


def prospects(at: Position, tuning: Tuning) -> list[Chances]:
    """`later` for each held card. One with several ways to be played is counted under the first."""
    chances = [(0.0, 0.0)] * len(at.held)
    for index, card in enumerate(at.held):
        first = at.first_way[index]
        if first == index:
            chances[index] = later(at, card, tuning)
        elif card < at.held[first]:  # It can be played low.
            chances[first] = 0.0, chances[first][1]
    return chances


def now(at: Position, index: int, tuning: Tuning) -> float:
    """The chance that this held card takes the current trick."""
    card, behind = at.held[index], len(at.bids) - 1 - at.turn
    if (
        not at.takes[index]
        or not behind
        or (SORT[card] == MERMAID and at.trick_sorts[KING])
    ):
        return float(at.takes[index])
    return (
        0.0
        if SORT[card] in (ESCAPE, LOOT)
        else _chance(at, card, behind, tuning, tuning.in_this_trick)
    )


def expected(
    chances: Sequence[Chances],
    points: Sequence[float],
    bid: int,
    won: int,
    bonus: float,
) -> float:
    """The round's points, if each card is played to win or to lose as the count then calls for.

    `points` is the bid's score for each number of tricks, and `bonus` what an exact bid adds to it.
    """
    most = len(points) - 1
    worth = [
        points[min(most, won + more)] + bonus * (won + more == bid)
        for more in range(len(chances) + 1)
    ]
    for index in range(len(chances) - 1, -1, -1):
        ducking, trying = chances[index]
        for more in range(index + 1):
            gain = worth[more + 1] - worth[more]
            worth[more] += gain * (trying if gain > 0 else ducking)
    return worth[0]


def worths(at: Position, chances: Sequence[Chances], tuning: Tuning) -> list[float]:
    """The expected points of each bid, or of playing each held card. `chances` are their `prospects`."""
    if at.bidding:
        hunters = sum(
            [
                MERMAID <= SORT[card] <= KING or card % RANKS == RANKS - 1
                for card in at.held
            ]
        )
        extras = [
            _POINTS * (tuning.exact + tuning.captures * min(bid, hunters))
            for bid in range(at.size + 1)
        ]
        return [
            expected(chances, at.points[bid], bid, 0, extras[bid])
            for bid in range(at.size + 1)
        ]
    bid, won, bonus = at.bids[0], at.won[0], at.bonus + _POINTS * tuning.exact
    worth = [-math.inf] * len(at.held)
    for index, first in enumerate(at.first_way):
        if at.legal[index]:
            rest = [
                chances[other]
                for other in range(len(chances))
                if at.first_way[other] != first
            ]
            takes = now(at, index, tuning)
            worth[index] = (1 - takes) * expected(rest, at.points[bid], bid, won, bonus)
            if takes:
                worth[index] += takes * expected(
                    rest, at.points[bid], bid, won + 1, bonus + at.pays[index]
                )
    return worth


def best(at: Position, tuning: Tuning) -> int:
    """A bid, or an index into the held cards."""
    worth = worths(at, prospects(at, tuning), tuning)
    return worth.index(max(worth))
