"""Making people's names fit to show: visible, and different from each other."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

MAX_NAME_LENGTH = 18
"""The number of characters to which a name is cut on most screens."""
NUMBERED = re.compile(r"(.*?) ?\((\d+)\)")
"""A pattern for a name that `make_distinct` has numbered, such as "Robin (2)"."""

# When the middle is cut out of a name, this many characters stay before the "…".
_KEPT_START_LENGTH = 7
# The part after the "…" begins with a whole word, if a space is this near before it.
_MAX_DISTANCE_TO_SPACE = 3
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

    The first Robin keeps the name, and the next becomes "Robin (2)". Long names that
    differ only after the point where screens cut them have their middle cut out
    instead, as in "Captain…First" and "Captain…Last".
    """
    distinct_names = _make_distinct(tuple(names.values()))
    return dict(zip(names, distinct_names, strict=True))


@lru_cache(maxsize=256)
def _make_distinct(names: tuple[str, ...]) -> list[str]:
    visible_names = [clean_name(name) for name in names]
    names_by_appearance = defaultdict(set)
    for name in visible_names:
        names_by_appearance[_appearance(name)].add(name)

    distinct_names = []
    taken_appearances: set[str] = set()
    for name in visible_names:
        lookalikes = names_by_appearance[_appearance(name)]
        if len(name) > MAX_NAME_LENGTH and len(lookalikes) > 1:
            name = _without_middle(name, lookalikes)
        name = _numbered_if_taken(name, taken_appearances)
        taken_appearances.add(_appearance(name))
        distinct_names.append(name)
    return distinct_names


def _without_middle(name: str, lookalikes: Iterable[str]) -> str:
    """Shorten a name to its start and the part in which it differs from the others."""
    start = name[:_KEPT_START_LENGTH].rstrip()
    room_for_ending = MAX_NAME_LENGTH - _KEPT_START_LENGTH - len("…")
    ending = distinguishing_end(name, lookalikes)[:room_for_ending].rstrip()
    return f"{start}…{ending}"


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


def distinguishing_end(name: str, lookalikes: Iterable[str]) -> str:
    """Return the end of a name, from the point where its lookalikes begin to differ.

    The name itself is one of the lookalikes. If that point is just inside a word, the
    ending begins with the whole word.
    """
    shared_length = 0
    for letters in zip(*lookalikes, strict=False):
        if len(set(letters)) > 1:
            break
        shared_length += 1

    search_from = max(shared_length - _MAX_DISTANCE_TO_SPACE, 0)
    space_at = name.rfind(" ", search_from, shared_length)
    if space_at == -1:
        return name[shared_length:].strip()
    return name[space_at + 1 :].strip()


def _appearance(name: str) -> str:
    """Return a key that is equal for names that look the same once they are cut."""
    normalised = unicodedata.normalize("NFKC", _cut(name, MAX_NAME_LENGTH))
    return normalised.casefold().replace(_ZERO_WIDTH_JOINER, "")


def _cut(name: str, max_length: int) -> str:
    if len(name) <= max_length:
        return name
    return name[: max_length - 1] + "…"
