"""Following suit.

A special card is always legal. A number must be of the suit to follow if the hand holds one.
In the classic edition the first number played sets that suit. In the modern edition it does so
only if nothing but Escapes came before it: any other special card leaves the trick without a suit.
"""

from collections.abc import Sequence

from game.cards import BY_ID, Card, Kind, Suit
from game.rules import Rules

_OF_SUIT = {suit: frozenset(card for card in BY_ID.values() if card.suit is suit) for suit in Suit}
_SPECIALS = frozenset(card for card in BY_ID.values() if not card.suit)
_MAY_FOLLOW = {suit: (cards | _SPECIALS).__contains__ for suit, cards in _OF_SUIT.items()}


def suit_to_follow(rules: Rules, trick: Sequence[Card]) -> Suit | None:
    for card in trick:
        if card.suit:
            return card.suit
        if card.role is not Kind.ESCAPE and not rules.classic:
            return None
    return None


def suit_is_undecided(rules: Rules, trick: Sequence[Card]) -> bool:
    """Whether a number played now would set the suit."""
    return all(card.role is Kind.ESCAPE or (rules.classic and not card.suit) for card in trick)


def legal_cards(hand: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    return hand if suit is None or _OF_SUIT[suit].isdisjoint(hand) else tuple(filter(_MAY_FOLLOW[suit], hand))
