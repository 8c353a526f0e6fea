"""Every card there is. Each exists once, so cards compare by identity."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter


class Suit(StrEnum):
    __hash__ = str.__hash__  # An enum's own hashes its name, in Python, and suits are looked up all the time.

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


TRUMP = Suit.BLACK


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    id: str
    """Permanent: deals, stored moves and buttons use it."""
    kind: Kind
    """What is printed on the card."""
    role: Kind
    """What it counts as in a trick: Loot is an Escape, and the Tigress what she was declared."""
    position: int
    """Its place in a sorted hand."""
    suit: Suit | None = None
    rank: int = 0

    def __repr__(self) -> str:
        return self.id


BY_ID: dict[str, Card] = {}


def _make(
    card_id: str, kind: Kind, role: Kind | None = None, suit: Suit | None = None, rank: int = 0
) -> Card:
    BY_ID[card_id] = Card(card_id, kind, role or kind, len(BY_ID), suit, rank)
    return BY_ID[card_id]


def _copies(kind: Kind, count: int, role: Kind | None = None) -> tuple[Card, ...]:
    return tuple(_make(f"{kind}{copy}", kind, role) for copy in range(1, count + 1))


NUMBERS = tuple(
    _make(f"{suit}{rank}", Kind.NUMBER, suit=suit, rank=rank) for suit in Suit for rank in range(1, 15)
)
ESCAPES = _copies(Kind.ESCAPE, 5)
LOOT = _copies(Kind.LOOT, 2, Kind.ESCAPE)
MERMAIDS = _copies(Kind.MERMAID, 2)
PIRATES = _copies(Kind.PIRATE, 5)
TIGRESS = _make("TIG", Kind.TIGRESS)
TIGRESS_AS_PIRATE = _make("TIG:P", Kind.TIGRESS, Kind.PIRATE)
TIGRESS_AS_ESCAPE = _make("TIG:E", Kind.TIGRESS, Kind.ESCAPE)
SKULL_KING = _make("SK", Kind.SKULL_KING)
KRAKEN = _make("KRA", Kind.KRAKEN)
WHALE = _make("WHA", Kind.WHALE)

_POSITION = attrgetter("position")
DECLARED_TIGRESS = (TIGRESS_AS_PIRATE, TIGRESS_AS_ESCAPE)


def as_held(card: Card) -> Card:
    """The card in the hand that a played card came from."""
    return TIGRESS if card in DECLARED_TIGRESS else card


def as_playable(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The ways to play these cards: the Tigress has two."""
    if TIGRESS not in cards:
        return cards
    at = cards.index(TIGRESS)
    return cards[:at] + DECLARED_TIGRESS + cards[at + 1 :]


def sort_hand(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_POSITION))
