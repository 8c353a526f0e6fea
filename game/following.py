"""Following suit.

A special card is always legal. A number must be of the suit to follow if the hand holds one.
In the classic edition the first number played sets that suit. In the modern edition it does so
only if nothing but Escapes came before it: any other special card leaves the trick without a suit.
"""

from collections.abc import Sequence

from game.cards import Card, Kind, Suit
from game.rules import Rules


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
    if suit:
        for held in hand:
            if held.suit is suit:
                return tuple([card for card in hand if card.suit is suit or not card.suit])
    return hand
