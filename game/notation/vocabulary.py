"""The words that people type for cards, and what each of them means.

A `Vocabulary` maps each meaning to its words, which are separated by commas. A meaning
is a suit's letter, a card's code, a number, or one of the constants below. It may be
followed by a note: `PLURAL`, as in "PIR plural", or the only edition that uses those
words, as in "G classic".

The bot's translation catalogues give `ENGLISH` in the other languages.
"""

from game.cards import BY_ID, ZERO_FOURTEENS, Suit
from game.notation.spelling import ENGLISH_NUMBERS, NUMBERS, Vocabulary, words_of
from game.options import OPTIONS

FILLER = ""
"""The meaning of a word that can be skipped, such as "the"."""
AS = "as"
"""The meaning of a word that says how a card is declared: "tigress as pirate"."""
PLAYED = "played"
"""The meaning of what stands between a player's name and their card."""
SECOND = "second"
"""The meaning of a word for the Expansion Pack's second 7 or 8 of a suit."""
EITHER = "either"
"""The meaning of "0/14", the card that is played as either of those numbers."""
ZERO = "0"
FIFTEEN = "15"

PLURAL = "plural"
"""The note on a meaning whose words are plurals."""

SUITS = frozenset(Suit)

TIGRESS_BY_ROLE = {"PIR": "TIG:P", "ESC": "TIG:E"}
"""The code of the Tigress when she is played as a Pirate or as an Escape."""

LINKS = frozenset(
    words_of(
        "the of card der die das den Karte el la le l o de do da du del d "
        "carta carte kort"
    )
)
"""The fillers, in all languages, that can join two words for one card.

"Alyra the mermaid" is one card. "Alyra and mermaid" is two, so "and" is no link.
"""


def _words_for_optional_cards() -> Vocabulary:
    words: dict[str, str] = {}
    for option in OPTIONS:
        words.update(option.words)
    return words


ENGLISH: Vocabulary = {
    "G modern": "green, parrot, parrots",
    "G classic": "red, r",
    "Y": "yellow, chest, chests, treasure, treasure chest, treasure chests, gold",
    "P modern": (
        "purple, violet, map, maps, pirate map, pirate maps, "
        "treasure map, treasure maps"
    ),
    "P classic": "blue",
    "B": "black, trump, trumps, jolly roger, jolly rogers, pirate flag, black flag",
    "ESC": "escape, flag, white flag, surrender",
    "ESC plural": "escapes, flags, white flags",
    "PIR": "pirate",
    "PIR plural": "pirates",
    "PIR1": "Rosie, Rosie D'Laney, Rosie de Laney, Rosie Delaney",
    "PIR2": "Bendt, Bendt the Bandit, Bendt Bandit, Bahij, Bahij the Bandit",
    "PIR3": "Rascal, Rascal of Roatan, Rascal Roatan",
    "PIR4": "Juanita, Juanita Jade",
    "PIR5": "Harry, Harry the Giant, Harry Giant",
    "MER": "mermaid, siren",
    "MER plural": "mermaids, sirens",
    "SK": "skull king, king",
    "TIG modern": "tigress, tiger",
    **_words_for_optional_cards(),
    SECOND: "new, extra, second",
    ZERO: "zero",
    NUMBERS: ENGLISH_NUMBERS,
    AS: "as, played as",
    PLAYED: "played, plays, led, leads",
    FILLER: "and, then, a, an, the, of, card",
}

IN_EVERY_LANGUAGE: Vocabulary = {
    "PIR6": "Mary Thorne, Thorne, Mary",
    EITHER: "z",
    "PIR classic": "Badeye Joe, Betty Brave, Evil Emmy, Tortuga Jack",
    "MER": "Alyra, Sirena, Circé",
    "W15": "Wild Monkey, Monkey",
    FIFTEEN: "fifteen, femten, fünfzehn, fuenfzehn, quince, quinze",
    "TIG classic": "Scary Mary",
    AS: ":, =",
    PLAYED: ":, =, -",
    FILLER: "-",
}
"""The names and marks that are understood whatever the user's language is."""


def _codes_as_words() -> Vocabulary:
    """Return the vocabulary in which each code, such as `PIR` or `G`, means itself."""
    codes = [card.id for card in ZERO_FOURTEENS]  # Such as `GZ`, the green 0/14.
    for card in BY_ID.values():
        # The grammar reads `TIG:P` as three tokens, so it needs no entry. It reads `G7`
        # as two, so a number card needs only its suit.
        if ":" in card.id:
            continue
        if card.suit:
            codes.append(card.suit)
        else:
            codes += [card.kind, card.id]
    return {code: code for code in codes}


CODES = _codes_as_words()
