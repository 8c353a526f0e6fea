"""Telling two words for one card, as in "mermaid Alyra", from two cards in a row.

The grammar reads "mermaid Alyra" as two cards. This module looks at each such pair of
neighbours in a passage, which is a stretch of text without commas or brackets.

A typed card has the `words` that were typed, and the `code` that they mean. `PIR` is
any Pirate and `PIR5` is Harry. `TIG` is the Tigress, and `TIG:P` and `TIG:E` are the
Tigress in her role as a Pirate or an Escape. `ESC`, `MER` and `SK` are an Escape, a
Mermaid and the Skull King.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from game.cards import BY_ID
from game.notation.lexicon import Lexicon, is_printed_name
from game.notation.spelling import words_of
from game.notation.tokens import tokens_of
from game.notation.typed_card import TypedCard
from game.notation.vocabulary import LINKS, TIGRESS_BY_ROLE

# Where one card is expected, each of these pairs may well be one card. People say
# "pirate king" for the Skull King, and call Loot an Escape because it plays as one.
_OFTEN_ONE_CARD = (
    {"PIR", "SK"},
    {"PIR", "ESC"},
    {"PIR", "CON"},
    {"PIR", "LOOT"},
    {"ESC", "LOOT"},
)
_CODES_THAT_ARE_WORDS = ("LOOT", "CON")


class CardCount(Enum):
    """How many cards were meant by two that the grammar has read side by side."""

    ONE = auto()
    TWO = auto()
    UNCLEAR = auto()


class Neighbours:
    """Judges the cards that stand side by side in one passage."""

    def __init__(self, lexicon: Lexicon, text: str, expect_one: bool) -> None:
        """`expect_one` says that the text is probably one card, as between commas."""
        self._lexicon = lexicon
        self._text = text
        self._expect_one = expect_one

    def single_card(self, cards: Sequence[TypedCard]) -> TypedCard | None:
        """Return the one card that all of these name together, if they clearly do."""
        if not self._expect_one or not cards:
            return None
        for first, second in pairwise(cards):
            if self._count(first, second) is not CardCount.ONE:
                return None

        card = cards[0]
        for next_card in cards[1:]:
            joined_card = as_one_card(card, next_card)
            if joined_card is None:
                return None
            card = joined_card
        return card

    def doubtful_words(self, cards: Sequence[TypedCard]) -> str:
        """Return the typed words of the first pair that may be one card, or else ""."""
        for first, second in pairwise(cards):
            if self._count(first, second) is not CardCount.TWO:
                return self._text[first.start : second.end]
        return ""

    def _count(self, first: TypedCard, second: TypedCard) -> CardCount:
        """Return how many cards a pair of neighbours is, looking at that pair alone."""
        # "2 pirates" gives two cards that both start at the same place in the text.
        are_copies = first.start == second.start
        if are_copies or not self._are_linked(first, second):
            return CardCount.TWO

        can_be_one = as_one_card(first, second) is not None
        # Beside a Tigress without a role, as in "tigress pirate", the other word may be
        # her role or another card.
        if "TIG" in (first.code, second.code):
            if self._expect_one and can_be_one:
                return CardCount.ONE
            return CardCount.TWO
        if not _is_named_in_words(first) or not _is_named_in_words(second):
            return self._count_beside_a_code(first, second)
        if _means_the_same(first.code, second.code):
            return self._count_synonyms(first, second)
        # One word says more exactly what the other is, as in "pirate Harry".
        if can_be_one:
            return CardCount.ONE

        is_often_one = {first.code, second.code} in _OFTEN_ONE_CARD
        if self._expect_one and (is_often_one or _may_be_a_player(first, second)):
            return CardCount.UNCLEAR
        return CardCount.TWO

    def _count_beside_a_code(self, first: TypedCard, second: TypedCard) -> CardCount:
        """Count two neighbours of which one is a code, an emoji or a number card."""
        if not self._expect_one:
            return CardCount.TWO
        if _is_named_in_words(first) and _may_be_a_player(first, second):
            return CardCount.UNCLEAR

        # "ESC flag" may be a code with its explanation.
        both_start_with_letters = first.words[0].isalpha() and second.words[0].isalpha()
        one_is_a_word = _is_named_in_words(first) or _is_named_in_words(second)
        can_be_one = as_one_card(first, second) is not None
        if both_start_with_letters and one_is_a_word and can_be_one:
            return CardCount.UNCLEAR
        return CardCount.TWO

    def _count_synonyms(self, first: TypedCard, second: TypedCard) -> CardCount:
        """Count two neighbours whose words mean the same.

        Different words, as in "escape flag", are one card. A repeated word is two.
        """
        if is_printed_name(first.words) and is_printed_name(second.words):
            return self._count_printed_names(first, second)

        first_words = words_of(first.words)
        second_words = words_of(second.words)
        is_a_tigress_with_a_role = first.code in TIGRESS_BY_ROLE.values()
        if not is_a_tigress_with_a_role:
            return CardCount.TWO if first_words == second_words else CardCount.ONE

        role = first_words[-1]
        # "Tigress as pirate pirate" repeats the word for her role.
        if role == second_words[-1]:
            return CardCount.TWO
        # In "tigress e flag", her role is a code's letter, and "flag" is the next card.
        if len(role) == 1:
            return CardCount.TWO
        return CardCount.ONE

    def _count_printed_names(self, first: TypedCard, second: TypedCard) -> CardCount:
        """Count two names that are printed on cards, such as Alyra or Badeye Joe.

        They are usually two cards. The exception is Sirena, which is one Mermaid's name
        and also the Spanish word for any Mermaid.
        """
        if first.code != "MER":
            return CardCount.TWO
        # An article joins them, as in "Alyra la sirena".
        if self._words_between(first, second):
            return CardCount.ONE

        # To someone who reads Spanish, "sirena Alyra" is a plain word and then a name.
        # The lexicon's "own" words are those of the user's language.
        first_is_a_plain_word = self._lexicon.is_own_word(first.words)
        second_is_a_plain_word = self._lexicon.is_own_word(second.words)
        if first_is_a_plain_word != second_is_a_plain_word:
            return CardCount.ONE
        return CardCount.UNCLEAR if self._expect_one else CardCount.TWO

    def _are_linked(self, first: TypedCard, second: TypedCard) -> bool:
        """Return whether nothing but words such as "the" stands between the two."""
        # A player's name before the second card, as in "Ben: pirate", sets it apart.
        if second.player:
            return False
        # "A" is the Portuguese for "the". In a list without commas, it is more likely
        # the English word that begins the next card.
        links = LINKS | {"a"} if self._expect_one else LINKS
        return links.issuperset(self._words_between(first, second))

    def _words_between(self, first: TypedCard, second: TypedCard) -> list[str]:
        between = self._text[first.end : second.start]
        # A hyphen, as in "mermaid-Sirena", is no word.
        if between == "-":
            return []
        return [token.text for token in tokens_of(between) if not token.is_symbol]


def as_one_card(first: TypedCard, second: TypedCard) -> TypedCard | None:
    """Return the two as one card, or None if they must be two.

    They can be one if both mean the same card, if one is the other's kind ("pirate
    Harry"), or if one is the Tigress and the other is her role.
    """
    code = _joint_code(first.code, second.code) or _joint_code(second.code, first.code)
    if code is None:
        return None
    return first._replace(
        code=code,
        edition=first.edition or second.edition,
        player=first.player or second.player,
    )


def _joint_code(code: str, description: str) -> str | None:
    """Return the code of the one card that both name, or None if there is none.

    `description` is a second code, which may give the role or the kind of `code`.
    """
    # `TIG` with `PIR` is `TIG:P`.
    if code == "TIG" and description in TIGRESS_BY_ROLE:
        return TIGRESS_BY_ROLE[description]
    if _means_the_same(code, description):
        return code
    # `PIR5` is of the kind `PIR`.
    if code in BY_ID and BY_ID[code].kind == description:
        return code
    return None


def _means_the_same(code: str, description: str) -> bool:
    """Return whether a second code adds nothing, as `PIR` after `PIR` or `TIG:P`."""
    if code == description:
        return True
    return code == TIGRESS_BY_ROLE.get(description)


def _may_be_a_player(first: TypedCard, second: TypedCard) -> bool:
    """Return whether `first` may be a player's name, as in "Harry green 7".

    It may if it names one Pirate, unless `second` is a word for a Pirate too.
    """
    is_a_named_pirate = first.code.startswith("PIR") and first.code != "PIR"
    precedes_a_pirate = second.code.startswith("PIR") and _is_named_in_words(second)
    return is_a_named_pirate and not precedes_a_pirate


def _is_named_in_words(card: TypedCard) -> bool:
    """Return whether this is a special card, typed as words and not as a code."""
    is_a_number_card = card.code in BY_ID and BY_ID[card.code].suit is not None
    starts_with_a_letter = card.words[0].isalpha()
    if is_a_number_card or not starts_with_a_letter:
        return False
    # "Loot" is a word, and only "LOOT" in capitals is taken for a code.
    if card.code in _CODES_THAT_ARE_WORDS:
        return card.words != card.code
    return card.words.upper() != card.code
