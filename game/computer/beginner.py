"""The `beginner` player, which plays as someone does in their first few games.

It has a reason for every move, but looks no further than the current trick. It counts
its good-looking cards to bid, grabs tricks while it needs them, and then plays its
lowest cards, so that it is often left with a winner that it no longer wants.
"""

from game.cards import TRUMP, Card, Kind, as_held, ways_of
from game.tricks import judge
from game.views import RoundView

_STRENGTH_BY_ROLE = {
    Kind.MERMAID: 40,
    Kind.PIRATE: 50,
    Kind.CON: 55,
    Kind.SKULL_KING: 60,
}
_TRUMP_STRENGTH = 20

_LOWEST_TRUMP_THAT_LOOKS_GOOD = 8
_LOWEST_NUMBER_THAT_LOOKS_GOOD = 12


def choose_bid(view: RoundView, hunch: float) -> int:
    """Return how many tricks to bid. The hunch is a random number from 0 up to 1."""
    return sum(_looks_good(card) for card in view.hand)


def choose_card(view: RoundView) -> Card:
    """Return the card to play to the current trick."""
    winners = [card for card in view.playable if _would_be_winning(view, card)]
    losers = [card for card in view.playable if card not in winners]
    if view.my_need > 0 and winners:
        return max(winners, key=_strength)
    return min(losers or winners, key=_strength)


def _looks_good(card: Card) -> bool:
    strongest_way = ways_of(as_held(card))[0]
    if strongest_way.role is not Kind.NUMBER:
        return strongest_way.role in _STRENGTH_BY_ROLE
    if strongest_way.suit is TRUMP:
        return strongest_way.rank >= _LOWEST_TRUMP_THAT_LOOKS_GOOD
    return strongest_way.rank >= _LOWEST_NUMBER_THAT_LOOKS_GOOD


def _would_be_winning(view: RoundView, card: Card) -> bool:
    outcome = judge(view.rules, (*view.trick, card))
    return outcome.winner == len(view.trick)


def _strength(card: Card) -> int:
    """Return how strong the card looks. Those that never take a trick have 0."""
    if card.role is not Kind.NUMBER:
        return _STRENGTH_BY_ROLE.get(card.role, 0)
    if card.suit is TRUMP:
        return _TRUMP_STRENGTH + card.rank
    return 1 + card.rank
