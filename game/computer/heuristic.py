"""A rule-based player: it bids what its hand is likely to take, then steers towards that bid.

It is deterministic, and sees only its seat's view.
"""

from collections.abc import Sequence

from game.cards import Card, as_held
from game.computer.odds import Odds, trick_counts
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.scoring import score_seat
from game.tricks import judge
from game.views import RoundView

# The points that one sure exact bid is worth when weighed against a bonus.
BID_VALUE = 400
# The chance of an exact bid, before any steering, above which it wagers or picks the cannonball.
WORTH_A_GAMBLE = 0.4
# How hard it is assumed to try with each card, from ducking (0) to fighting (1).
EFFORTS = (0.0, 0.5, 1.0)


def choose(view: RoundView) -> Move:
    """The move for the decision that this view's seat owes."""
    assert view.seat is not None
    if view.my_decision is Decision.BID:
        return Bid(view.number, view.seat, _bid(view))
    if view.my_decision is Decision.PLAY:
        return Play(view.number, view.seat, _card(view, view.seat))
    seat, odds = view.seat, Odds(view)
    later = {card: odds.later(card) for card in view.hand}
    return max(view.options, key=lambda move: _worth(view, seat, later, move))


def _worth(view: RoundView, seat: int, later: dict[Card, tuple[float, float]], move: Move) -> float:
    """Of an answer to a power or the cannonball, against the other answers."""
    needed = (view.my_bid or 0) - view.won(seat)
    if isinstance(move, Discard):
        return _chance_of(needed, _outlooks([each for card, each in later.items() if card not in move.cards]))
    assert isinstance(move, Choose)
    outlooks = _outlooks(list(later.values()))
    if move.decision is Decision.REBID:
        return _expected_points(view, (view.my_bid or 0) + move.number, view.won(seat), outlooks)
    if move.decision is Decision.LEAD:
        return move.number == (seat + 1) % len(view.bids)  # So that this seat plays last.
    return move.number * (_chance_of(needed, outlooks) - WORTH_A_GAMBLE)


def _bid(view: RoundView) -> int:
    odds = Odds(view)
    outlooks = _outlooks([odds.later(card) for card in view.hand])

    return max(range(view.size + 1), key=lambda bid: _expected_points(view, bid, 0, outlooks))


def _expected_points(view: RoundView, bid: int, won: int, outlooks: Sequence[Sequence[float]]) -> float:
    points = [score_seat(view.rules, view.size, bid, won + more).points for more in range(len(outlooks[0]))]
    return max(sum(chance * each for chance, each in zip(counts, points, strict=True)) for counts in outlooks)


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
