"""How each suit and special card looks. Every suit has a shape as well as a colour."""

from typing import NamedTuple

from game.cards import MARY, MERMAIDS, PIRATES, Card, Kind, Suit
from presentation.i18n import N_

DARK = "#1b1b22"
CREAM = "#fbf4e2"
_WHITE = "#ffffff"


class Face(NamedTuple):
    """The look of one suit, or of one special card."""

    name: str
    symbol: str
    """The Unicode emoji to use if the bot's custom emoji is not available."""
    emblem: str
    """The name of the drawing in `art/emblems`."""
    ink: str
    """The colour of the emblem and the text."""
    paper: str = CREAM
    """The background colour. Only special cards are on cream.

    The suits' colours differ in lightness as well as in hue, for the colour-blind.
    """


# The key is a suit, a kind of card, or the id of a card that has a face of its own.
FACES: dict[str, Face] = {
    Suit.GREEN: Face(N_("green"), "🦜", "parrot", _WHITE, "#24964a"),
    Suit.YELLOW: Face(N_("yellow"), "💰", "bag", DARK, "#f7c531"),
    Suit.PURPLE: Face(N_("purple"), "🗺️", "map", _WHITE, "#6a32b0"),
    Suit.BLACK: Face(N_("black"), "☠️", "jolly-roger", _WHITE, "#121217"),
    Kind.ESCAPE: Face(N_("Escape"), "🏳️", "escape", "#56707f"),
    Kind.LOOT: Face(N_("Loot"), "💎", "loot", "#9a6a00"),
    Kind.MERMAID: Face(N_("Mermaid"), "🧜‍♀️", "mermaid", "#00808c"),
    Kind.PIRATE: Face(N_("Pirate"), "⚔️", "pirate", "#b3202a"),
    Kind.TIGRESS: Face(N_("Tigress"), "🐯", "tigress", "#cf5a00"),
    Kind.SKULL_KING: Face(N_("Skull King"), "💀", "skull-king", DARK),
    Kind.KRAKEN: Face(N_("Kraken"), "🐙", "kraken", "#8a1f6b"),
    Kind.WHALE: Face(N_("White Whale"), "🐳", "whale", "#24588f"),
    MARY.id: Face(N_("Mary Thorne"), "⚔️", "mary", "#b3202a"),
    Kind.WILD: Face(N_("Wild 15"), "🐒", "wild", "#2b7a1f"),
    Kind.CON: Face(N_("First Mate Con"), "🧭", "con", "#6e1420"),
    Kind.STINGRAY: Face(N_("Stingray"), "🐟", "stingray", "#4b3fb5"),
    Kind.LOCKER: Face(N_("Locker"), "⚰️", "locker", "#16514a"),
    Kind.PLANK: Face(N_("Plank"), "🪵", "plank", "#7a4a1e"),
    Kind.VOLLEY: Face(N_("Volley"), "🧨", "volley", "#45454f"),
}

# These are the faces that differ in the classic edition.
CLASSIC_FACES: dict[str, Face] = {
    Suit.GREEN: Face(N_("red"), "🔥", "flame", _WHITE, "#e5453c"),
    Suit.PURPLE: Face(N_("blue"), "⚓", "anchor", _WHITE, "#1c4fb8"),
    Kind.TIGRESS: Face(N_("Scary Mary"), "🗡️", "scary-mary", "#cf5a00"),
}

# Only Bendt is marked for translation: the French edition of the game renames him.
_NAMES_IN_DECK_ORDER = ("Rosie", N_("Bendt"), "Rascal", "Juanita", "Harry")
PIRATE_NAMES = dict(zip(PIRATES, _NAMES_IN_DECK_ORDER, strict=True))
PIRATE_NAMES[MARY] = "Mary"  # She is Mary Thorne, the Expansion Pack's sixth Pirate.

# These cards share a face with the others of their kind, but not a portrait.
_OWN_PORTRAITS = {
    **{pirate: name.lower() for pirate, name in PIRATE_NAMES.items()},
    MERMAIDS[0]: "mermaid-pearl",
    MERMAIDS[1]: "mermaid-trident",
}


def face_of(classic: bool, card: Card) -> Face:
    """Return a card's face in the classic or the modern edition."""
    key = _face_key(card)
    if classic and key in CLASSIC_FACES:
        return CLASSIC_FACES[key]
    return FACES[key]


def portrait_of(classic: bool, card: Card) -> str:
    """Return the name of a card's drawing in `art/portraits`."""
    if card in _OWN_PORTRAITS:
        return _OWN_PORTRAITS[card]
    if card.kind is Kind.WILD:
        # A declared Wild 15 has the face of its suit, but it keeps its monkey.
        return FACES[Kind.WILD].emblem
    return face_of(classic, card).emblem


def _face_key(card: Card) -> str:
    if card.suit:
        return card.suit
    if card.id in FACES:
        return card.id
    return card.kind
