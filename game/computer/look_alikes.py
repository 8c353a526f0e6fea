"""Cards as the plain numbers that the `medium` computer player reckons with.

A card's number is its `Card.position`. The 56 number cards come first, suit by suit and
from low to high, so `card // RANKS` is the suit.

`medium` is tuned only for the cards in the game's own box. A card of the Expansion Pack
gets the number of its look-alike, the box card that is most like it. That affects only
the odds: the winner of a trick is always judged from the real cards.
"""

from game.cards import BY_ID, MARY, PIRATES, TRUMP, Card, Kind, Suit

RANKS = 14
NUMBER_CARDS = 4 * RANKS

# A category holds the cards that act alike in a trick. PLAIN is the number cards
# that are not black.
PLAIN, BLACK, ESCAPE, LOOT, MERMAID, PIRATE, KING, KRAKEN, WHALE = range(9)
CATEGORY_COUNT = 9

# A kind of special card that is in neither of these two mappings raises a KeyError at
# import, so that a new card is never taken for an old one.
_CATEGORY_BY_KIND = {
    Kind.ESCAPE: ESCAPE,
    Kind.LOOT: LOOT,
    Kind.MERMAID: MERMAID,
    Kind.PIRATE: PIRATE,
    Kind.TIGRESS: PIRATE,
    Kind.SKULL_KING: KING,
    Kind.KRAKEN: KRAKEN,
    Kind.WHALE: WHALE,
}
_LOOK_ALIKE_BY_KIND = {
    Kind.CON: PIRATES[0],
    Kind.STINGRAY: BY_ID["WHA"],
    Kind.LOCKER: BY_ID["ESC1"],
    Kind.PLANK: BY_ID["ESC1"],
    Kind.VOLLEY: BY_ID["ESC1"],
}


def category_of(card: Card) -> int:
    """Return a box card's category. The Tigress is a Pirate until she is declared."""
    if card.suit:
        return BLACK if card.suit is TRUMP else PLAIN
    if card.kind is Kind.TIGRESS:
        return _CATEGORY_BY_KIND[card.role]
    return _CATEGORY_BY_KIND[card.kind]


def _look_alike(card: Card, suit_to_follow: Suit | None = None) -> Card:
    """Return the card in the box that is most like this one."""
    if card is MARY:
        return PIRATES[0]
    if card.kind in _LOOK_ALIKE_BY_KIND:
        return _LOOK_ALIKE_BY_KIND[card.kind]
    if card.role is not Kind.NUMBER:
        return card

    # A Wild 15 cannot join the trumps, so against them it is the weakest of cards.
    is_undeclared_wild = card.suit is None
    if is_undeclared_wild and suit_to_follow is TRUMP:
        return BY_ID["G1"]
    suit = card.suit or suit_to_follow or Suit.GREEN
    rank = min(max(card.rank, 1), RANKS)
    return BY_ID[f"{suit}{rank}"]


_CARDS_IN_THE_BOX = [card for card in BY_ID.values() if _look_alike(card) is card]

CATEGORY = tuple(category_of(card) for card in _CARDS_IN_THE_BOX)
"""The category of each card, by its number."""

AS_NUMBER = {
    suit: {card: _look_alike(card, suit).position for card in BY_ID.values()}
    for suit in (None, *Suit)
}
"""For each suit to follow, the number of each card."""
