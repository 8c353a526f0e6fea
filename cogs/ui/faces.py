"""How each card looks, by its code. Every suit has a shape as well as a colour."""

from typing import NamedTuple

from cogs.i18n import N_
from game.cards import MARY, PIRATES, Card, Kind, Suit

DARK, CREAM, _WHITE = "#1b1b22", "#fbf4e2", "#ffffff"


class Face(NamedTuple):
    name: str
    symbol: str
    emblem: str
    """Its drawing, in `art`."""
    ink: str
    paper: str = CREAM
    """Only special cards are on cream. The suits differ in lightness as well as hue."""


FACES: dict[str, Face] = {
    Suit.GREEN: Face(N_("green"), "🦜", "parrot", _WHITE, "#24964a"),
    Suit.YELLOW: Face(N_("yellow"), "💰", "bag", DARK, "#f7c531"),
    Suit.PURPLE: Face(N_("purple"), "🗺️", "map", _WHITE, "#6a32b0"),
    Suit.BLACK: Face(N_("black"), "🏴‍☠️", "jolly-roger", _WHITE, "#121217"),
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
CLASSIC_FACES: dict[str, Face] = {
    Suit.GREEN: Face(N_("red"), "🔥", "flame", _WHITE, "#e5453c"),
    Suit.PURPLE: Face(N_("blue"), "⚓", "anchor", _WHITE, "#1c4fb8"),
    Kind.TIGRESS: Face(N_("Scary Mary"), "🗡️", "scary-mary", "#cf5a00"),
}
# The French edition has another name for one of them.
PIRATE_NAMES = dict(
    zip(
        (*PIRATES, MARY),
        ("Rosie", N_("Bendt"), "Rascal", "Juanita", "Harry", "Mary"),
        strict=True,
    )
)


def face_of(classic: bool, card: Card) -> Face:
    code = card.suit or (card.id if card.id in FACES else card.kind)
    return (CLASSIC_FACES if classic and code in CLASSIC_FACES else FACES)[code]
