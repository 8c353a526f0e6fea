"""Guessing how wide things are on a phone.

A line that wraps pushes the buttons down, so the lines that change from card to card are cut to fit.
Widths are in ems, for a screen of 390 px.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from club.people.names import NUMBERED, own_ending
from cogs.ui import emojis

HEADING_LINE, PLAIN_LINE, SMALL_LINE, BUTTON_ROW = 13.0, 16.2, 18.5, 21.5
EMOJI = 1.25
BOLD = 1.08
"""How much wider bold letters are."""

Measure = Callable[[str], float]

_UNSEEN = re.compile("\u200d.|[\ufe0f\u200b\u200e\u2066\u2069]")
_LETTERS = {
    **dict.fromkeys("ijlI.,:;'!|· \u00a0", 0.28),
    **dict.fromkeys("ftr/()-", 0.39),
    **dict.fromkeys("mwMW@…", 0.9),
    "\u2003": 1.0,
}


@lru_cache(maxsize=2048)
def width(text: str) -> float:
    return sum(map(_char_width, _UNSEEN.sub("", emojis.IN_TEXT.sub("🃏", text))))


def cut(text: str, room: float, measure: Measure = width) -> str:
    if measure(text) <= room:
        return text
    while len(text) > 2 and measure(text + "…") > room:
        text = text[:-1].rstrip(" \u200d")
    return text + "…"


def cut_apart(names: Sequence[str], room: float, measure: Measure = width) -> list[str]:
    """Each cut to fit, but so that no two are left the same."""
    short = [_keeping_what_tells(name, room, measure) for name in names]
    apart = []
    for own, own_short in zip(names, short, strict=True):
        # "Player One" and "Player Two" become "P…One" and "P…Two".
        alike = [
            name for name, each in zip(names, short, strict=True) if each == own_short
        ]
        ending = own_ending(own, alike) if len(alike) > 1 else ""
        apart.append(
            _keeping_what_tells(f"{own[0]}…{ending}", room, measure)
            if ending
            else own_short
        )
    return [
        f"{each[:1]}…{at + 1}" if apart.count(each) > 1 else each
        for at, each in enumerate(apart)
    ]


def _keeping_what_tells(name: str, room: float, measure: Measure) -> str:
    """A name that has been told apart keeps its number or its ending, and loses its start instead."""
    head, _dots, ending = name.partition("…")
    if numbered := NUMBERED.fullmatch(name):
        head, ending = numbered[1].rstrip("…"), numbered[2]
    if measure(name) <= room or not (head and ending):
        return cut(name, room, measure)
    while len(head) > 1 and measure(f"{head}…{ending}") > room:
        head = head[:-1].rstrip(" \u200d")
    return f"{head}…{cut(ending, room - measure(head + '…'), measure)}"


def wrapped(cells: Iterable[str], gap: str, room: float) -> list[str]:
    """Lines of whole cells. A line that wraps by itself may part a custom emoji from its number."""
    filled: list[str] = []
    for cell in cells:
        if filled and width(longer := filled[-1] + gap + cell) <= room:
            filled[-1] = longer
        else:
            filled.append(cell)
    return filled


def _char_width(char: str) -> float:
    if unicodedata.category(char) == "So":
        return EMOJI
    if unicodedata.east_asian_width(char) in "WF":
        return 1.0
    return _LETTERS.get(char, 0.68 if char.isupper() else 0.58)
