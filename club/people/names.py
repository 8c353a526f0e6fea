"""Making people's names fit to show: visible, and different from each other."""

import re
import unicodedata
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import TypeVar

MAX_NAME_LENGTH = 32
"""The most characters that Discord allows in a name, and that a screen shows."""
NUMBERED = re.compile(r"(.*?) ?\((\d+)\)")
"""A pattern for a name that `make_distinct` has numbered, such as "Robin (2)"."""

# This is the one formatting character that is kept, since it joins up emojis.
_ZERO_WIDTH_JOINER = "\u200d"
# These are Unicode's categories for control, format and surrogate characters.
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs")
# These are the initials of its categories of letters, numbers, punctuation and symbols.
_PRINTING_CATEGORIES = "LNPS"
# Besides tab and newline, these are letters and symbols that fonts leave blank.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\t\n"
_BLANKS_TO_SPACES = {ord(blank): " " for blank in _BLANKS}

Key = TypeVar("Key")


@lru_cache(maxsize=1024)
def clean_name(name: str) -> str:
    """Return the name without extra spaces, or characters that affect other text.

    The result is empty if nothing of the name would show.
    """
    name = name.translate(_BLANKS_TO_SPACES)
    name = "".join(char for char in name if not _is_control(char))
    if not any(_is_printing(char) for char in name):
        return ""
    return " ".join(name.split())


def _is_control(char: str) -> bool:
    if char == _ZERO_WIDTH_JOINER:
        return False
    return unicodedata.category(char) in _CONTROL_CATEGORIES


def _is_printing(char: str) -> bool:
    return unicodedata.category(char)[0] in _PRINTING_CATEGORIES


def make_distinct(names: Mapping[Key, str]) -> dict[Key, str]:
    """Return the names, changed so that no two look alike on a screen.

    The first Robin keeps the name, and the next becomes "Robin (2)".
    """
    distinct_names = _make_distinct(tuple(names.values()))
    return dict(zip(names, distinct_names, strict=True))


@lru_cache(maxsize=256)
def _make_distinct(names: tuple[str, ...]) -> list[str]:
    distinct_names = []
    taken_appearances: set[str] = set()
    for name in names:
        distinct_name = _numbered_if_taken(clean_name(name), taken_appearances)
        taken_appearances.add(_appearance(distinct_name))
        distinct_names.append(distinct_name)
    return distinct_names


def _numbered_if_taken(name: str, taken_appearances: Container[str]) -> str:
    """Return the name, with the lowest number that makes it look unlike those taken."""
    candidate = name
    number = 1
    while _appearance(candidate) in taken_appearances:
        number += 1
        suffix = f" ({number})"
        candidate = _cut(name, MAX_NAME_LENGTH - len(suffix)) + suffix
        candidate = candidate.strip()
    return candidate


def _appearance(name: str) -> str:
    """Return a key that is equal for names that look the same once they are cut."""
    normalised = unicodedata.normalize("NFKC", _cut(name, MAX_NAME_LENGTH))
    return normalised.casefold().replace(_ZERO_WIDTH_JOINER, "")


def _cut(name: str, max_length: int) -> str:
    if len(name) <= max_length:
        return name
    return name[: max_length - 1] + "…"
