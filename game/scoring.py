"""Scoring a round.

An exact bid earns 20 a trick, and a missed one loses 10 for each trick over or under.
A bid of zero wins or loses 10 for each card dealt. Bonuses count only with an exact bid,
and Loot pays 20 to both allies only if both make theirs. A wager is won or lost whole.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from game.bonuses import Bonus
from game.options import rascal
from game.rules import Rules
from game.tricks import Trick
from game.value import Value

LOOT_POINTS = 20


class Verdict(StrEnum):
    MADE = "made"
    MISSED = "missed"
    ZERO_MADE = "zero_made"
    ZERO_MISSED = "zero_missed"
    ONE_OFF = "one_off"


class Score(Value, frozen=True):
    """One seat's round, itemised. `base`, `bonus`, `loot` and `wager` are the points that count."""

    bid: int
    won: int
    verdict: Verdict
    base: int
    bonus: int = 0
    loot: int = 0
    captured: tuple[Bonus, ...] = ()
    """What its tricks held, whether or not that counted."""
    wager: int = 0
    cannonball: bool = False

    @property
    def exact(self) -> bool:
        return self.bid == self.won

    @property
    def points(self) -> int:
        return self.base + self.bonus + self.loot + self.wager


def score_bid(cards_dealt: int, bid: int, won: int, bonus: int = 0, loot: int = 0) -> Score:
    """`loot` is the Loot points whose ally made their bid."""
    if bid == won == 0:
        return Score(bid, won, Verdict.ZERO_MADE, 10 * cards_dealt, bonus, loot)
    if bid == won:
        return Score(bid, won, Verdict.MADE, 20 * bid, bonus, loot)
    if bid == 0:
        return Score(bid, won, Verdict.ZERO_MISSED, -10 * cards_dealt)
    return Score(bid, won, Verdict.MISSED, -10 * abs(bid - won))


def score_seat(
    rules: Rules,
    cards_dealt: int,
    bid: int,
    won: int,
    *,
    bonus: int = 0,
    loot: int = 0,
    wager: int = 0,
    cannonball: bool = False,
) -> Score:
    """By whichever scoring the rules name."""
    if rules.rascal:
        miss = abs(bid - won)
        base, bonus = (
            rascal.share(each, miss, cannonball) for each in (rascal.worth(cards_dealt, cannonball), bonus)
        )
        verdict = Verdict.MADE if not miss else Verdict.ONE_OFF if base else Verdict.MISSED
        score = Score(bid, won, verdict, base, bonus, 0 if miss else loot, cannonball=cannonball)
    else:
        score = score_bid(cards_dealt, bid, won, bonus, loot)
    return score.but(wager=wager if score.exact else -wager) if wager else score


def score_round(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[Trick],
    shots: Sequence[int | None],
    wagers: Mapping[int, int],
) -> tuple[Score, ...]:
    hands = len(tricks[0].seats)  # Graybeard takes tricks too.
    won = [0] * hands
    captured: list[tuple[Bonus, ...]] = [()] * hands
    for trick in tricks:
        if (winner := trick.winner) is not None:
            won[winner] += 1
            captured[winner] += trick.outcome.bonuses
    paying = [
        ally
        for trick in (tricks if rules.loot else ())
        for allies in trick.alliances
        if all(bids[seat] == won[seat] for seat in allies)
        for ally in allies
    ]
    scores = []
    for seat, bid in enumerate(bids):
        bonus = sum([each.points for each in captured[seat]])
        score = score_seat(
            rules,
            len(tricks),
            bid,
            won[seat],
            bonus=bonus,
            loot=LOOT_POINTS * paying.count(seat),
            wager=wagers.get(seat, 0),
            cannonball=bool(shots and shots[seat]),
        )
        scores.append(score.but(captured=captured[seat]) if bonus else score)
    return tuple(scores)


def totals(seats: int, by_round: Iterable[Sequence[Score]]) -> tuple[int, ...]:
    sums = [0] * seats
    for scores in by_round:
        for seat, score in enumerate(scores):
            sums[seat] += score.points
    return tuple(sums)


def places(totals: Sequence[int] | Sequence[tuple[bool, int]]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place."""
    ranked = sorted(totals, reverse=True)
    return tuple(1 + ranked.index(total) for total in totals)
