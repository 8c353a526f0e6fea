"""Reading the numbers and the guests that somebody typed."""

import re
import unicodedata
from enum import Enum, auto

from club.people.names import visible
from club.refusals import Refused
from club.tables.limits import LONGEST_INPUT

LONGEST_NUMBERS = 56
"""What has been typed must fit in a button's id. Nine tens with commas take 34."""
LONGEST_NAME = 20
LONGEST_GUESTS = LONGEST_INPUT
# A dash parts numbers unless it leans on one side only, as a minus does.
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)[-–](?=\d)|\s[-–]\s|[\s,;/|.:+、。]")


class Misread(Enum):
    NOT_A_NUMBER = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()


def read_numbers(typed: str, cards_dealt: int, *counts: int) -> list[int]:
    """As many as the first of `counts`, or else another. "2103" is four numbers."""
    words = [
        *filter(None, _BETWEEN_NUMBERS.split(unicodedata.normalize("NFKC", typed)))
    ]
    if odd := next((word for word in words if not word.isdecimal()), None):
        raise Refused(Misread.NOT_A_NUMBER, odd)
    is_a_ten = words == ["10"] and cards_dealt >= 10
    if len(words) == 1 and 1 not in counts and len(words[0]) in counts and not is_a_ten:
        words = [*words[0]]
    if len(words) not in counts:
        raise Refused(
            Misread.TOO_FEW if len(words) < counts[0] else Misread.TOO_MANY,
            str(counts[0]),
        )
    return [*map(int, words)]


def read_guests(typed: str, and_word: str) -> list[str]:
    names = re.split(
        rf"[\n\r,;/、，]|\s(?:&|and|{re.escape(and_word)})\s",
        typed,
        flags=re.IGNORECASE,
    )
    return [name[:LONGEST_NAME].rstrip() for name in map(visible, names) if name]
