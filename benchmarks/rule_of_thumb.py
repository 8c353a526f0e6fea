"""A simple player for the arena, which stands for a person who is new to the game.

It bids one trick for each Pirate, Mermaid, Skull King, Tigress and high black card. It
plays its weakest winning card while it needs tricks, and then its strongest losing one.

Run: skullking arena --players benchmarks/rule_of_thumb.py:Player,easy,easy,easy
"""

from game.cards import TRUMP, Card, Kind
from game.moves import Bid, Decision, Move, Play
from game.tricks import judge
from game.views import RoundView

STRENGTH_BY_ROLE = {
    Kind.MERMAID: 40,
    Kind.PIRATE: 50,
    Kind.TIGRESS: 50,
    Kind.CON: 55,
    Kind.SKULL_KING: 60,
}
TRUMP_STRENGTH = 20
STRENGTH_WORTH_A_BID = TRUMP_STRENGTH + 10


class Player:
    def choose(self, view: RoundView) -> Move:
        assert view.seat is not None
        if view.my_decision is Decision.BID:
            tricks = sum(_strength(card) >= STRENGTH_WORTH_A_BID for card in view.hand)
            return Bid(view.number, view.seat, tricks)
        if view.my_decision is Decision.PLAY:
            return Play(view.number, view.seat, _choose_card(view))
        return view.moves[0]


def _choose_card(view: RoundView) -> Card:
    weakest_first = sorted(view.playable, key=_strength)
    needs_tricks = view.my_need > 0
    if not view.trick:
        return weakest_first[-1] if needs_tricks else weakest_first[0]

    winners = [card for card in weakest_first if _would_be_winning(view, card)]
    losers = [card for card in weakest_first if card not in winners]
    if needs_tricks and winners:
        return winners[0]
    if not needs_tricks and losers:
        return losers[-1]
    return weakest_first[0]


def _would_be_winning(view: RoundView, card: Card) -> bool:
    outcome = judge(view.rules, (*view.trick, card))
    return outcome.winner == len(view.trick)


def _strength(card: Card) -> int:
    if card.role is not Kind.NUMBER:
        return STRENGTH_BY_ROLE.get(card.role, 0)
    if card.suit is TRUMP:
        return TRUMP_STRENGTH + card.rank
    return card.rank
