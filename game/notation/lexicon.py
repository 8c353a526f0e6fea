"""Looking up typed words in the vocabularies of all languages at once.

Words are looked up by a key, which is their text in lower case and without accents or
spaces. A filler is a word that can be skipped, such as "the". A vocabulary's meaning
may have a note after a space, as in "PIR classic". `noted_meaning` is the two together.
"""

import difflib
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.notation.spelling import Vocabulary, entries
from game.notation.tokens import Token, tokens_of
from game.notation.vocabulary import (
    AS,
    CODES,
    EITHER,
    ENGLISH,
    FILLER,
    IN_EVERY_LANGUAGE,
    PLURAL,
    SUITS,
)

MAX_PHRASE_TOKENS = 5
HIGHEST_NUMBER = 14
_MIN_TYPO_SIMILARITY = 0.7


class Phrase(NamedTuple):
    """One meaning of one or more tokens in a row."""

    meaning: str
    """A suit's letter, a card's code, a number, or a constant of `vocabulary.py`."""
    note: str
    """An edition if only that edition uses these words, or `PLURAL`, or empty."""
    end: int
    """The index of the first token after the phrase."""

    def is_number_up_to(self, highest: int) -> bool:
        return self.meaning.isdecimal() and 1 <= int(self.meaning) <= highest


class Lexicon:
    """The words for cards in several languages, of which one is the user's own."""

    def __init__(self, vocabularies: Sequence[Vocabulary]) -> None:
        """The first vocabulary is the user's own. English is always known."""
        self._meanings_by_key: defaultdict[str, list[str]] = defaultdict(list)
        for vocabulary in (CODES, IN_EVERY_LANGUAGE, ENGLISH, *vocabularies):
            self._add(vocabulary)
        # A vocabulary cannot list "0/14", because a slash there separates two words.
        self._meanings_by_key[_key_of_text("0/14")].append(EITHER)

        self._own_vocabulary = vocabularies[0] if vocabularies else ENGLISH
        self._own_keys = {
            _key_of_text(words) for words, _meaning in entries(self._own_vocabulary)
        }

    def _add(self, vocabulary: Vocabulary) -> None:
        earlier_fillers = {
            key for key, meanings in self._meanings_by_key.items() if FILLER in meanings
        }
        for words, meaning in entries(vocabulary):
            key = _key_of_text(words)
            # "En pirat" is "a Pirate" in Norwegian, and "as a Pirate" in French. The
            # word stays a filler if the language that was added first has it as one.
            if meaning == AS and key in earlier_fillers:
                continue
            self._meanings_by_key[key].append(meaning)

    def is_own_word(self, words: str) -> bool:
        """Return whether the words are in the user's own language."""
        return _key_of_text(words) in self._own_keys

    def phrases_at(self, tokens: Sequence[Token], start: int) -> list[Phrase]:
        """Return the known phrases that begin at that token, the longest first."""
        phrases = []
        longest_end = min(start + MAX_PHRASE_TOKENS, len(tokens))
        for end in range(longest_end, start, -1):
            words = tokens[start:end]
            if _ends_in_a_stray_letter(words):
                continue
            key = _key_of(words)
            is_a_short_number = len(words) == 1 and key.isdecimal() and len(key) <= 2
            if is_a_short_number:
                # Going through `int` turns "07" into "7".
                phrases.append(Phrase(str(int(key)), "", end))
            for noted_meaning in self._meanings_by_key.get(key, ()):
                meaning, _space, note = noted_meaning.partition(" ")
                phrases.append(Phrase(meaning, note, end))
        return phrases

    def nearest_card(self, tokens: Sequence[Token]) -> str:
        """Return the card that a typo probably meant, in the user's language.

        Return an empty string if no card is close. A number is never corrected.
        """
        numbers = [token.text for token in tokens if token.text.isdecimal()]
        if len(numbers) > 1 or not all(_is_a_cards_number(text) for text in numbers):
            return ""

        # A word beside a number was meant as a suit, and any other as a special card.
        suggestions = self._suggestions(of_suits=bool(numbers))
        typed = _key_of([token for token in tokens if not token.text.isdecimal()])
        close_keys = difflib.get_close_matches(
            typed, suggestions, n=1, cutoff=_MIN_TYPO_SIMILARITY
        )
        if not close_keys:
            return ""
        return " ".join([suggestions[close_keys[0]], *numbers])

    def _suggestions(self, *, of_suits: bool) -> dict[str, str]:
        """Return the keys to compare a typo with, and the words to offer for each.

        They name either suits or special cards. A typo of an English word is answered
        with the usual word of the user's language.
        """
        suggestions = {}
        for words, meaning in entries(ENGLISH):
            if _can_be_suggested(meaning, of_suits):
                own_words = self._own_vocabulary.get(meaning, words)
                usual_word = own_words.partition(",")[0]  # It is listed first.
                suggestions[_key_of_text(words)] = usual_word
        for vocabulary in (IN_EVERY_LANGUAGE, self._own_vocabulary):
            for words, meaning in entries(vocabulary):
                if _can_be_suggested(meaning, of_suits):
                    suggestions[_key_of_text(words)] = words
        return suggestions


def is_printed_name(words: str) -> bool:
    """Return whether the words name one Mermaid, or one of the classic Pirates."""
    names = IN_EVERY_LANGUAGE["MER"].split(",")
    names += IN_EVERY_LANGUAGE["PIR classic"].split(",")
    return _key_of_text(words) in {_key_of_text(name) for name in names}


def _can_be_suggested(noted_meaning: str, of_suits: bool) -> bool:
    meaning, _space, note = noted_meaning.partition(" ")
    if of_suits:
        return meaning in SUITS and note != PLURAL
    return names_a_special_card(meaning) and note != PLURAL


def names_a_special_card(meaning: str) -> bool:
    """Return whether a meaning is a special card's code.

    The only other meanings that are written in capitals are the suits.
    """
    return meaning.isupper() and meaning not in SUITS


def _is_a_cards_number(digits: str) -> bool:
    return len(digits) <= 2 and 1 <= int(digits) <= HIGHEST_NUMBER


def _ends_in_a_stray_letter(words: Sequence[Token]) -> bool:
    """Return whether the last token is a single letter that follows a longer word.

    Keys have no spaces, so "tigress e" would otherwise be the French "tigresse". An
    "s" is allowed, since it may be the end of "Jones's".
    """
    if len(words) < 2:
        return False
    last = words[-1].text
    is_a_letter = len(last) == 1 and last.isalpha()
    return is_a_letter and last != "s" and len(words[-2].text) > 1


def _key_of(tokens: Sequence[Token]) -> str:
    """Return the tokens without spaces, so that "skullking" finds "skull king"."""
    return "".join(token.text for token in tokens)


def _key_of_text(text: str) -> str:
    return _key_of(tokens_of(text))
