"""Cards as small numbers, and arrays that hold one fact about each card.

A card's index is its place in `CARDS`, so `RANK[cards]` is the rank of each of an array
of cards. Each way to play a card, such as the Tigress as a Pirate, has its own index.
A card's forms are all of those ways, and the printed card as it is held, undeclared.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from game.cards import (
    BY_ID,
    TRUMP,
    WAYS,
    Card,
    Kind,
    Suit,
    as_held,
    as_playable,
    sort_hand,
)

Array = NDArray[Any]

PRINTED = sort_hand({as_held(card) for card in BY_ID.values()})
"""The cards that can be in a hand, without the ways to play them."""


def _with_its_ways(card: Card) -> tuple[Card, ...]:
    return (card,) + WAYS.get(card, ())


CARDS = tuple(form for card in PRINTED for form in _with_its_ways(card))
"""All cards in the order of a hand, each followed by the ways to play it."""
INDEX = {card: index for index, card in enumerate(CARDS)}

CARD_SLOTS = 128
"""The length of an array by card. A set of cards thus fits two 64-bit words."""
NO_CARD = CARD_SLOTS - 1
"""The index that stands for an empty place."""

SUITS = (*Suit, None)
"""In an array, a suit is its index here."""
BLACK_SUIT = SUITS.index(TRUMP)
NO_SUIT = SUITS.index(None)

# A category holds the cards that act alike in a trick. PLAIN is the numbers that are
# not black. The trained weights of the `hard` computer player depend on these values.
PLAIN, BLACK, ESCAPE, LOOT, MERMAID, PIRATE, CON, KING = range(8)
KRAKEN, WHALE, STINGRAY, LOCKER, PLANK, VOLLEY = range(8, 14)
CATEGORY_COUNT = 14

# A kind of special card that is missing here raises a KeyError at import, so that a new
# card is never taken for an old one.
_CATEGORY_BY_KIND = {
    Kind.ESCAPE: ESCAPE,
    Kind.LOOT: LOOT,
    Kind.MERMAID: MERMAID,
    Kind.PIRATE: PIRATE,
    Kind.TIGRESS: PIRATE,
    Kind.CON: CON,
    Kind.SKULL_KING: KING,
    Kind.KRAKEN: KRAKEN,
    Kind.WHALE: WHALE,
    Kind.STINGRAY: STINGRAY,
    Kind.LOCKER: LOCKER,
    Kind.PLANK: PLANK,
    Kind.VOLLEY: VOLLEY,
}


def category_of(card: Card) -> int:
    """Return the card's category. An undeclared Tigress counts as a Pirate."""
    if card.role is Kind.NUMBER:
        return BLACK if card.suit is TRUMP else PLAIN
    if card.kind is Kind.TIGRESS:  # Her role is what she was declared as.
        return _CATEGORY_BY_KIND[card.role]
    return _CATEGORY_BY_KIND[card.kind]


def by_card(fact: Callable[[Card], Any], dtype: DTypeLike, no_card: Any = 0) -> Array:
    """Return an array with that fact for each card, and `no_card` at unused indexes."""
    facts = np.array([fact(card) for card in CARDS], dtype)
    padding_shape = (CARD_SLOTS - len(CARDS),) + facts.shape[1:]
    return np.concatenate([facts, np.full(padding_shape, no_card, dtype)])


def indexes(cards: Iterable[Card]) -> list[int]:
    return [INDEX[card] for card in cards]


def mask(cards: Iterable[Card]) -> Array:
    """Return an array by card that is True for these cards."""
    chosen = np.zeros(CARD_SLOTS, bool)
    chosen[indexes(cards)] = True
    return chosen


def as_sets(masks: Array) -> Array:
    """Pack each mask of cards into a set of bits, which is two 64-bit words.

    The two words are the first axis of the result, which makes counting them quick.
    """
    words = np.packbits(masks, axis=-1).view(np.uint64)
    return np.ascontiguousarray(np.moveaxis(words, -1, 0))


def count_cards(sets: Array) -> Array:
    """Return how many cards each of the sets holds."""
    in_first_word, in_second_word = np.bitwise_count(sets)
    total: Array = in_first_word + in_second_word
    return total


def _forms_of(card: Card) -> Array:
    """Return the indexes of the card's forms, repeated until there are `_MAX_FORMS`."""
    forms = indexes(_with_its_ways(as_held(card)))
    return np.resize(forms, _MAX_FORMS)


# The Wild 15 has the most forms: itself and three colours.
_MAX_FORMS = 4

CATEGORY = by_card(category_of, "i1", no_card=CATEGORY_COUNT)
SUIT = by_card(lambda card: SUITS.index(card.suit), "i1", no_card=NO_SUIT)
RANK = by_card(lambda card: card.rank, "i2")
IS_NUMBER = np.isin(CATEGORY, (PLAIN, BLACK))
IS_PRINTED = mask(PRINTED)
PRINTED_CARD_OF = by_card(lambda card: INDEX[as_held(card)], "i8", no_card=NO_CARD)
"""For each form, the index of its printed card, as `as_held` gives it."""
FORMS = by_card(_forms_of, "i8", no_card=NO_CARD)
"""For each card, the printed card and all of its ways, repeated to fill the row."""
OFFERED = np.array([mask(as_playable(PRINTED, suit)) for suit in SUITS])
"""For each suit to follow, a mask of the forms in which cards can be played."""
