"""The words and symbols that people type for cards, and cutting a text into them."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cards import BY_ID, ZERO_FOURTEENS, Suit
from game.options import OPTIONS
from game.spelling import (
    ENGLISH_NUMBERS,
    NUMBERS,
    Vocabulary,
    entries,
    folded,
    words_of,
)

FILLER, AS, PLAYED, PLURAL = "", "as", "played", "plural"
SECOND, EITHER, ZERO = "second", "either", "0"
FIFTEEN = "15"
SUITS = frozenset(Suit)
LINKS = frozenset(
    words_of(
        "the of card der die das den Karte el la le l o de do da du del d carta carte kort"
    )
)
"""The fillers that can join two words for one card, as in "Alyra the mermaid". An "and" cannot."""

# A meaning is a suit's letter or a card's code. After a space comes the one edition that uses those words.
ENGLISH: Vocabulary = {
    "G modern": "green, parrot, parrots",
    "G classic": "red, r",
    "Y": "yellow, chest, chests, treasure, treasure chest, treasure chests, gold",
    "P modern": "purple, violet, map, maps, pirate map, pirate maps, treasure map, treasure maps",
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
    **{code: words for option in OPTIONS for code, words in option.words.items()},
    SECOND: "new, extra, second",
    ZERO: "zero",
    NUMBERS: ENGLISH_NUMBERS,
    AS: "as, played as",
    PLAYED: "played, plays, led, leads",
    FILLER: "and, then, a, an, the, of, card",
}
# The same in every language.
_NAMES: Vocabulary = {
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
_CODES: Vocabulary = {card.id: card.id for card in ZERO_FOURTEENS} | {
    code: code
    for card in BY_ID.values()
    if ":" not in card.id
    for code in ((card.suit,) if card.suit else (card.kind, card.id))
}
LONGEST_PHRASE = 5
_LIKENESS = 0.7
# Letters, digits, or a sign with what is joined to it.
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s](?:[\ufe0f🏻-🏿]|\u200d.)*")


class Token(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def is_symbol(self) -> bool:
        return unicodedata.category(self.text[0]) == "So"


class Meaning(NamedTuple):
    code: str
    note: str = ""
    """An edition, or `PLURAL`."""


def tokens_of(text: str) -> list[Token]:
    """An emoji is known by its first character, so that its skin tone or gender does not matter."""
    tokens = []
    for match in _TOKEN.finditer(text):
        found, alone = (
            match[0],
            not text[max(match.start() - 1, 0) : match.end() + 1].strip("-–— "),
        )
        if found == "×":
            tokens.append(Token("x", *match.span()))
        elif found.isalnum() or found in ":=":
            tokens.append(Token(folded(found), *match.span()))
        elif found in "-–—" and alone:
            tokens.append(Token("-", *match.span()))
        elif unicodedata.category(found[0]) == "So":
            tokens.append(Token(found[0], *match.span()))
    return tokens


class Lexicon:
    def __init__(self, vocabularies: Sequence[Vocabulary]) -> None:
        """The first is the reader's own language. English is always known."""
        self._meanings: defaultdict[str, list[Meaning]] = defaultdict(list)
        for vocabulary in (_CODES, _NAMES, ENGLISH, *vocabularies):
            # "En pirat" is a Pirate in Norwegian, and the Tigress as one in French. The earlier has it.
            fillers = {
                key for key, known in self._meanings.items() if Meaning(FILLER) in known
            }
            for phrase, meaning in entries(vocabulary):
                if (key := _key(tokens_of(phrase))) not in fillers or meaning != AS:
                    self._meanings[key].append(Meaning(*meaning.split(" ")))
        self._meanings["014"].append(
            Meaning(EITHER)
        )  # "0/14": a vocabulary's slash means "or".
        self._own = vocabularies[0] if vocabularies else ENGLISH
        self._own_keys = {
            _key(tokens_of(phrase)) for phrase, _meaning in entries(self._own)
        }

    def is_own_word(self, words: str) -> bool:
        """Return whether the words are in the vocabulary of the reader's own language."""
        return _key(tokens_of(words)) in self._own_keys

    def phrases(
        self, tokens: Sequence[Token], start: int
    ) -> Iterator[tuple[Meaning, int]]:
        """Those that begin at that token, and where each ends. The longest come first."""
        for end in range(min(start + LONGEST_PHRASE, len(tokens)), start, -1):
            if end > start + 1 and _is_a_letter_apart(*tokens[end - 2 : end]):
                continue
            key = _key(tokens[start:end])
            if end == start + 1 and key.isdecimal() and len(key) <= 2:
                yield Meaning(str(int(key))), end
            yield from ((meaning, end) for meaning in self._meanings.get(key, ()))

    def nearest(self, tokens: Sequence[Token]) -> str:
        """The card that was probably meant, in the reader's language. The number is never a guess."""
        numbers = [token.text for token in tokens if token.text.isdecimal()]
        if numbers and (
            len(numbers) > 1 or len(numbers[0]) > 2 or not 1 <= int(numbers[0]) <= 14
        ):
            return ""
        usual = {
            meaning: listed.partition(",")[0] for meaning, listed in self._own.items()
        }
        offers = [
            *(
                (phrase, meaning, usual.get(meaning, phrase))
                for phrase, meaning in entries(ENGLISH)
            ),
            *(
                (phrase, meaning, phrase)
                for each in (_NAMES, self._own)
                for phrase, meaning in entries(each)
            ),
        ]
        fitting = {
            _key(tokens_of(phrase)): shown
            for phrase, meaning, shown in offers
            if (code := meaning.partition(" ")[0]).isupper()
            and (code in SUITS) == bool(numbers)
            if not meaning.endswith(PLURAL)
        }
        typed = _key([token for token in tokens if not token.text.isdecimal()])
        alike = difflib.get_close_matches(typed, fitting, 1, _LIKENESS)
        return " ".join([fitting[alike[0]], *numbers]) if alike else ""


def is_printed_name(words: str) -> bool:
    """Return whether the words are the name on one Mermaid, or on one Pirate of the classic edition."""
    names = f"{_NAMES['MER']}, {_NAMES['PIR classic']}".split(",")
    return _key(tokens_of(words)) in {_key(tokens_of(name)) for name in names}


def _is_a_letter_apart(before: Token, token: Token) -> bool:
    """As in "tigress e", which is not the French "tigresse". An "s" may be that of "Jones's"."""
    return (
        len(token.text) == 1 < len(before.text)
        and token.text.isalpha()
        and token.text != "s"
    )


def _key(tokens: Sequence[Token]) -> str:
    """Without spaces: "skullking" is "skull king"."""
    return "".join(token.text for token in tokens)
