"""Fixed sets of cards, for counting how many of their members are unseen or held.

They are the bit sets of `game.batch.cards.as_sets`. Each set is two 64-bit words, which
are axis 0 of an array. So `sets = HIGHER.take(cards, axis=1)` gives a set for each of
those cards, and `count_cards(unseen & sets)` counts each set's unseen members.
"""

from collections.abc import Callable

import numpy as np

from game.batch import cards
from game.batch.cards import (
    CATEGORY,
    CATEGORY_COUNT,
    NO_SUIT,
    PRINTED,
    SUIT,
    SUITS,
    Array,
    as_sets,
    by_card,
    category_of,
    mask,
)
from game.cards import TRUMP, Card, Kind, ways_of

BEATEN_BY = {
    cards.KING: (cards.MERMAID,),
    cards.CON: (cards.MERMAID, cards.KING),
    cards.PIRATE: (cards.CON, cards.KING, cards.PLANK),
    cards.MERMAID: (cards.PIRATE,),
}
"""For each category of character, the categories that beat it, sea monsters aside."""

_CHARACTERS = tuple(BEATEN_BY)
_SEA_MONSTERS = (cards.KRAKEN, cards.WHALE, cards.STINGRAY)


def _sets_by_card(belongs: Callable[[Card, Card], bool]) -> Array:
    """Return for each card the set of others for which `belongs(card, other)` holds."""

    def members(card: Card) -> Array:
        return mask(other for other in PRINTED if belongs(card, other))

    return as_sets(by_card(members, bool))


def _share_a_suit(card: Card, other: Card) -> bool:
    """Return whether both are numbers of one suit. The Wild 15 has any but trump."""
    if card.role is not Kind.NUMBER or other.role is not Kind.NUMBER:
        return False
    if Kind.WILD in (card.kind, other.kind):
        return TRUMP not in (card.suit, other.suit)
    return card.suit is other.suit


def _is_higher(card: Card, other: Card) -> bool:
    return _share_a_suit(card, other) and other.rank > card.rank


def _can_be_lower(card: Card, other: Card) -> bool:
    # A 0/14 can be played in two ways, which are listed with the stronger first.
    weakest_way = ways_of(other)[-1]
    return _share_a_suit(card, other) and weakest_way.rank < card.rank


def _is_a_stronger_special(card: Card, other: Card) -> bool:
    # A card that is no character loses to every character.
    stronger = BEATEN_BY.get(category_of(card), _CHARACTERS)
    return category_of(other) in stronger + _SEA_MONSTERS


# `CATEGORY` and `SUIT` have an entry for each card. Comparing them with a column of all
# their values gives a row for each value, which is true at the cards that have it.
OF_CATEGORY = as_sets(np.arange(CATEGORY_COUNT)[:, None] == CATEGORY)
"""For each category, its cards."""
OF_SUIT = as_sets((np.arange(len(SUITS))[:, None] == SUIT) & (SUIT != NO_SUIT))
"""For each suit, its cards. The set for `NO_SUIT` is empty."""
HIGHER = _sets_by_card(_is_higher)
"""For each card, the higher cards of its suit."""
LOWER = _sets_by_card(_can_be_lower)
"""For each card, the cards of its suit that can be played lower."""
SPECIALS_ABOVE = _sets_by_card(_is_a_stronger_special)
"""For each card, the special cards that can keep it from taking a trick."""
