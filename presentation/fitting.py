"""Estimating how wide text is on a phone, and cutting it to fit.

A line that wraps pushes the buttons down, so the lines that change from card to card
are cut to fit. Widths are in ems (multiples of the font's size), for a screen of 390
px. A parameter called `room` is the width that is available.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from club.people.names import NUMBERED
from presentation import emojis

# These are the ems that fit on a line in each size of text, and in a row of buttons.
PLAIN_LINE_EMS = 16.2
SMALL_LINE_EMS = 18.5
BUTTON_ROW_EMS = 21.5

EMOJI_EMS = 1.25
"""The width of an emoji, in ems."""
BOLD_FACTOR = 1.08
"""The factor by which bold letters are wider."""

MIN_LETTERS = 8
"""No name is cut to fewer letters than this."""

T = TypeVar("T")

Measure = Callable[[str], float]
"""A function that returns a text's width. Pictures have their own, in pixels."""

_JOINER = "\u200d"
_ELLIPSIS = "…"

# These take no room: the part of an emoji after a joiner, the marks for bold text, and
# invisible control marks.
_ZERO_WIDTH = re.compile("\u200d.|\\*\\*|[\ufe0f\u200b\u200e\u2066\u2069]")

_UPPERCASE_EMS = 0.68
_LOWERCASE_EMS = 0.58
_EAST_ASIAN_EMS = 1.0
_WIDE_AND_FULL_WIDTH = ("W", "F")
_UNUSUAL_EMS = {
    **dict.fromkeys("ijlI.,:;'!|· \u00a0", 0.28),
    **dict.fromkeys("ftr/()-", 0.39),
    **dict.fromkeys("mwMW@…", 0.9),
    "\N{EM SPACE}": 1.0,
}


@lru_cache(maxsize=2048)
def text_width(text: str) -> float:
    """Return the estimated width of a text, in ems."""
    # A custom emoji is as wide as any other, however long its markup is.
    text = emojis.IN_TEXT.sub("🃏", text)
    text = _ZERO_WIDTH.sub("", text)
    return sum(map(_char_width, text))


def _char_width(char: str) -> float:
    if unicodedata.category(char) == "So":  # Emojis are "Symbol, other".
        return EMOJI_EMS
    if unicodedata.east_asian_width(char) in _WIDE_AND_FULL_WIDTH:
        return _EAST_ASIAN_EMS
    if char in _UNUSUAL_EMS:
        return _UNUSUAL_EMS[char]
    return _UPPERCASE_EMS if char.isupper() else _LOWERCASE_EMS


def wrap_cells(
    cells: Iterable[str], gap: str, room: float, max_per_line: float = math.inf
) -> list[str]:
    """Join cells of text with `gap`, into lines that fit. No cell is ever split.

    If Discord wrapped the line itself, it could part a custom emoji from its number.
    """
    lines = fill_lines(cells, text_width, text_width(gap), room, max_per_line)
    return [gap.join(line) for line in lines]


def fill_lines(
    items: Iterable[T],
    width_of: Callable[[T], float],
    gap_width: float,
    room: float,
    max_per_line: float,
) -> list[list[T]]:
    """Put the items into lines in their order, with as many on each as fit."""
    lines: list[list[T]] = []
    room_left = -math.inf  # This makes the first item start a line.
    for item in items:
        width = width_of(item)
        if width > room_left or len(lines[-1]) == max_per_line:
            lines.append([])
            room_left = room
        lines[-1].append(item)
        room_left -= width + gap_width
    return lines


def cut_to_fit(
    text: str, room: float, measure: Measure = text_width, min_length: int = 0
) -> str:
    """Return the text if it fits, or else as much of its start as does, with "…".

    At least `MIN_LETTERS` letters and `min_length` characters stay, even if those do
    not fit. Whatever shows the text then has to wrap it, or use a smaller font.
    """
    if measure(text) <= room:
        return text
    start = text
    while measure(start + _ELLIPSIS) > room:
        shorter = _drop_last_character(start)
        if len(shorter) < min_length or _count_letters(shorter) < MIN_LETTERS:
            break
        start = shorter

    saves_room = measure(start + _ELLIPSIS) < measure(text)
    return start + _ELLIPSIS if saves_room else text


def cut_apart(
    names: Sequence[str], room: float, measure: Measure = text_width
) -> list[str]:
    """Cut the end off each name that is too wide, but keep the names all different.

    A name keeps the number that tells it from a namesake, as in "Bartholomew… (2)".
    """
    stems = [_split_off_number(name)[0] for name in names]
    cut_names = []
    for name in names:
        stem, number = _split_off_number(name)
        min_length = _length_that_tells_apart(stem, stems)
        cut_stem = cut_to_fit(stem, room - measure(number), measure, min_length)
        cut_names.append(cut_stem + number)
    return cut_names


def _split_off_number(name: str) -> tuple[str, str]:
    """Split "Robin (2)" into "Robin" and " (2)". Any other name has "" for a number."""
    numbered = NUMBERED.fullmatch(name)
    if numbered is None:
        return name, ""
    return numbered[1], name[numbered.end(1) :]


def _length_that_tells_apart(name: str, all_names: Iterable[str]) -> int:
    """Return how much of a name's start differs from that of every other name."""
    other_names = [other.lower() for other in all_names if other != name]
    for length in range(1, len(name)):
        start = name[:length].lower()
        if not any(other.startswith(start) for other in other_names):
            return length
    return len(name)


def _count_letters(text: str) -> int:
    return sum(char.isalnum() for char in text)


def _drop_last_character(text: str) -> str:
    """Drop the last character, and any space or emoji joiner left at the end."""
    return text[:-1].rstrip(" " + _JOINER)
