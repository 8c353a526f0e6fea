"""Estimating how wide text is on a phone, and cutting it to fit.

A line that wraps pushes the buttons down, so the lines that change from card to card
are cut to fit. Widths are in ems (multiples of the font's size), for a screen of 390
px. A parameter called `room` is the width that is available.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from club.people.names import NUMBERED, distinguishing_end
from cogs.ui import emojis

# These are the ems that fit on a line in each size of text, and in a row of buttons.
HEADING_LINE_EMS = 13.0
PLAIN_LINE_EMS = 16.2
SMALL_LINE_EMS = 18.5
BUTTON_ROW_EMS = 21.5

EMOJI_EMS = 1.25
"""The width of an emoji, in ems."""
BOLD_FACTOR = 1.08
"""The factor by which bold letters are wider."""

Measure = Callable[[str], float]
"""A function that returns a text's width. Pictures have their own, in pixels."""

_JOINER = "\u200d"
_ELLIPSIS = "…"

# These take no room: the part of an emoji after a joiner, and invisible control marks.
_ZERO_WIDTH = re.compile("\u200d.|[\ufe0f\u200b\u200e\u2066\u2069]")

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


def wrap_cells(cells: Iterable[str], gap: str, room: float) -> list[str]:
    """Join cells of text with `gap`, into lines that fit. No cell is ever split.

    If Discord wrapped the line itself, it could part a custom emoji from its number.
    """
    lines: list[str] = []
    for cell in cells:
        if lines and text_width(lines[-1] + gap + cell) <= room:
            lines[-1] += gap + cell
        else:
            lines.append(cell)
    return lines


def cut_to_fit(text: str, room: float, measure: Measure = text_width) -> str:
    """Return the text if it fits, or else as much of its start as does, with "…"."""
    if measure(text) <= room:
        return text
    while len(text) > 2 and measure(text + _ELLIPSIS) > room:
        text = _drop_last_character(text)
    return text + _ELLIPSIS


def cut_apart(
    names: Sequence[str], room: float, measure: Measure = text_width
) -> list[str]:
    """Cut each name to fit, but so that no two of them come out the same."""
    cut_names = [_cut_name(name, room, measure) for name in names]

    # Names that were cut alike show their endings instead: "Player One" and
    # "Player Two" become "P…One" and "P…Two".
    distinct_names = []
    for name, cut_name in zip(names, cut_names, strict=True):
        names_cut_alike = [
            other
            for other, other_cut in zip(names, cut_names, strict=True)
            if other_cut == cut_name
        ]
        is_ambiguous = len(names_cut_alike) > 1  # The list includes this name.
        ending = distinguishing_end(name, names_cut_alike) if is_ambiguous else ""
        if ending:
            distinct_names.append(_cut_name(f"{name[0]}…{ending}", room, measure))
        else:
            distinct_names.append(cut_name)

    return _number_duplicates(distinct_names)


def _number_duplicates(names: list[str]) -> list[str]:
    """Replace each name that is not unique with its initial and position, as "P…2"."""
    # A new "P…2" can match a "Player (2)" that was cut, and then that is numbered too.
    while len(set(names)) < len(names):
        numbered_names = []
        for position, name in enumerate(names, start=1):
            if names.count(name) > 1:
                numbered_names.append(f"{name[:1]}…{position}")
            else:
                numbered_names.append(name)
        names = numbered_names
    return names


def _cut_name(name: str, room: float, measure: Measure) -> str:
    """Cut a name to fit, keeping any ending that tells it from a similar name.

    Such a name looks like "Robin (2)" or "Player…Two", and is cut before that ending.
    """
    head, ending = _split_off_ending(name)
    if not head or not ending or measure(name) <= room:
        return cut_to_fit(name, room, measure)

    while len(head) > 1 and measure(f"{head}…{ending}") > room:
        head = _drop_last_character(head)
    room_for_ending = room - measure(head + _ELLIPSIS)
    return f"{head}…{cut_to_fit(ending, room_for_ending, measure)}"


def _split_off_ending(name: str) -> tuple[str, str]:
    """Split "Robin (2)" into "Robin" and "2", or "Player…Two" at its "…".

    Any other name has "" for its ending.
    """
    numbered = NUMBERED.fullmatch(name)
    if numbered:
        return numbered[1].rstrip(_ELLIPSIS), numbered[2]
    head, _ellipsis, ending = name.partition(_ELLIPSIS)
    return head, ending


def _drop_last_character(text: str) -> str:
    """Drop the last character, and any space or emoji joiner left at the end."""
    return text[:-1].rstrip(" " + _JOINER)
