"""Scoring a round.

By the book, an exact bid earns 20 a trick, and a missed one loses 10 for each trick over or under.
A bid of zero wins or loses 10 for each card dealt. Bonuses count only with an exact bid.
An option may add to what is counted, or score it another way. A wager is won or lost whole.
"""

from collections.abc import Iterable, Mapping, Sequence

from game.outcomes import Bonus, Hauls, Score, Tally, Trick, Verdict
from game.points import FOR_BIDS, Point, Worth
from game.rules import Rules

__all__ = [
    "Score",
    "Verdict",
    "places",
    "score_bid",
    "score_round",
    "score_seat",
    "totals",
]


def score_bid(
    cards_dealt: int,
    bid: int,
    won: int,
    bonus: int = 0,
    loot: int = 0,
    worth: Worth = FOR_BIDS,
) -> Score:
    """`loot` is the Loot points whose ally made their bid."""
    if bid == won == 0:
        return Score(
            bid, won, Verdict.ZERO_MADE, worth[Point.ZERO] * cards_dealt, bonus, loot
        )
    if bid == won:
        return Score(bid, won, Verdict.MADE, worth[Point.TRICK] * bid, bonus, loot)
    if bid == 0:
        return Score(bid, won, Verdict.ZERO_MISSED, -worth[Point.ZERO] * cards_dealt)
    return Score(bid, won, Verdict.MISSED, -worth[Point.MISS] * abs(bid - won))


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
    extra: int = 0,
) -> Score:
    """By whichever scoring the rules name."""
    return _score(
        rules, Tally(cards_dealt, bid, won, bonus, loot, wager, cannonball, extra)
    )


def _score(rules: Rules, tally: Tally) -> Score:
    score = score_bid(
        tally.cards_dealt, tally.bid, tally.won, tally.bonus, tally.loot, rules.worth
    )
    if tally.extra and score.exact:
        score = score.but(extra=tally.extra)
    for option in rules.options:
        score = option.score(tally, score)
    return (
        score.but(wager=tally.wager if score.exact else -tally.wager)
        if tally.wager
        else score
    )


def score_round(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[Trick],
    shots: Sequence[int | None],
    wagers: Mapping[int, int],
) -> tuple[Score, ...]:
    hands = len(bids) + len(rules.extra_hands)  # An extra hand takes tricks too.
    won = [0] * hands
    captured: list[tuple[Bonus, ...]] = [()] * hands
    extras: list[tuple[Bonus, ...]] = [()] * hands
    for trick in tricks:
        for position, bonus in trick.outcome.extras:
            extras[trick.seats[position]] += (bonus,)
        if (winner := trick.winner) is not None:
            won[winner] += 1
            captured[winner] += trick.outcome.bonuses
    hauls = Hauls(
        won, captured, extras, (pair for trick in tricks for pair in trick.alliances)
    )
    return score_hauls(rules, len(tricks), bids, hauls, shots, wagers)


def score_hauls(
    rules: Rules,
    cards_dealt: int,
    bids: Sequence[int],
    hauls: Hauls,
    shots: Sequence[int | None],
    wagers: Mapping[int, int],
) -> tuple[Score, ...]:
    """For a round of which the tricks themselves need not be known."""
    won, captured, extras, alliances = hauls
    tallies = [
        Tally(
            cards_dealt,
            bid,
            won[seat],
            bonus=_sum(captured[seat]),
            wager=wagers.get(seat, 0),
            cannonball=bool(shots and shots[seat]),
            extra=_sum(extras[seat]),
        )
        for seat, bid in enumerate(bids)
    ]
    for option in rules.options:
        tallies = option.count(tallies, alliances, rules.worth)
    scores = (_score(rules, tally) for tally in tallies)
    return tuple(
        score.but(captured=captured[seat], extras=extras[seat])
        for seat, score in enumerate(scores)
    )


def _sum(bonuses: Iterable[Bonus]) -> int:
    return sum([bonus.points for bonus in bonuses])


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
