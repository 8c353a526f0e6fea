"""Reading what somebody typed as a list of cards, with or without commas."""

import re
import unicodedata

from game.cards import BY_ID
from game.notation.errors import BadCard, Misreading
from game.notation.lexicon import Lexicon
from game.notation.neighbours import Neighbours, as_one_card
from game.notation.passage import Passage
from game.notation.spelling import Vocabulary
from game.notation.typed_card import TypedCard

_SEPARATOR = re.compile(
    r"""
    [,;\n\t|、]
    # The rest matches any slash but the one in the card name "0/14".
    | (?<!0)/     # It follows no 0,
    | (?<=\d0)/   # or follows a number such as 10,
    | /(?!14)     # or comes before no 14.
    """,
    re.VERBOSE,
)

# A numbered list looks like "1. green 7 2. pirate".
_START_OF_A_NUMBERED_LIST = re.compile(r"\s*1[.)]\s")
# This is a "2. " or "2) " at the start, or after a space, comma or semicolon.
_LIST_NUMBER = re.compile(r"(?<![^\s,;])\d[.)]\s")

_IN_BRACKETS = re.compile(r"\(([^()]*)\)")

# The Expansion Pack's second 7 costs points and its second 8 earns them. People tell
# them from the ordinary ones by that: "green 7 (-5)", or "green 8+" without brackets.
_POINTS_BY_NUMBER = {"7": re.compile(r"[-−–]\s*\d*"), "8": re.compile(r"\+\s*\d*")}
_POINTS_WITHOUT_BRACKETS = re.compile(
    r"""
    (?:
        (?<=\b7) (?: [-−–] | \s*[-−–]5 )  # The end of "7-" or "7 -5".
        | (?<=\b8) (?: \+ | \s*\+5 )      # The end of "8+" or "8 +5".
    )
    \s*$
    """,
    re.VERBOSE,
)


class CardReader:
    """Reads typed cards in English and in the languages of the given vocabularies."""

    def __init__(self, *vocabularies: Vocabulary) -> None:
        """The first vocabulary is the user's own, in which typos are answered."""
        self._lexicon = Lexicon(vocabularies)

    def codes(self, text: str) -> list[str]:
        """Return the code of each card in the text, or raise `BadCard`."""
        return [card.code for card in self.read(text)]

    def read(self, text: str, expect_one: bool = False) -> list[TypedCard]:
        """Return the cards in the text, or raise `BadCard`.

        `expect_one` says that the text is probably a single card. That decides words
        such as "pirate Harry", which could also be two cards.
        """
        text = unicodedata.normalize("NFKC", text)
        if _START_OF_A_NUMBERED_LIST.match(text):
            text = _LIST_NUMBER.sub(",", text)
        items = [item for item in _SEPARATOR.split(text) if item.strip()]

        # Whoever uses commas probably puts one card between each two of them.
        if len(items) > 1:
            expect_one = True

        cards = []
        for item in items:
            cards += self._read_item(item, expect_one)
        return cards

    def _read_item(self, text: str, expect_one: bool) -> list[TypedCard]:
        """Read the text between two commas, which may have remarks in brackets."""
        # Turn "green 8+" into "green 8(+)", so that its points are read as a remark.
        text = _POINTS_WITHOUT_BRACKETS.sub(r"(\g<0>)", text)
        cards: list[TypedCard] = []
        for index, piece in enumerate(_IN_BRACKETS.split(text)):
            # Splitting gives the pieces outside and inside brackets by turns.
            is_in_brackets = index % 2 == 1
            if is_in_brackets and cards:
                cards[-1] = self._with_remark(cards[-1], piece.strip())
            else:
                cards += self._read_passage(piece, expect_one)
        return cards

    def _read_passage(self, text: str, expect_one: bool) -> list[TypedCard]:
        """Read text without commas or brackets.

        Neighbouring names that clearly mean one card, as in "pirate Harry", are joined.
        """
        cards = self._parse(text, expect_one)
        neighbours = Neighbours(self._lexicon, text, expect_one)

        single_card = neighbours.single_card(cards)
        if single_card is not None:
            return [single_card]

        doubtful_words = neighbours.doubtful_words(cards)
        if doubtful_words:
            raise BadCard(doubtful_words, Misreading.ONE_OR_TWO)
        return cards

    def _parse(self, text: str, expect_one: bool) -> list[TypedCard]:
        """Return the cards that the grammar finds in the text, or raise `BadCard`.

        If need be, let a card name its suit twice, as in "green parrot 7".
        """
        passage = Passage(self._lexicon, text, expect_one=expect_one)
        cards = passage.cards

        if cards is None:
            cards = self._parse_with_suits_twice(text, expect_one)
        elif expect_one and len(cards) > 1:
            # The German "Truhe" is both the yellow suit and the Locker. So "gelb 7
            # Truhe" may be a yellow 7 alone, or a yellow 7 and then the Locker.
            other_reading = self._parse_with_suits_twice(text, expect_one)
            if other_reading is not None and len(other_reading) == 1:
                raise BadCard(text.strip(), Misreading.ONE_OR_TWO)

        if cards is None:
            unknown = passage.unknown_tokens()
            words = text[unknown[0].start : unknown[-1].end]
            nearest = self._lexicon.nearest_card(unknown)
            raise BadCard(words, Misreading.UNKNOWN, nearest)
        return cards

    def _parse_with_suits_twice(
        self, text: str, expect_one: bool
    ) -> list[TypedCard] | None:
        passage = Passage(self._lexicon, text, expect_one=expect_one, suits_twice=True)
        return passage.cards

    def _with_remark(self, card: TypedCard, remark: str) -> TypedCard:
        """Return the card together with the remark in brackets that follows it.

        A remark says more exactly which card it is, or else who played it.
        """
        exact_code = _code_with_remark(card.code, remark)
        if exact_code is not None:
            return card._replace(code=exact_code)

        try:
            cards_in_remark = self._read_passage(remark, expect_one=True)
        except BadCard:
            cards_in_remark = []
        if len(cards_in_remark) == 1:
            joined_card = as_one_card(card, cards_in_remark[0])
            if joined_card is not None:
                return joined_card

        return card._replace(player=remark)


def _code_with_remark(code: str, remark: str) -> str | None:
    """Return the more exact code that a short remark gives a card, or else None."""
    # These two make sense only for a number card, whose code is like "G7".
    suit = code[0]
    number = code[1:]

    # "Green 7 (-5)" is the second green 7.
    second_code = f"{code}X"
    if second_code in BY_ID and _POINTS_BY_NUMBER[number].fullmatch(remark):
        return second_code

    # "Green 14 (0/14)" is the green 0/14, played as a 14.
    zero_fourteen_code = f"{suit}Z:{number}"
    if zero_fourteen_code in BY_ID and remark in ("0", "0/14"):
        return zero_fourteen_code

    # "Tigress (p)" is the Tigress, played as a Pirate.
    declared_code = f"{code}:{remark.upper()}"
    if declared_code in BY_ID:
        return declared_code
    return None
