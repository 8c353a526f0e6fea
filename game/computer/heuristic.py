"""A rule-based player: it bids what its hand is likely to take, then steers towards that bid.

It is deterministic, and sees only its seat's view.
"""

from collections.abc import Sequence

from game.cards import Card, as_held
from game.computer.odds import Odds, trick_counts
from game.moves import Bid, Decision, Move, Play
from game.scoring import score_bid
from game.tricks import judge
from game.views import RoundView

# The points that one sure exact bid is worth when weighed against a bonus.
BID_VALUE = 400
# How hard it is assumed to try with each card, from ducking (0) to fighting (1).
EFFORTS = (0.0, 0.5, 1.0)


def choose(view: RoundView) -> Move:
    """The move for the decision that this view's seat owes."""
    assert view.seat is not None
    if view.my_decision is Decision.BID:
        return Bid(view.number, view.seat, _bid(view))
    return Play(view.number, view.seat, _card(view, view.seat))


def _bid(view: RoundView) -> int:
    odds = Odds(view)
    outlooks = _outlooks([odds.later(card) for card in view.hand])

    def expected_points(bid: int) -> float:
        return max(
            sum(chance * score_bid(view.size, bid, won).points for won, chance in enumerate(counts))
            for counts in outlooks
        )

    return max(range(view.size + 1), key=expected_points)


def _card(view: RoundView, seat: int) -> Card:
    odds = Odds(view)
    needed = (view.my_bid or 0) - view.won(seat)
    later = {card: odds.later(card) for card in view.hand}

    def value(card: Card) -> float:
        outlooks = _outlooks([chances for held, chances in later.items() if held is not as_held(card)])
        takes = odds.now(card)
        bonus = judge(view.rules, (*view.trick, card)).bonus
        if_taken = _chance_of(needed - 1, outlooks) * (1 + bonus / BID_VALUE)
        exact = takes * if_taken + (1 - takes) * _chance_of(needed, outlooks)
        # With the bid out of reach, still keep the miss small.
        expected = takes + sum(count * chance for count, chance in enumerate(outlooks[1]))
        return exact - 0.01 * abs(expected - needed)

    return max(view.playable, key=value)


def _outlooks(chances: Sequence[tuple[float, float]]) -> list[list[float]]:
    """For each level of effort, the chances of taking 0, 1, 2… tricks with these cards."""
    return [trick_counts(low + effort * (high - low) for low, high in chances) for effort in EFFORTS]


def _chance_of(tricks: int, outlooks: Sequence[Sequence[float]]) -> float:
    return max(counts[tricks] if 0 <= tricks < len(counts) else 0.0 for counts in outlooks)
