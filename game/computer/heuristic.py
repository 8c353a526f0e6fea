"""The rule-based player: it bids what its hand is likely to take, then steers towards that bid.

It is deterministic, and sees only its seat's view.
"""

from game.cards import Card, as_held, as_playable
from game.computer.odds import TUNED, Chances, best, expected, prospects
from game.computer.position import points_table, position
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.tricks import judge
from game.views import RoundView


def choose(view: RoundView) -> Move:
    """The move for the decision that this view's seat owes."""
    assert view.seat is not None
    if view.pending is Decision.PLANK:
        return max(view.options, key=lambda move: _worth_of_a_walk(view, move))
    if view.pending is Decision.PRESS:
        return max(view.options, key=lambda move: _worth_of_pressing(view, move))
    if view.pending:
        chances = card_chances(view)
        return max(view.options, key=lambda move: _worth(view, chances, move))
    if len(view.playable) == 1:
        return Play(view.number, view.seat, view.playable[0])
    choice = best(position(view), TUNED)
    if view.revealed:
        return Play(view.number, view.seat, as_playable(view.hand, view.suit)[choice])
    return Bid(view.number, view.seat, choice)


def card_chances(view: RoundView) -> dict[Card, Chances]:
    """For each way of playing each card in the hand."""
    return dict(
        zip(
            as_playable(view.hand, view.suit),
            prospects(position(view), TUNED),
            strict=True,
        )
    )


def _worth_of_a_walk(view: RoundView, move: Move) -> int:
    """The Plank cannot win, so the trick goes to a rival: best to one who does not want it."""
    assert isinstance(move, Choose)
    if (winner := judge(view.rules, view.trick, move.number).winner) is None:
        return 0
    return -1 if view.need(view.order[winner]) > 0 else 1


def _worth_of_pressing(view: RoundView, move: Move) -> tuple[bool, bool, bool]:
    """A card at random does most harm to a rival who must lose every trick, above all on a bid of zero."""
    assert isinstance(move, Choose)
    is_rival = move.number != move.seat and move.number in range(len(view.bids))
    if not is_rival:
        return False, move.number != move.seat, False
    return True, view.need(move.number) == 0, view.bids[move.number] == 0


def _worth(view: RoundView, chances: dict[Card, Chances], move: Move) -> float:
    """Of an answer to a power or the cannonball, against the other answers."""
    assert isinstance(move, Choose | Discard)
    number = move.number if isinstance(move, Choose) else 0
    if move.decision is Decision.LEAD:
        return number == (move.seat + 1) % len(
            view.bids
        )  # So that this seat plays last.
    bid = (view.my_bid or 0) + number * (move.decision is Decision.REBID)
    cannonball = (
        number
        if move.decision is Decision.SHOT
        else view.shots and view.shots[move.seat]
    )
    wager = number * (move.decision is Decision.WAGER)
    kept = [
        each
        for card, each in chances.items()
        if isinstance(move, Choose) or as_held(card) not in move.cards
    ]
    points = points_table(view.rules, view.size, bool(cannonball))[bid]
    return expected(kept, points, bid, view.won(move.seat), 2 * wager) - wager
