"""Scoring a round.

An exact bid earns 20 a trick, and a missed one loses 10 for each trick over or under.
A bid of zero wins or loses 10 for each card dealt. Bonuses count only with an exact bid.
An option may add to what is counted, or score it another way. A wager is won or lost whole.
"""

from collections.abc import Iterable, Mapping, Sequence

from game.options.loot import LOOT_POINTS
from game.outcomes import Bonus, Score, Tally, Trick, Verdict
from game.rules import Rules

__all__ = ["LOOT_POINTS", "Score", "Verdict", "places", "score_bid", "score_round", "score_seat", "totals"]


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
    return _score(rules, Tally(cards_dealt, bid, won, bonus, loot, wager, cannonball))


def _score(rules: Rules, tally: Tally) -> Score:
    score = score_bid(tally.cards_dealt, tally.bid, tally.won, tally.bonus, tally.loot)
    for option in rules.options:
        score = option.score(tally, score)
    return score.but(wager=tally.wager if score.exact else -tally.wager) if tally.wager else score


def score_round(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[Trick],
    shots: Sequence[int | None],
    wagers: Mapping[int, int],
) -> tuple[Score, ...]:
    hands = len(tricks[0].seats)  # An extra hand takes tricks too.
    won = [0] * hands
    captured: list[tuple[Bonus, ...]] = [()] * hands
    for trick in tricks:
        if (winner := trick.winner) is not None:
            won[winner] += 1
            captured[winner] += trick.outcome.bonuses
    bonuses = [sum([bonus.points for bonus in each]) for each in captured]
    tallies = [
        Tally(len(tricks), bid, won[seat], bonuses[seat], 0, wagers.get(seat, 0), bool(shots and shots[seat]))
        for seat, bid in enumerate(bids)
    ]
    for option in rules.options:
        tallies = option.count(tallies, tricks)
    return tuple(_score(rules, tally).but(captured=captured[seat]) for seat, tally in enumerate(tallies))


def totals(seats: int, by_round: Iterable[Sequence[Score]]) -> tuple[int, ...]:
    sums = [0] * seats
    for scores in by_round:
        for seat, score in enumerate(scores):
            sums[seat] += score.points
    return tuple(sums)


def places(totals: Sequence[int] | Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place."""
    ranked = sorted(totals, reverse=True)
    return tuple(1 + ranked.index(total) for total in totals)
