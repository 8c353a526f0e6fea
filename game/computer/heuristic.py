"""The `medium` player. It bids what its hand is likely to take, and plays for that.

It uses no randomness. This module turns a view into a move. It has the rules of thumb
for the decisions that optional rules ask for, such as a Pirate's power. The arithmetic
for bids and cards is in `odds.py`.
"""

from game.cards import Card, as_held, as_playable
from game.computer.odds import (
    TUNED,
    Chances,
    best_choice,
    chances_in_later_tricks,
    expected_points,
)
from game.computer.position import points_table, position_of
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.tricks import judge
from game.views import RoundView


def choose(view: RoundView) -> Move:
    """Return the move for the decision that the viewer owes."""
    assert view.seat is not None
    if view.pending is not None:
        return _choose_answer(view)
    if len(view.playable) == 1:
        return Play(view.number, view.seat, view.playable[0])

    position = position_of(view)
    is_bidding = not view.revealed
    if is_bidding:
        return Bid(view.number, view.seat, tricks=best_choice(position, TUNED))
    cards = as_playable(view.hand, view.suit)
    card_index = best_choice(position, TUNED)
    return Play(view.number, view.seat, cards[card_index])


def card_chances(view: RoundView) -> dict[Card, Chances]:
    """Return the chances of taking a later trick, for each way to play a held card."""
    cards = as_playable(view.hand, view.suit)
    chances = chances_in_later_tricks(position_of(view), TUNED)
    return dict(zip(cards, chances, strict=True))


def _choose_answer(view: RoundView) -> Move:
    """Return the best answer to the pending decision. A tie goes to the first."""
    if view.pending is Decision.PLANK:
        return max(view.options, key=lambda move: _rate_plank_victim(view, move))
    if view.pending is Decision.PRESS:
        return max(view.options, key=lambda move: _rate_marys_victim(view, move))
    if view.pending is Decision.LEAD:
        return max(view.options, key=lambda move: _lets_me_play_last(view, move))
    chances = card_chances(view)
    return max(view.options, key=lambda move: _points_after(view, chances, move))


def _rate_plank_victim(view: RoundView, move: Move) -> int:
    """Rate a Pirate to remove: high if the trick's winner then does not want it."""
    assert isinstance(move, Choose)
    winner = judge(view.rules, view.trick, singled_out=move.number).winner
    if winner is None:
        return 0
    wants_the_trick = view.need(view.order[winner]) > 0
    return -1 if wants_the_trick else 1


def _rate_marys_victim(view: RoundView, move: Move) -> int:
    """Rate a seat for Mary's power (`PRESS`), which makes it play a random card.

    The rating is higher the more that hurts a rival. It most hurts a rival who must
    lose every trick, above all on a bid of zero.
    """
    assert isinstance(move, Choose)
    victim = move.number
    if victim == move.seat:
        return 0
    is_graybeard_or_nobody = victim not in range(len(view.bids))
    if is_graybeard_or_nobody:
        return 1  # This hurts no rival, but is better than naming oneself.

    rating = 2
    if view.need(victim) == 0:
        rating += 2
    if view.bids[victim] == 0:
        rating += 1
    return rating


def _lets_me_play_last(view: RoundView, move: Move) -> bool:
    """Return whether the leader that this move names sits just after the viewer."""
    assert isinstance(move, Choose)
    return move.number == (move.seat + 1) % len(view.bids)


def _points_after(view: RoundView, chances: dict[Card, Chances], move: Move) -> float:
    """Return the points to expect after a discard, wager, new bid or choice of shot.

    The shot is grapeshot (0) or a cannonball (1).
    """
    assert isinstance(move, Choose | Discard)
    bid = view.my_bid or 0
    cannonball = view.fired_a_cannonball(move.seat)
    wager = 0
    kept_cards = list(chances)

    if isinstance(move, Discard):
        kept_cards = [card for card in kept_cards if as_held(card) not in move.cards]
    elif move.decision is Decision.REBID:
        bid += move.number
    elif move.decision is Decision.SHOT:
        cannonball = bool(move.number)
    elif move.decision is Decision.WAGER:
        wager = move.number

    kept_chances = [chances[card] for card in kept_cards]
    points = points_table(view.rules, view.size, cannonball)[bid]
    won = view.won(move.seat)
    # A wager is worth +wager if the bid is made, and -wager if not. So it is always
    # subtracted, and `bonus` adds twice as much for a made bid.
    return expected_points(kept_chances, points, bid, won, bonus=2 * wager) - wager
