"""Comparing what people type, whatever its case and accents."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

Vocabulary = Mapping[str, str]
"""For each meaning, one language's words for it, separated by commas. The first is the usual one."""

NUMBERS = "#"
"""The meaning whose words are the numbers from one up, in order. A slash parts two words for one number."""
ENGLISH_NUMBERS = "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen"

# Unicode does not take these apart into a letter and an accent.
_WHOLE_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"}
)


def folded(text: str) -> str:
    letters = (
        char
        for char in unicodedata.normalize("NFKD", text)
        if not unicodedata.combining(char)
    )
    return "".join(letters).casefold().translate(_WHOLE_LETTERS)


def words_of(text: str) -> list[str]:
    """Folded, and without punctuation."""
    return re.findall(r"[^\W_]+", folded(text))


def entries(vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each word or phrase, and its meaning. A number's is its digits."""
    for meaning, listed in vocabulary.items():
        for number, phrase in enumerate(listed.split(","), start=1):
            for each in phrase.split("/"):
                yield each.strip(), str(number) if meaning == NUMBERS else meaning
