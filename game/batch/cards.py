"""Cards as indexes into arrays of facts. They are in the order of a hand, each before its ways."""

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
CARDS = tuple(way for card in PRINTED for way in (card, *WAYS.get(card, ())))
INDEX = {card: index for index, card in enumerate(CARDS)}
WIDTH = 128
"""A set of cards is two 64-bit words."""
NO_CARD = WIDTH - 1

SUITS = (*Suit, None)
BLACK_SUIT, NO_SUIT = SUITS.index(TRUMP), SUITS.index(None)

PLAIN, BLACK, ESCAPE, LOOT, MERMAID, PIRATE, CON, KING = range(8)
KRAKEN, WHALE, STINGRAY, LOCKER, PLANK, VOLLEY, SORTS = range(8, 15)
# A kind that is missing here fails at import, so that a new card is never taken for an old one.
_SORTS = {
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


def sort_of(card: Card) -> int:
    """A Tigress that is not yet declared is feared as a Pirate."""
    if card.role is Kind.NUMBER:
        return BLACK if card.suit is TRUMP else PLAIN
    return _SORTS[card.role if card.kind is Kind.TIGRESS else card.kind]


def by_card(fact: Callable[[Card], Any], dtype: DTypeLike, no_card: Any = 0) -> Array:
    facts = np.array([fact(card) for card in CARDS], dtype)
    return np.concatenate(
        [facts, np.full((WIDTH - len(CARDS), *facts.shape[1:]), no_card, dtype)]
    )


def indexes(cards: Iterable[Card]) -> list[int]:
    return [INDEX[card] for card in cards]


def mask(cards: Iterable[Card]) -> Array:
    chosen = np.zeros(WIDTH, bool)
    chosen[indexes(cards)] = True
    return chosen


def as_sets(masks: Array) -> Array:
    """With the two words first, so that sums over them are quick."""
    return np.ascontiguousarray(
        np.moveaxis(np.packbits(masks, axis=-1).view(np.uint64), -1, 0)
    )


def count(sets: Array) -> Array:
    low, high = np.bitwise_count(sets)
    total: Array = low + high
    return total


SORT = by_card(sort_of, "i1", SORTS)
SUIT = by_card(lambda card: SUITS.index(card.suit), "i1", NO_SUIT)
RANK = by_card(lambda card: card.rank, "i2")
IS_NUMBER = SORT <= BLACK
IS_PRINTED = mask(PRINTED)
HELD = by_card(lambda card: INDEX[as_held(card)], "i8", NO_CARD)
FORMS = by_card(
    lambda card: np.resize(np.flatnonzero(INDEX[as_held(card)] == HELD), 4),
    "i8",
    NO_CARD,
)
"""The printed card and its ways, repeated to one length."""
OFFERED = np.array([mask(as_playable(PRINTED, suit)) for suit in SUITS])
"""By the suit to follow: the ways in which cards are played."""
