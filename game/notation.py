"""Reading cards from text: codes (`G7`, `PIR`), ids (`PIR3`) and words ("green 7", "Skull King")."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from game.card_grammar import Passage, TypedCard
from game.card_pairs import Pairs, as_one
from game.card_words import Lexicon
from game.cards import (
    BY_ID,
    ESCAPES,
    LOOT,
    MARY,
    MERMAIDS,
    PIRATES,
    Card,
    as_held,
    as_playable,
)
from game.rules import Edition, Rules
from game.spelling import Vocabulary

_COPIES = {
    copies[0].kind.value: copies
    for copies in (ESCAPES, LOOT, MERMAIDS, (*PIRATES, MARY))
}
_SEPARATOR = re.compile(
    r"[,;\n\t|、]|(?<!0)/|(?<=\d0)/|/(?!14)"
)  # A slash, but not that of "0/14".
_POINTS = {"7": re.compile(r"[-−–]\s*\d*"), "8": re.compile(r"\+\s*\d*")}
_BARE_POINTS = re.compile(r"(?:(?<=\b7)(?:[-−–]|\s*[-−–]5)|(?<=\b8)(?:\+|\s*\+5))\s*$")
_LIST_NUMBER = re.compile(r"(?<![^\s,;])\d[.)]\s")
_ASIDE = re.compile(r"\(([^()]*)\)")


class Misreading(Enum):
    UNKNOWN = auto()
    NOT_IN_DECK = auto()
    TOO_MANY = auto()
    NOT_CLASSIC = auto()
    TWO_EDITIONS = auto()
    ONE_OR_TWO = auto()
    HAS_A_TWIN = auto()
    """Too many, but the deck has another card of that suit and number."""


class BadCard(ValueError):
    def __init__(
        self, text: str, problem: Misreading, nearest: str = "", other: str = ""
    ) -> None:
        super().__init__(f"{text!r}: {problem.name}")
        self.text = text
        self.problem = problem
        self.nearest = nearest
        self.other = other
        """The words that it cannot go with."""


class CardReader:
    """Splits what somebody typed into cards, with or without commas between them."""

    def __init__(self, *vocabularies: Vocabulary) -> None:
        """Typos are answered in the first of them."""
        self._lexicon = Lexicon(vocabularies)

    def codes(self, text: str) -> list[str]:
        return [card.code for card in self.read(text)]

    def read(self, text: str, expect_one: bool = False) -> list[TypedCard]:
        text = unicodedata.normalize("NFKC", text)
        if re.match(r"\s*1[.)]\s", text):
            text = _LIST_NUMBER.sub(",", text)
        parts = [part for part in _SEPARATOR.split(text) if part.strip()]
        return [
            card
            for part in parts
            for card in self._read_part(part, expect_one or len(parts) > 1)
        ]

    def _read_part(self, text: str, alone: bool) -> list[TypedCard]:
        """`alone`: it stands between commas, and so is probably one card."""
        cards: list[TypedCard] = []
        for index, piece in enumerate(_ASIDE.split(_BARE_POINTS.sub(r"(\g<0>)", text))):
            if index % 2 and cards:
                cards[-1] = self._with_aside(cards[-1], piece.strip())
            else:
                cards += self._read_passage(piece, alone)
        return cards

    def _read_passage(self, text: str, alone: bool) -> list[TypedCard]:
        cards = self._cards_in(text, alone)
        pairs = Pairs(self._lexicon, text, alone)
        if card := pairs.one_card(cards):
            return [card]
        if words := pairs.doubtful_words(cards):
            raise BadCard(words, Misreading.ONE_OR_TWO)
        return cards

    def _cards_in(self, text: str, alone: bool) -> list[TypedCard]:
        """Read the text with one word for each suit, and failing that, with two."""
        passage = Passage(self._lexicon, text, alone)
        cards = passage.cards
        if cards is not None and not (alone and len(cards) > 1):
            return cards
        with_suits_twice = Passage(self._lexicon, text, alone, suits_twice=True).cards
        if cards is not None:
            # In German, "gelb 7 Truhe" is a yellow 7, with or without the Locker.
            if with_suits_twice and len(with_suits_twice) == 1:
                raise BadCard(text.strip(), Misreading.ONE_OR_TWO)
            return cards
        if with_suits_twice is not None:
            return with_suits_twice
        unknown = passage.unknown()
        words = text[unknown[0].start : unknown[-1].end]
        raise BadCard(words, Misreading.UNKNOWN, self._lexicon.nearest(unknown))

    def _with_aside(self, card: TypedCard, aside: str) -> TypedCard:
        """What stands in brackets after a card says more about it, or else who played it."""
        if f"{card.code}X" in BY_ID and _POINTS[card.code[1:]].fullmatch(aside):
            return card._replace(code=f"{card.code}X")
        if (
            aside in ("0", "0/14")
            and (either := f"{card.code[0]}Z:{card.code[1:]}") in BY_ID
        ):
            return card._replace(code=either)
        if (declared := f"{card.code}:{aside.upper()}") in BY_ID:
            return card._replace(code=declared)
        try:
            (same,) = self._read_passage(aside, alone=True)
        except ValueError:
            return card._replace(player=aside)
        return as_one(card, same) or card._replace(player=aside)


def edition_of(cards: Sequence[TypedCard]) -> Edition | None:
    """The one that their names belong to, if they say. Names from both are refused."""
    named = {card.edition: card.words for card in reversed(cards) if card.edition}
    # The code G is red in classic, but whoever writes "r7" means green by "g9".
    if any(re.fullmatch(r"[rR]\s*\d+", card.words) for card in cards):
        for card in (
            card for card in cards if re.fullmatch(r"[gGpP]\s*\d+", card.words)
        ):
            named.setdefault(Edition.MODERN, card.words)
    if len(named) > 1:
        raise BadCard(
            named[Edition.CLASSIC], Misreading.TWO_EDITIONS, other=named[Edition.MODERN]
        )
    return next(iter(named), None)


def candidates(code: str) -> tuple[Card, ...]:
    """The cards that a code or id can stand for: `PIR` is any Pirate."""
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
        free = [
            card
            for card in cards
            if as_held(card) in rules.deck and as_held(card) not in taken
        ]
        if not free:
            raise BadCard(
                code,
                Misreading.HAS_A_TWIN
                if _has_a_twin(cards[0], rules)
                else Misreading.TOO_MANY,
            )
        chosen[index] = free[0]
    return tuple(chosen[index] for index in range(len(options)))


def _has_a_twin(card: Card, rules: Rules) -> bool:
    alike = (
        each
        for each in as_playable(rules.deck)
        if (each.suit, each.rank) == (card.suit, card.rank)
    )
    return card.suit is not None and any(each is not card for each in alike)
