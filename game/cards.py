"""Every card there is. Each exists once, so cards compare by identity."""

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
    """The pack's second 7 or 8 of a suit."""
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
    """Permanent: deals, stored moves and buttons use it."""
    kind: Kind
    """What is printed on the card."""
    role: Kind
    """What it counts as in a trick: Loot is an Escape, and the Tigress what she was declared."""
    position: int
    """Its place among all cards. New ones come last."""
    suit: Suit | None = None
    """A number that has none joins the suit to follow, unless that is trump."""
    rank: int = 0

    def __repr__(self) -> str:
        return self.id


BY_ID: dict[str, Card] = {}


def _make(
    card_id: str,
    kind: Kind,
    role: Kind | None = None,
    suit: Suit | None = None,
    rank: int = 0,
) -> Card:
    BY_ID[card_id] = Card(card_id, kind, role or kind, len(BY_ID), suit, rank)
    return BY_ID[card_id]


def _copies(kind: Kind, count: int, role: Kind | None = None) -> tuple[Card, ...]:
    return tuple(_make(f"{kind}{copy}", kind, role) for copy in range(1, count + 1))


NUMBERS = tuple(
    _make(f"{suit}{rank}", Kind.NUMBER, suit=suit, rank=rank)
    for suit in Suit
    for rank in range(1, 15)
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

SECONDS = tuple(
    _make(f"{suit}{rank}X", Kind.SECOND, Kind.NUMBER, suit, rank)
    for suit in Suit
    for rank in (7, 8)
)
ZERO_FOURTEENS = tuple(
    _make(f"{suit}Z", Kind.ZERO_FOURTEEN, Kind.NUMBER, suit, 14) for suit in Suit
)
MARY = _make("PIR6", Kind.PIRATE)
CON = _make("CON", Kind.CON)
STINGRAY = _make("RAY", Kind.STINGRAY)
LOCKER = _make("DAV", Kind.LOCKER)
PLANK = _make("PLK", Kind.PLANK)
VOLLEY = _make("VOL", Kind.VOLLEY)
WILD = _make("W15", Kind.WILD, Kind.NUMBER, None, 15)

DECLARED_TIGRESS = (TIGRESS_AS_PIRATE, TIGRESS_AS_ESCAPE)
WAYS: dict[Card, tuple[Card, ...]] = {
    TIGRESS: DECLARED_TIGRESS,
    **{
        card: tuple(
            _make(f"{card.id}:{rank}", card.kind, card.role, card.suit, rank)
            for rank in (14, 0)
        )
        for card in ZERO_FOURTEENS
    },
    WILD: tuple(
        _make(f"W15:{suit}", WILD.kind, WILD.role, suit, 15)
        for suit in Suit
        if suit is not TRUMP
    ),
}
"""For each card that is declared as it is played, what it can be. The strongest comes first."""
SEA_MONSTERS = (KRAKEN, WHALE, STINGRAY)

_HELD = {way: card for card, ways in WAYS.items() for way in ways}


def _place_in_a_hand(card: Card) -> tuple[int, int, int]:
    if card.suit:
        return [*Suit].index(card.suit), card.rank, card.position
    # Mary and Con stand with the Pirates, and the Wild 15 last, where its buttons move no others.
    beside = PIRATES[-1] if card.kind in (Kind.PIRATE, Kind.CON) else card
    return len(Suit), beside.position, card.position


_PLACE = {
    card: place
    for place, card in enumerate(sorted(BY_ID.values(), key=_place_in_a_hand))
}.__getitem__


def as_held(card: Card) -> Card:
    """The card in the hand that a played card came from."""
    return _HELD.get(card, card)


def ways_of(card: Card, suit: Suit | None = None) -> tuple[Card, ...]:
    """How it can be played when that suit is to be followed."""
    joins = suit and card.role is Kind.NUMBER and not card.suit
    return (card,) if joins else WAYS.get(card, (card,))


def as_playable(cards: tuple[Card, ...], suit: Suit | None = None) -> tuple[Card, ...]:
    """The ways to play these cards: the Tigress has two."""
    if WAYS.keys().isdisjoint(cards):
        return cards
    return tuple(
        [
            way
            for card in cards
            for way in (ways_of(card, suit) if card in WAYS else (card,))
        ]
    )


def sort_hand(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE))
