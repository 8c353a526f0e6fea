"""The rule-based player: it bids what its hand is likely to take, then steers towards that bid.

It is deterministic, and sees only its seat's view.
"""

from functools import cache

from game.cards import Card, as_held, as_playable
from game.computer.odds import TUNED, Chances, best_bid, best_card, expected, later
from game.computer.position import position
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.rules import Rules
from game.scoring import score_seat
from game.views import RoundView


def choose(view: RoundView) -> Move:
    """The move for the decision that this view's seat owes."""
    assert view.seat is not None
    if view.pending:
        chances = card_chances(view)
        return max(view.options, key=lambda move: _worth(view, chances, move))
    if len(view.playable) == 1:
        return Play(view.number, view.seat, view.playable[0])
    at = position(view)
    points = _points(view.size, at.rascal, at.cannonball)
    if at.bidding:
        return Bid(view.number, view.seat, best_bid(at, points, TUNED))
    return Play(view.number, view.seat, as_playable(view.hand)[best_card(at, points, TUNED)])


def card_chances(view: RoundView) -> dict[Card, Chances]:
    """For each way of playing each card in the hand."""
    at = position(view)
    return {card: later(at, card.position, TUNED) for card in as_playable(view.hand)}


def _worth(view: RoundView, chances: dict[Card, Chances], move: Move) -> float:
    """Of an answer to a power or the cannonball, against the other answers."""
    assert isinstance(move, Choose | Discard)
    number = move.number if isinstance(move, Choose) else 0
    if move.decision is Decision.LEAD:
        return number == (move.seat + 1) % len(view.bids)  # So that this seat plays last.
    bid = (view.my_bid or 0) + number * (move.decision is Decision.REBID)
    cannonball = number if move.decision is Decision.SHOT else view.shots and view.shots[move.seat]
    wager = number * (move.decision is Decision.WAGER)
    kept = [
        each for card, each in chances.items() if isinstance(move, Choose) or as_held(card) not in move.cards
    ]
    points = _points(view.size, view.rules.rascal, bool(cannonball))[bid]
    return expected(kept, points, bid, view.won(move.seat), 2 * wager) - wager


@cache
def _points(size: int, rascal: bool, cannonball: bool) -> list[list[float]]:
    """By bid, then by tricks taken."""
    rules, counts = Rules(rascal=rascal), range(size + 1)
    return [
        [score_seat(rules, size, bid, won, cannonball=cannonball).points for won in counts] for bid in counts
    ]
