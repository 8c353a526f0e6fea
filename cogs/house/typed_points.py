"""Reading the points that somebody typed."""

import re
from collections import defaultdict
from functools import cache

from cogs.i18n import ENGLISH, TYPED_POINTS, vocabularies
from game.points import BOUNDS, LOSSES, Point
from game.spelling import Vocabulary, entries, folded

WORDS: Vocabulary = {
    "nothing": "none, no, off, nothing, zero",
    "minus": "minus",
    "points": "points, point, pts, pt, p",
    "each": "each, per, a, for",
}


def read_points(point: Point, typed: str) -> int | None:
    """None unless it is in bounds. A loss is typed with its minus or without, but "+10" is no loss."""
    if not (match := _pattern().fullmatch(folded(typed).strip())):
        return None
    sign, value = match["sign"] or "", int(match["value"] or 0)
    gains, loses = "+" in sign or sign == "±", sign not in ("", "+")
    fits = point is Point.ZERO or not (gains if point in LOSSES else loses)
    return value if value in BOUNDS[point] and (fits or not value) else None


@cache
def _pattern() -> re.Pattern[str]:
    """For every language at once."""
    words = defaultdict(list)
    for vocabulary in vocabularies(TYPED_POINTS, WORDS, ENGLISH):
        for word, meaning in entries(vocabulary):
            words[meaning].append(re.escape(folded(word)))
    nothing, minus, points, each = ("|".join(words[meaning]) for meaning in WORDS)
    return re.compile(
        rf"""{nothing} | (?P<sign>[-−–—+±]|\+/?[-−]|{minus})? \s* (?P<value>[0-9]{{1,4}}) (?:[.,]0{{1,2}})?
             \s* (?:{points})? \.? (?: (?:\s*/|\s+(?:{each})\b) [^0-9]* )?""",
        re.VERBOSE,
    )
