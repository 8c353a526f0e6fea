"""Every card there is. Each exists once, so cards compare by identity.

Some cards are declared as they are played, such as the Tigress. Each way to play such
a card is a `Card` of its own: a hand holds `TIG`, and a trick holds `TIG:P` or `TIG:E`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Suit(StrEnum):
    GREEN = "G"
    YELLOW = "Y"
    PURPLE = "P"
    BLACK = "B"


class Kind(StrEnum):
    NUMBER = "NUMBER"
    ESCAPE = "ESC"
    LOOT = "LOOT"
    MERMAID = "MER"
    PIRATE = "PIR"
    TIGRESS = "TIG"
    SKULL_KING = "SK"
    KRAKEN = "KRA"
    WHALE = "WHA"
    SECOND = "X"
    """The Expansion Pack's second 7 or 8 of a suit."""
    ZERO_FOURTEEN = "Z"
    WILD = "W15"
    CON = "CON"
    STINGRAY = "RAY"
    LOCKER = "DAV"
    PLANK = "PLK"
    VOLLEY = "VOL"


TRUMP = Suit.BLACK


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    id: str
    """The card's permanent name. Deals, stored moves and buttons use it."""
    kind: Kind
    """What is printed on the card."""
    role: Kind
    """What the card counts as in a trick. Loot, for example, counts as an Escape."""
    position: int
    """The card's index in `BY_ID`, not in a trick. New cards must come last."""
    suit: Suit | None = None
    """None for a special card, and for a Wild 15 that was given no suit of its own."""
    rank: int = 0

    def __repr__(self) -> str:
        return self.id


BY_ID: dict[str, Card] = {}


def _add_card(
    card_id: str,
    kind: Kind,
    *,
    role: Kind | None = None,
    suit: Suit | None = None,
    rank: int = 0,
) -> Card:
    """Make a card and list it in `BY_ID`. Its role is its kind, unless one is given."""
    card = Card(card_id, kind, role or kind, len(BY_ID), suit, rank)
    BY_ID[card_id] = card
    return card


def _add_copies(kind: Kind, count: int, role: Kind | None = None) -> tuple[Card, ...]:
    """Make several cards of one kind, with ids such as `ESC1` and `ESC2`."""
    numbers = range(1, count + 1)
    return tuple(_add_card(f"{kind}{number}", kind, role=role) for number in numbers)


def _add_number(card_id: str, kind: Kind, suit: Suit | None, rank: int) -> Card:
    return _add_card(card_id, kind, role=Kind.NUMBER, suit=suit, rank=rank)


# These are the cards in the box.
NUMBERS = tuple(
    _add_number(f"{suit}{rank}", Kind.NUMBER, suit, rank)
    for suit in Suit
    for rank in range(1, 15)
)
ESCAPES = _add_copies(Kind.ESCAPE, 5)
LOOT = _add_copies(Kind.LOOT, 2, role=Kind.ESCAPE)
MERMAIDS = _add_copies(Kind.MERMAID, 2)
PIRATES = _add_copies(Kind.PIRATE, 5)
TIGRESS = _add_card("TIG", Kind.TIGRESS)
TIGRESS_AS_PIRATE = _add_card("TIG:P", Kind.TIGRESS, role=Kind.PIRATE)
TIGRESS_AS_ESCAPE = _add_card("TIG:E", Kind.TIGRESS, role=Kind.ESCAPE)
SKULL_KING = _add_card("SK", Kind.SKULL_KING)
KRAKEN = _add_card("KRA", Kind.KRAKEN)
WHALE = _add_card("WHA", Kind.WHALE)

# These are the cards of the Expansion Pack.
SECOND_SEVENS_AND_EIGHTS = tuple(
    _add_number(f"{suit}{rank}X", Kind.SECOND, suit, rank)
    for suit in Suit
    for rank in (7, 8)
)
ZERO_FOURTEENS = tuple(
    _add_number(f"{suit}Z", Kind.ZERO_FOURTEEN, suit, 14) for suit in Suit
)
MARY = _add_card("PIR6", Kind.PIRATE)
CON = _add_card("CON", Kind.CON)
STINGRAY = _add_card("RAY", Kind.STINGRAY)
LOCKER = _add_card("DAV", Kind.LOCKER)
PLANK = _add_card("PLK", Kind.PLANK)
VOLLEY = _add_card("VOL", Kind.VOLLEY)
WILD = _add_number("W15", Kind.WILD, None, 15)

DECLARED_TIGRESS = (TIGRESS_AS_PIRATE, TIGRESS_AS_ESCAPE)
SEA_MONSTERS = (KRAKEN, WHALE, STINGRAY)


def _add_ways() -> dict[Card, tuple[Card, ...]]:
    """Make the declared forms of the 0/14s and the Wild 15, and return `WAYS`."""
    ways: dict[Card, tuple[Card, ...]] = {TIGRESS: DECLARED_TIGRESS}
    for card in ZERO_FOURTEENS:
        as_fourteen = _add_number(f"{card.id}:14", card.kind, card.suit, 14)
        as_zero = _add_number(f"{card.id}:0", card.kind, card.suit, 0)
        ways[card] = (as_fourteen, as_zero)
    plain_suits = [suit for suit in Suit if suit is not TRUMP]
    ways[WILD] = tuple(
        _add_number(f"W15:{suit}", Kind.WILD, suit, 15) for suit in plain_suits
    )
    return ways


WAYS = _add_ways()
"""The ways to play each card that has to be declared, the strongest way first."""

_HELD_CARD_BY_WAY = {way: card for card, ways in WAYS.items() for way in ways}


def as_held(card: Card) -> Card:
    """Return the card of the hand that a played card came from: `TIG` for `TIG:P`."""
    return _HELD_CARD_BY_WAY.get(card, card)


def ways_of(card: Card, suit: Suit | None = None) -> tuple[Card, ...]:
    """Return the ways in which the card can be played when that suit is to be followed.

    The Wild 15 is declared only if there is no suit yet. Otherwise it joins that suit.
    """
    if card is WILD and suit is not None:
        return (card,)
    return WAYS.get(card, (card,))


def as_playable(cards: tuple[Card, ...], suit: Suit | None = None) -> tuple[Card, ...]:
    """Return every way to play these cards. The Tigress, for example, has two."""
    none_needs_declaring = WAYS.keys().isdisjoint(cards)
    if none_needs_declaring:
        return cards
    ways: list[Card] = []
    for card in cards:
        ways += ways_of(card, suit)
    return tuple(ways)


def _hand_order_key(card: Card) -> tuple[int, int, int]:
    """Return the key that sorts cards by suit and number, and special cards last."""
    if card.suit:
        return list(Suit).index(card.suit), card.rank, card.position

    # Special cards go by position, except that Mary and Con stand with the Pirates.
    # The Wild 15 was added last, and so ends the hand. It is shown as one button or as
    # three, depending on the suit to follow. Being last, it shifts no other button.
    stands_beside = PIRATES[-1] if card.kind in (Kind.PIRATE, Kind.CON) else card
    return len(Suit), stands_beside.position, card.position


_IN_HAND_ORDER = sorted(BY_ID.values(), key=_hand_order_key)
_PLACE_IN_A_HAND = {card: place for place, card in enumerate(_IN_HAND_ORDER)}


def sort_hand(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards in the order in which a hand is shown."""
    return tuple(sorted(cards, key=_PLACE_IN_A_HAND.__getitem__))
