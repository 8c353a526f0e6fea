"""Telling one card that has two of its words, as in "mermaid Alyra", from two cards side by side."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from game.card_grammar import ROLES, TypedCard
from game.card_words import LINKS, Lexicon, is_printed_name, tokens_of
from game.cards import BY_ID
from game.spelling import words_of

# Between commas, each pair may well be one card: a "pirate king", or Loot called by what it plays as.
_OFTEN_ONE = (
    {"PIR", "SK"},
    {"PIR", "ESC"},
    {"PIR", "CON"},
    {"PIR", "LOOT"},
    {"ESC", "LOOT"},
)
_CODES_THAT_ARE_WORDS = ("LOOT", "CON")


class Count(Enum):
    ONE = auto()
    TWO = auto()
    UNCLEAR = auto()


class Pairs:
    """The neighbouring cards of one stretch of text."""

    def __init__(self, lexicon: Lexicon, text: str, alone: bool) -> None:
        """`alone` says that the text stands between commas, and so is probably one card."""
        self._lexicon = lexicon
        self._text = text
        self._alone = alone

    def one_card(self, cards: Sequence[TypedCard]) -> TypedCard | None:
        """Return the single card that all of these name together, if they clearly do."""
        if not (self._alone and cards):
            return None
        if any(
            self._count(first, second) is not Count.ONE
            for first, second in pairwise(cards)
        ):
            return None
        card = cards[0]
        for more in cards[1:]:
            joined = as_one(card, more)
            if joined is None:
                return None
            card = joined
        return card

    def doubtful_words(self, cards: Sequence[TypedCard]) -> str:
        """Return the words of the first two neighbours that may be one card, or else nothing."""
        for first, second in pairwise(cards):
            if self._count(first, second) is not Count.TWO:
                return self._text[first.start : second.end]
        return ""

    def _count(self, first: TypedCard, second: TypedCard) -> Count:
        """Return how many cards two neighbours are, if nothing else stands beside them."""
        if first.start == second.start or not self._are_linked(first, second):
            return Count.TWO
        if "TIG" in (first.code, second.code):
            return Count.ONE if self._alone and as_one(first, second) else Count.TWO
        if not (_is_a_word(first) and _is_a_word(second)):
            return self._count_beside_a_code(first, second)
        if first.code == second.code or ROLES.get(second.code) == first.code:
            return self._count_of_one_kind(first, second)
        if as_one(first, second):
            return Count.ONE
        if self._alone and (
            {first.code, second.code} in _OFTEN_ONE or _may_be_a_player(first, second)
        ):
            return Count.UNCLEAR
        return Count.TWO

    def _count_beside_a_code(self, first: TypedCard, second: TypedCard) -> Count:
        """Count two neighbours of which at least one is a code, a symbol or a number card."""
        if not self._alone:
            return Count.TWO
        if _is_a_word(first) and _may_be_a_player(first, second):
            return Count.UNCLEAR
        is_spelled = first.words[0].isalpha() and second.words[0].isalpha()
        has_a_word = _is_a_word(first) or _is_a_word(second)
        if is_spelled and has_a_word and as_one(first, second):
            return Count.UNCLEAR
        return Count.TWO

    def _count_of_one_kind(self, first: TypedCard, second: TypedCard) -> Count:
        """Count two neighbours whose words mean the same, such as "escape flag"."""
        if is_printed_name(first.words) and is_printed_name(second.words):
            return self._count_of_two_names(first, second)
        first_words = words_of(first.words)
        second_words = words_of(second.words)
        if first.code in ROLES.values():
            # Neither "tigress as pirate pirate" nor "tigress e flag" gives her role a second word.
            is_repeated = (
                first_words[-1] == second_words[-1] or len(first_words[-1]) == 1
            )
        else:
            is_repeated = first_words == second_words
        return Count.TWO if is_repeated else Count.ONE

    def _count_of_two_names(self, first: TypedCard, second: TypedCard) -> Count:
        """Count two printed names. Sirena is one Mermaid's name, and also the Spanish for any Mermaid."""
        if first.code != "MER":
            return Count.TWO
        are_everyday_words = [
            self._lexicon.is_own_word(card.words) for card in (first, second)
        ]
        if self._words_between(first, second):
            return Count.ONE
        if are_everyday_words.count(True) == 1:
            return Count.ONE
        return Count.UNCLEAR if self._alone else Count.TWO

    def _are_linked(self, first: TypedCard, second: TypedCard) -> bool:
        """Return whether at most an article stands between the two, and no "and" or player."""
        # The Portuguese "the" is "a", which in a list without commas sooner begins the next card.
        links = LINKS | {"a"} if self._alone else LINKS
        return not second.player and links.issuperset(
            self._words_between(first, second)
        )

    def _words_between(self, first: TypedCard, second: TypedCard) -> list[str]:
        between = self._text[first.end : second.start]
        if between == "-":
            return []
        return [token.text for token in tokens_of(between) if not token.is_symbol]


def as_one(first: TypedCard, second: TypedCard) -> TypedCard | None:
    """Return one card, if either only says again what the other is, or how the Tigress is played."""
    code = _joint_code(first.code, second.code) or _joint_code(second.code, first.code)
    if code is None:
        return None
    edition = first.edition or second.edition
    player = first.player or second.player
    return first._replace(code=code, edition=edition, player=player)


def _joint_code(code: str, more: str) -> str | None:
    if code == "TIG" and more in ROLES:
        return ROLES[more]
    if more == code or ROLES.get(more) == code:
        return code
    if code in BY_ID and BY_ID[code].kind == more:
        return code
    return None


def _may_be_a_player(first: TypedCard, second: TypedCard) -> bool:
    """Return whether a Pirate's name may be that of whoever played the next card, as in "Harry green 7"."""
    is_named_pirate = first.code.startswith("PIR") and first.code != "PIR"
    return is_named_pirate and not (
        second.code.startswith("PIR") and _is_a_word(second)
    )


def _is_a_word(card: TypedCard) -> bool:
    """Return whether it is a special card in words, and no code or symbol."""
    if not card.words[0].isalpha() or (card.code in BY_ID and BY_ID[card.code].suit):
        return False
    if card.code in _CODES_THAT_ARE_WORDS:
        return card.words != card.code
    return card.words.upper() != card.code
