"""Cards in words and symbols. Every suit has a shape of its own as well as a colour."""

from collections.abc import Iterable
from functools import cache

from cogs.i18n import N_, TYPED_CARD, _, catalogues
from cogs.screens import emojis
from game.cards import (
    BY_ID,
    DECLARED_TIGRESS,
    PIRATES,
    TIGRESS_AS_ESCAPE,
    TIGRESS_AS_PIRATE,
    Card,
    Kind,
    Suit,
)
from game.notation import ENGLISH, CardReader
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
    return symbol(rules, BY_ID[f"{suit}1"])


def suit_name(rules: Rules, suit: Suit) -> str:
    return _((_CLASSIC_SUITS if rules.classic else _SUITS)[suit][1])


def suit_text(rules: Rules, suit: Suit) -> str:
    return f"{suit_symbol(rules, suit)}\u00a0{suit_name(rules, suit)}"


def symbol(rules: Rules, card: Card) -> str:
    """For a number card, its suit's."""
    return emojis.emoji_or(emojis.key(rules.classic, card, with_rank=False), _unicode(rules, card))


def _unicode(rules: Rules, card: Card) -> str:
    if card.suit:
        return (_CLASSIC_SUITS if rules.classic else _SUITS)[card.suit][0]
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
    if card.suit:
        return f"{symbol(rules, card)}{card.rank}"
    return f"{symbol(rules, card)} {label(rules, card)}".replace(" ", "\u00a0")


def brief(rules: Rules, card: Card) -> str:
    """For a row of cards: each is one emoji."""
    if card in DECLARED_TIGRESS and not emojis.ready:
        return symbol(rules, card) + _SPECIALS[card.role][0]
    return emojis.emoji_or(emojis.key(rules.classic, card), f"{_unicode(rules, card)}{card.rank or ''}")


def hand_in_brief(rules: Rules, cards: Iterable[Card]) -> str:
    return " ".join(brief(rules, card) for card in cards)


def hand_text(rules: Rules, cards: Iterable[Card]) -> str:
    return _GAP.join(card_text(rules, card) for card in cards)


@cache
def card_reader() -> CardReader:
    """It knows the cards' names in every language, whoever is typing."""
    return CardReader(
        *(
            {code: each.pgettext(TYPED_CARD, words) for code, words in ENGLISH.items()}
            for each in catalogues().values()
        )
    )
