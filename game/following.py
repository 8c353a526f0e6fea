"""Following suit.

A special card is always legal. A number must be of the suit to follow, if the hand
holds one of that suit.

In the classic edition, the first number that is played sets the suit. In the modern
edition, that number sets the suit only if every card before it leaves the suit open.
Escapes leave it open, and so do the cards of some optional rules. If any other special
card comes before the first number, the whole trick has no suit.
"""

from collections.abc import Sequence

from game.cards import (
    BY_ID,
    TRUMP,
    WAYS,
    WILD,
    Card,
    Kind,
    Suit,
    as_held,
    as_playable,
)
from game.errors import Violation
from game.options import OPTIONS
from game.rules import Rules


def _cards_that_leave_the_suit_open() -> frozenset[Card]:
    cards = {card for card in BY_ID.values() if card.role is Kind.ESCAPE}
    for option in OPTIONS:
        if option.leads_as_an_escape:
            cards.update(option.cards)
    return frozenset(cards)


def _cards_of(suit: Suit) -> frozenset[Card]:
    return frozenset(card for card in BY_ID.values() if card.suit is suit)


_LEAVE_THE_SUIT_OPEN = _cards_that_leave_the_suit_open()
_CARDS_BY_SUIT = {suit: _cards_of(suit) for suit in Suit}


def suit_to_follow(rules: Rules, trick: Sequence[Card]) -> Suit | None:
    """Return the suit that the next card must follow, or None if there is none."""
    for card in trick:
        if card.suit:
            return card.suit
        if card not in _LEAVE_THE_SUIT_OPEN and not rules.classic:
            return None
    return None


def suit_is_undecided(rules: Rules, trick: Sequence[Card]) -> bool:
    """Return whether a number that is played now would set the suit."""
    if rules.classic:
        return all(card.suit is None for card in trick)
    return all(card in _LEAVE_THE_SUIT_OPEN for card in trick)


def legal_cards(hand: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    """Return the cards of the hand that may be played when following that suit."""
    if suit is None or _CARDS_BY_SUIT[suit].isdisjoint(hand):
        return hand
    return tuple([card for card in hand if card.suit is suit or card.suit is None])


def ways_shown_to_player(
    cards: tuple[Card, ...], suit: Suit | None
) -> tuple[Card, ...]:
    """Return the ways to play these cards, as they are shown to a player.

    The Wild 15 is shown in its three colours even when there is a suit for it to join.
    The exception is trump, which it cannot join: then it is shown without a colour.
    """
    if suit is TRUMP:
        return as_playable(cards, TRUMP)
    return as_playable(cards)


def card_laid_down(card: Card, suit: Suit | None) -> Card:
    """Return the card that goes on the table when a player picks this way to play it.

    A Wild 15 is played without a colour if the picked colour is the suit to follow, or
    if the suit to follow is trump. Every other card is returned unchanged.
    """
    if as_held(card) is WILD and suit in (card.suit, TRUMP):
        return WILD
    return card


def misdeclared(card: Card) -> Violation:
    """Return what is wrong with this way of playing a card that is itself legal."""
    # The keys of `WAYS` are the cards that have yet to be declared.
    is_declared = card not in WAYS
    if is_declared:
        # The only declaration that can be wrong is a colour for a Wild 15 that has a
        # suit to join.
        return Violation.WILD_JOINS_THE_SUIT
    if card.kind is Kind.TIGRESS:
        return Violation.TIGRESS_UNDECLARED
    if card.kind is Kind.ZERO_FOURTEEN:
        return Violation.RANK_UNDECLARED
    return Violation.SUIT_UNDECLARED
