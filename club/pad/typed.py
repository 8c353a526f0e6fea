"""Reading the numbers and the guests' names that somebody has typed into a form."""

import re
import unicodedata
from enum import Enum, auto

from club.pad.pad import PadReason
from club.people.names import clean_name
from club.refusals import Refused
from club.tables.limits import MAX_INPUT_LENGTH

MAX_NUMBERS_LENGTH = 56
"""The most characters for a list of numbers, which has to fit in a button's id.

A 10 for each of nine players, with commas and spaces between them, takes 34.
"""
MAX_GUESTS_LENGTH = MAX_INPUT_LENGTH
"""The most characters for a list of guests."""
MAX_GUEST_NAME_LENGTH = 20

# A dash separates numbers if it has digits on both sides, or spaces on both sides.
# Otherwise it may be a minus sign.
_NUMBER_SEPARATOR = re.compile(r"(?<=\d)[-–](?=\d)|\s[-–]\s|[\s,;/|.:+、。]")


class Misread(Enum):
    """The reasons for which typed numbers are refused."""

    NOT_A_NUMBER = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()


def read_numbers(typed: str, cards_dealt: int, *allowed_counts: int) -> list[int]:
    """Return the numbers in a text, which must be as many as one of `allowed_counts`.

    Digits may be run together, so "2103" can be four numbers. Raise `Refused` for a
    word that is no number, or for a wrong count. Put the usual count first in
    `allowed_counts`: a refusal tells the user to type that many numbers.
    """
    # This turns full-width digits and punctuation into the plain ones.
    text = unicodedata.normalize("NFKC", typed)
    words = [word for word in _NUMBER_SEPARATOR.split(text) if word]
    for word in words:
        if not word.isdecimal():
            raise Refused(Misread.NOT_A_NUMBER, word)

    if len(words) == 1 and _is_run_together(words[0], cards_dealt, allowed_counts):
        words = list(words[0])

    if len(words) not in allowed_counts:
        usual_count = allowed_counts[0]
        reason = Misread.TOO_FEW if len(words) < usual_count else Misread.TOO_MANY
        raise Refused(reason, str(usual_count))
    return [int(word) for word in words]


def _is_run_together(
    digits: str, cards_dealt: int, allowed_counts: tuple[int, ...]
) -> bool:
    """Return whether a lone word should be read as one number for each digit."""
    if 1 in allowed_counts:
        return False  # The word is a complete answer as a single number.
    if digits == "10" and cards_dealt >= 10:
        return False  # It may well mean ten tricks, and not a one and a zero.
    return len(digits) in allowed_counts


def read_guests(typed: str, and_word: str) -> list[str]:
    """Return the names in a typed list, each cut to `MAX_GUEST_NAME_LENGTH`.

    `and_word` is the word for "and" in the language of whoever typed it.
    """
    separator = rf"[\n\r,;/、，]|\s(?:&|and|{re.escape(and_word)})\s"
    parts = re.split(separator, typed, flags=re.IGNORECASE)
    names = [clean_name(part) for part in parts]
    return [name[:MAX_GUEST_NAME_LENGTH].rstrip() for name in names if name]


def read_guest(typed: str, and_word: str) -> str:
    """Return the one name in a text, or raise `Refused` if it has none or several."""
    names = read_guests(typed, and_word)
    if len(names) != 1:
        raise Refused(PadReason.NOT_ONE_NAME)
    return names[0]
