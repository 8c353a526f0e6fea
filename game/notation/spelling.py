"""Comparing what people type with a vocabulary, whatever its case and accents."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

Vocabulary = Mapping[str, str]
"""One language's words for each meaning, separated by commas, the usual one first."""

NUMBERS = "#"
"""The meaning under which a vocabulary lists the numbers from one up, in order.

A slash separates two words for the same number.
"""

ENGLISH_NUMBERS = (
    "one, two, three, four, five, six, seven, eight, nine, ten, "
    "eleven, twelve, thirteen, fourteen"
)

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"}
)


def folded(text: str) -> str:
    """Return the text in lower case and without accents."""
    decomposed = unicodedata.normalize("NFKD", text)
    letters = [char for char in decomposed if not unicodedata.combining(char)]
    return "".join(letters).casefold().translate(_PLAIN_LETTERS)


def words_of(text: str) -> list[str]:
    """Return the words of the text, in lower case, without accents or punctuation."""
    return re.findall(r"[^\W_]+", folded(text))


def entries(vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Yield each word or phrase of the vocabulary together with its meaning.

    The meaning of a number word is its digits, such as "3" for "three".
    """
    for meaning, phrases in vocabulary.items():
        for position, alternatives in enumerate(phrases.split(","), start=1):
            for phrase in alternatives.split("/"):
                if meaning == NUMBERS:
                    yield phrase.strip(), str(position)
                else:
                    yield phrase.strip(), meaning
