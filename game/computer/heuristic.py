"""The rule-based player: it bids what its hand is likely to take, then steers towards that bid.

It is deterministic, and sees only its seat's view.
"""

from game.cards import Card, as_held, as_playable
from game.computer.odds import TUNED, Chances, best, expected, later
from game.computer.position import points_table, position
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.views import RoundView


def choose(view: RoundView) -> Move:
    """The move for the decision that this view's seat owes."""
    assert view.seat is not None
    if view.pending:
        chances = card_chances(view)
        return max(view.options, key=lambda move: _worth(view, chances, move))
    if len(view.playable) == 1:
        return Play(view.number, view.seat, view.playable[0])
    choice = best(position(view), TUNED)
    if view.revealed:
        return Play(view.number, view.seat, as_playable(view.hand)[choice])
    return Bid(view.number, view.seat, choice)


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
    points = points_table(view.size, view.rules.rascal, bool(cannonball))[bid]
    return expected(kept, points, bid, view.won(move.seat), 2 * wager) - wager
