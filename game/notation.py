"""Reading cards from text: codes (`G7`, `PIR`), ids (`PIR3`) and words ("green 7", "Skull King")."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import Enum, auto

from game.cards import BY_ID, ESCAPES, LOOT, MERMAIDS, PIRATES, Card, Suit, as_held
from game.options import OPTIONS
from game.rules import Rules

Vocabulary = Mapping[str, str]
"""For each suit letter or card code, the words for it, separated by commas. No code is for filler words."""

ENGLISH: Vocabulary = {
    "G": "green, parrot, red",
    "Y": "yellow, chest, treasure",
    "P": "purple, map, blue",
    "B": "black, trump, jolly roger",
    "ESC": "escape, flag, white flag",
    "PIR": "pirate",
    "PIR1": "rosie",
    "PIR2": "bendt",
    "PIR3": "rascal",
    "PIR4": "juanita",
    "PIR5": "harry",
    "MER": "mermaid",
    "SK": "skull king, king",
    "TIG": "tigress, scary mary",
    "TIG:P": "tigress as pirate, tigress as a pirate, scary mary as pirate",
    "TIG:E": "tigress as escape, tigress as an escape, scary mary as escape",
    **{code: words for option in OPTIONS for code, words in option.words.items()},
    "": "and, then",
}

_COPIES = {copies[0].kind.value: copies for copies in (ESCAPES, LOOT, MERMAIDS, PIRATES)}
_LONGEST_NAME = 5


class Misreading(Enum):
    UNKNOWN = auto()
    NOT_IN_DECK = auto()
    TOO_MANY = auto()


class BadCard(ValueError):
    def __init__(self, text: str, problem: Misreading, nearest: str = "") -> None:
        super().__init__(f"{text!r}: {problem.name}")
        self.text = text
        self.problem = problem
        self.nearest = nearest


class CardReader:
    """Splits what somebody typed into card codes, with or without commas between the cards."""

    def __init__(self, *vocabularies: Vocabulary) -> None:
        self._names: dict[str, str] = {}
        """A name as it would be suggested, and its code."""
        for vocabulary in ({code: code for code in (*BY_ID, *_COPIES, *Suit)}, ENGLISH, *vocabularies):
            for code, words in vocabulary.items():
                for word in map(str.strip, words.split(",")):
                    if code == "TIG":
                        self._names.setdefault(f"{word} p", "TIG:P")
                        self._names.setdefault(f"{word} e", "TIG:E")
                    if code not in list(Suit):
                        self._names.setdefault(word, code)
                        continue
                    for rank in range(1, 15):
                        self._names.setdefault(f"{word} {rank}", f"{code}{rank}")
                        self._names.setdefault(f"{rank} {word}", f"{code}{rank}")
        self._by_key = {"".join(_tokens(name)): name for name in reversed(self._names)}

    def codes(self, text: str) -> list[str]:
        # "Tigress (Pirate)" and "tigress: pirate" are one card, but "tigress pirate" is two.
        text = re.sub(r"[(:]\s*(\w{3,})", self._as_role, text)
        return [code for part in re.split(r"[,;\n\t/|]", text) for code in self._read(_tokens(part)) if code]

    def _as_role(self, word: re.Match[str]) -> str:
        code = self._names.get(self._by_key.get("".join(_tokens(word[1])), ""))
        return {"PIR": " p", "ESC": " e"}.get(code or "", word[0])

    def _read(self, tokens: list[str]) -> list[str]:
        """The reading that uses up every word, preferring long names."""
        readings: dict[int, list[str]] = {len(tokens): []}
        for start in reversed(range(len(tokens))):
            for end in reversed(self._ends(tokens, start)):
                if end in readings:
                    readings[start] = [self._names[self._by_key["".join(tokens[start:end])]], *readings[end]]
                    break
        if 0 in readings:
            return readings[0]
        start = 0
        while ends := self._ends(tokens, start):
            start = ends[-1]
        end = min(end for end in readings if end > start)
        text = " ".join(tokens[start:end])
        # A guess may mend the spelling, but never the number.
        alike = [
            key for key, name in self._by_key.items() if self._names[name] and _digits(key) == _digits(text)
        ]
        nearest = difflib.get_close_matches("".join(tokens[start:end]), alike, 1, 0.6)
        raise BadCard(text, Misreading.UNKNOWN, self._by_key[nearest[0]] if nearest else "")

    def _ends(self, tokens: list[str], start: int) -> list[int]:
        ends = range(start + 1, min(start + _LONGEST_NAME, len(tokens)) + 1)
        # "g1 2 black" is not the green 12.
        ends_in_name = [end for end in ends if not re.search(r"\d \d", " ".join(tokens[start:end]))]
        return [end for end in ends_in_name if "".join(tokens[start:end]) in self._by_key]


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def _tokens(text: str) -> list[str]:
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return [word for word in re.findall(r"[^\W_]+", plain.casefold()) if word not in ("the", "of")]


def candidates(code: str) -> tuple[Card, ...]:
    """The cards that a code or id can stand for: `PIR` is any of five."""
    known = code.strip().upper()
    if known in BY_ID:
        return (BY_ID[known],)
    if known in _COPIES:
        return _COPIES[known]
    raise BadCard(code, Misreading.UNKNOWN)


def read_cards(codes: Iterable[str], rules: Rules) -> tuple[Card, ...]:
    """Distinct cards of one deck. A bare code gets a copy that no id among the others names."""
    options = [(code, candidates(code)) for code in codes]
    chosen: dict[int, Card] = {}
    for index in sorted(range(len(options)), key=lambda index: len(options[index][1])):
        code, cards = options[index]
        if as_held(cards[0]) not in rules.deck:
            raise BadCard(code, Misreading.NOT_IN_DECK)
        taken = [as_held(card) for card in chosen.values()]
        free = [card for card in cards if as_held(card) not in taken]
        if not free:
            raise BadCard(code, Misreading.TOO_MANY)
        chosen[index] = free[0]
    return tuple(chosen[index] for index in range(len(options)))
