"""Sets of printed cards, to be counted among those that are unseen or held."""

from collections.abc import Callable

import numpy as np

from game.batch import cards
from game.batch.cards import (
    NO_SUIT,
    PRINTED,
    SORT,
    SORTS,
    SUIT,
    SUITS,
    Array,
    as_sets,
    by_card,
    mask,
    sort_of,
)
from game.cards import TRUMP, Card, Kind, ways_of


def _sets_by_card(belongs: Callable[[Card, Card], bool]) -> Array:
    return as_sets(
        by_card(
            lambda card: mask(other for other in PRINTED if belongs(card, other)), bool
        )
    )


def _same_suit(card: Card, other: Card) -> bool:
    wild = Kind.WILD in (card.kind, other.kind) and TRUMP not in (card.suit, other.suit)
    return card.role is other.role is Kind.NUMBER and (card.suit is other.suit or wild)


BEATEN_BY = {
    cards.KING: (cards.MERMAID,),
    cards.CON: (cards.MERMAID, cards.KING),
    cards.PIRATE: (cards.CON, cards.KING, cards.PLANK),
    cards.MERMAID: (cards.PIRATE,),
}


def _special_beats(card: Card, other: Card) -> bool:
    characters = BEATEN_BY.get(
        sort_of(card), (cards.MERMAID, cards.PIRATE, cards.CON, cards.KING)
    )
    return sort_of(other) in (*characters, cards.KRAKEN, cards.WHALE, cards.STINGRAY)


OF_SORT = as_sets(np.arange(SORTS)[:, None] == SORT)
OF_SUIT = as_sets((np.arange(len(SUITS))[:, None] == SUIT) & (SUIT != NO_SUIT))
HIGHER = _sets_by_card(
    lambda card, other: _same_suit(card, other) and other.rank > card.rank
)
LOWER = _sets_by_card(
    lambda card, other: _same_suit(card, other) and ways_of(other)[-1].rank < card.rank
)
SPECIALS_ABOVE = _sets_by_card(_special_beats)
