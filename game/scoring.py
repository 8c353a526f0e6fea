"""Scoring a round.

By the rulebook, an exact bid earns 20 for each trick, and a missed one loses 10 for
each trick over or under. A bid of zero wins or loses 10 for each card dealt. Bonuses
count only with an exact bid, and a wager is won or lost with the bid. An optional rule
(an "option") may add to what is counted, or score it in another way.

`extras` are the bonuses for the Expansion Pack's cards, and `extra` is the sum of their
points. `shots` has a true value for each seat that fired a cannonball, and may be empty
if none did.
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
    """Return the score of a bid by the usual scoring, without any option.

    `loot` is the points of the seat's Loot alliances in which the ally made their bid.
    `worth` has the point values, which by default are the rulebook's.
    """
    if bid == 0:
        at_stake = worth[Point.ZERO] * cards_dealt
        if won == 0:
            return Score(bid, won, Verdict.ZERO_MADE, at_stake, bonus, loot)
        return Score(bid, won, Verdict.ZERO_MISSED, -at_stake)

    if won == bid:
        return Score(bid, won, Verdict.MADE, worth[Point.TRICK] * bid, bonus, loot)
    tricks_off = abs(bid - won)
    return Score(bid, won, Verdict.MISSED, -worth[Point.MISS] * tricks_off)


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
    """Return one seat's score by whichever scoring and points the rules have."""
    tally = Tally(cards_dealt, bid, won, bonus, loot, wager, cannonball, extra)
    return _score_tally(rules, tally)


def score_round(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[Trick],
    shots: Sequence[int | None],
    wagers: Mapping[int, int],
) -> tuple[Score, ...]:
    """Return each seat's score in a round with these tricks."""
    # An extra hand, such as Graybeard's, takes tricks too, but scores nothing.
    hand_count = len(bids) + len(rules.extra_hands)
    hauls = _hauls_of(tricks, hand_count)
    return score_hauls(rules, len(tricks), bids, hauls, shots, wagers)


def score_hauls(
    rules: Rules,
    cards_dealt: int,
    bids: Sequence[int],
    hauls: Hauls,
    shots: Sequence[int | None],
    wagers: Mapping[int, int],
) -> tuple[Score, ...]:
    """Return each seat's score from its haul: the tricks and bonuses that it took.

    The tricks themselves need not be known, so the score pad can use this too.
    """
    tallies = [
        Tally(
            cards_dealt=cards_dealt,
            bid=bid,
            won=hauls.won[seat],
            bonus=_points_of(hauls.captured[seat]),
            wager=wagers.get(seat, 0),
            cannonball=bool(shots and shots[seat]),
            extra=_points_of(hauls.extras[seat]),
        )
        for seat, bid in enumerate(bids)
    ]
    for option in rules.options:
        tallies = option.adjust_tallies(tallies, hauls.alliances, rules.worth)

    scores = []
    for seat, tally in enumerate(tallies):
        score = _score_tally(rules, tally)
        score = score.but(captured=hauls.captured[seat], extras=hauls.extras[seat])
        scores.append(score)
    return tuple(scores)


def totals(seats: int, by_round: Iterable[Sequence[Score]]) -> tuple[int, ...]:
    """Return each seat's total, given the scores of each round."""
    sums = [0] * seats
    for scores in by_round:
        for seat, score in enumerate(scores):
            sums[seat] += score.points
    return tuple(sums)


def places(totals: Sequence[int] | Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """Return each seat's place, counting from 1. Equal totals share a place.

    A total may be a pair, whose second number counts only between equal first numbers.
    """
    best_first = sorted(totals, reverse=True)
    return tuple(best_first.index(total) + 1 for total in totals)


def _score_tally(rules: Rules, tally: Tally) -> Score:
    score = score_bid(
        tally.cards_dealt, tally.bid, tally.won, tally.bonus, tally.loot, rules.worth
    )
    if tally.extra and score.exact:
        score = score.but(extra=tally.extra)
    for option in rules.options:
        score = option.adjust_score(tally, score)
    if tally.wager:
        score = score.but(wager=tally.wager if score.exact else -tally.wager)
    return score


def _hauls_of(tricks: Sequence[Trick], hand_count: int) -> Hauls:
    """Add up what each hand has taken in these tricks."""
    won = [0] * hand_count
    captured: list[tuple[Bonus, ...]] = [()] * hand_count
    extras: list[tuple[Bonus, ...]] = [()] * hand_count
    for trick in tricks:
        for position, bonus in trick.outcome.extras:
            extras[trick.seats[position]] += (bonus,)
        winner = trick.winner
        if winner is not None:
            won[winner] += 1
            captured[winner] += trick.outcome.bonuses

    alliances = (alliance for trick in tricks for alliance in trick.alliances)
    return Hauls(won, captured, extras, alliances)


def _points_of(bonuses: Iterable[Bonus]) -> int:
    return sum([bonus.points for bonus in bonuses])
