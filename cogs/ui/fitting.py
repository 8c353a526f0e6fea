"""Guessing how wide things are on a phone.

A line that wraps pushes the buttons down, so the lines that change from card to card are cut to fit.
Widths are in ems, for a screen of 390 px.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from cogs.ui import emojis

HEADING_LINE, PLAIN_LINE, SMALL_LINE, BUTTON_ROW = 13.0, 16.2, 18.5, 21.5
EMOJI = 1.25
BOLD = 1.08
"""How much wider bold letters are."""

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


def cut(text: str, room: float) -> str:
    if width(text) <= room:
        return text
    while len(text) > 2 and width(text + "…") > room:
        text = text[:-1].rstrip(" \u200d")
    return text + "…"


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
