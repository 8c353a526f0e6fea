"""Cards in words and symbols. Every suit has a shape of its own as well as a colour."""

from collections.abc import Iterable
from functools import cache

from cogs.i18n import N_, _
from game.cards import PIRATES, TIGRESS_AS_ESCAPE, TIGRESS_AS_PIRATE, Card, Kind, Suit
from game.notation import CardReader
from game.rules import Rules

_SUITS = {
    Suit.GREEN: ("🦜", N_("green")),
    Suit.YELLOW: ("💰", N_("yellow")),
    Suit.PURPLE: ("🔮", N_("purple")),
    Suit.BLACK: ("🏴‍☠️", N_("black")),
}
_CLASSIC_SUITS = _SUITS | {Suit.GREEN: ("❤️", N_("red")), Suit.PURPLE: ("🔷", N_("blue"))}
_SPECIALS = {
    Kind.ESCAPE: ("🏳️", N_("Escape")),
    Kind.LOOT: ("💎", N_("Loot")),
    Kind.MERMAID: ("🧜‍♀️", N_("Mermaid")),
    Kind.PIRATE: ("⚔️", N_("Pirate")),
    Kind.TIGRESS: ("🐯", N_("Tigress")),
    Kind.SKULL_KING: ("💀", N_("Skull King")),
    Kind.KRAKEN: ("🐙", N_("Kraken")),
    Kind.WHALE: ("🐳", N_("White Whale")),
}
_CLASSIC_SPECIALS = _SPECIALS | {Kind.TIGRESS: ("🗡️", N_("Scary Mary"))}
PIRATE_NAMES = dict(zip(PIRATES, ("Rosie", "Bendt", "Rascal", "Juanita", "Harry"), strict=True))
_GAP = "\u2003"


def suit_symbol(rules: Rules, suit: Suit) -> str:
    return (_CLASSIC_SUITS if rules.classic else _SUITS)[suit][0]


def suit_name(rules: Rules, suit: Suit) -> str:
    return _((_CLASSIC_SUITS if rules.classic else _SUITS)[suit][1])


def suit_text(rules: Rules, suit: Suit) -> str:
    return f"{suit_symbol(rules, suit)}\u00a0{suit_name(rules, suit)}"


def symbol(rules: Rules, card: Card) -> str:
    if card.suit:
        return suit_symbol(rules, card.suit)
    return (_CLASSIC_SPECIALS if rules.classic else _SPECIALS)[card.kind][0]


def label(rules: Rules, card: Card) -> str:
    """What stands beside the symbol."""
    if card.suit:
        return str(card.rank)
    if rules.powers and card in PIRATE_NAMES:
        return PIRATE_NAMES[card]
    name = _((_CLASSIC_SPECIALS if rules.classic else _SPECIALS)[card.kind][1])
    if card is TIGRESS_AS_PIRATE:
        return _("{card} as Pirate", card=name)
    return _("{card} as Escape", card=name) if card is TIGRESS_AS_ESCAPE else name


def spoken(rules: Rules, card: Card) -> str:
    """In words alone."""
    if card.suit:
        return _("{suit} {rank}", suit=suit_name(rules, card.suit), rank=card.rank)
    return label(rules, card)


def card_text(rules: Rules, card: Card) -> str:
    return symbol(rules, card) + ("" if card.suit else "\u00a0") + label(rules, card).replace(" ", "\u00a0")


def brief(rules: Rules, card: Card) -> str:
    """For a row of played cards, where a special card's symbol is enough."""
    if card.kind is Kind.TIGRESS and card.role is not Kind.TIGRESS:
        return symbol(rules, card) + _SPECIALS[card.role][0]
    return card_text(rules, card) if card.suit else symbol(rules, card)


def hand_text(rules: Rules, cards: Iterable[Card]) -> str:
    return _GAP.join(card_text(rules, card) for card in cards)


@cache
def card_reader() -> CardReader:
    return CardReader()
