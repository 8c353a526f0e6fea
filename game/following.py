"""Following suit.

A special card is always legal. A number must be of the suit to follow if the hand holds one.
In the classic edition the first number played sets that suit. In the modern edition it does so
only if nothing but Escapes came before it, or cards that an option leads like them: any other special
card leaves the trick without a suit.
"""

from collections.abc import Sequence

from game.cards import (
    BY_ID,
    TRUMP,
    WAYS,
    Card,
    Kind,
    Suit,
    as_held,
    as_playable,
    ways_of,
)
from game.errors import Violation
from game.options import OPTIONS
from game.rules import Rules

_OF_SUIT = {
    suit: frozenset(card for card in BY_ID.values() if card.suit is suit)
    for suit in Suit
}
_SPECIALS = frozenset(card for card in BY_ID.values() if not card.suit)
_MAY_FOLLOW = {
    suit: (cards | _SPECIALS).__contains__ for suit, cards in _OF_SUIT.items()
}
_LEAVE_IT_OPEN = frozenset(
    card for card in BY_ID.values() if card.role is Kind.ESCAPE
).union(*(option.cards for option in OPTIONS if option.leads_as_an_escape))


def suit_to_follow(rules: Rules, trick: Sequence[Card]) -> Suit | None:
    for card in trick:
        if card.suit:
            return card.suit
        if card not in _LEAVE_IT_OPEN and not rules.classic:
            return None
    return None


def suit_is_undecided(rules: Rules, trick: Sequence[Card]) -> bool:
    """Whether a number played now would set the suit."""
    return all(
        card in _LEAVE_IT_OPEN or (rules.classic and not card.suit) for card in trick
    )


def legal_cards(hand: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    return (
        hand
        if suit is None or _OF_SUIT[suit].isdisjoint(hand)
        else tuple(filter(_MAY_FOLLOW[suit], hand))
    )


def as_it_falls(card: Card, suit: Suit | None) -> Card:
    """A wild card that was meant as the suit to follow, or meets trump, has no suit of its own."""
    held = as_held(card)
    return (
        held if suit in (card.suit, TRUMP) and ways_of(held, suit) == (held,) else card
    )


def as_offered(cards: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    """The ways that a player is shown. A wild card keeps its colours, unless it can have none."""
    return as_playable(cards, suit if suit is TRUMP else None)


def misdeclared(card: Card) -> Violation:
    """What is wrong with playing it so, when the card itself is legal."""
    if card not in WAYS:
        return Violation.WILD_JOINS_THE_SUIT
    if card.role is not Kind.NUMBER:
        return Violation.TIGRESS_UNDECLARED
    return Violation.RANK_UNDECLARED if card.suit else Violation.SUIT_UNDECLARED
