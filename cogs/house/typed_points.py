"""Reading a number of points as somebody typed it, such as "-10 per trick"."""

import re
from collections import defaultdict
from functools import cache

from game.notation.spelling import Vocabulary, entries, folded
from game.points import BOUNDS, LOSSES, Point
from presentation.i18n import ENGLISH, TYPED_POINTS, vocabularies

WORDS: Vocabulary = {
    "nothing": "none, no, off, nothing, zero",
    "minus": "minus",
    "points": "points, point, pts, pt, p",
    "each": "each, per, a, for",
}
"""The English words for each meaning. The catalogues have those of other languages."""


def read_points(point: Point, typed: str) -> int | None:
    """Return the value, without its sign, that was typed for a thing that scores.

    `point` is that thing, such as a trick or a captured Pirate. Return None if the text
    cannot be read, is out of bounds, or has the wrong sign.
    """
    # `folded` takes away differences of case and accents.
    match = _compile_pattern().fullmatch(folded(typed).strip())
    if not match:
        return None
    sign = match["sign"] or ""
    value = int(match["value"] or 0)  # A word such as "none" has no digits.

    if value not in BOUNDS[point]:
        return None
    if value != 0 and not _is_right_sign(point, sign):
        return None
    return value


def _is_right_sign(point: Point, sign: str) -> bool:
    """Return whether a typed sign is right: plus for a gain, and minus for a loss.

    A loss may be typed with or without its minus, but "+10" is not a loss.
    """
    if point is Point.ZERO:
        return True  # A zero bid wins or loses the same number of points.
    if point in LOSSES:
        return "+" not in sign and sign != "±"
    return sign in ("", "+")


@cache
def _compile_pattern() -> re.Pattern[str]:
    """Return one pattern that reads points in every language."""
    words_by_meaning = defaultdict(list)
    for vocabulary in vocabularies(TYPED_POINTS, WORDS, ENGLISH):
        for word, meaning in entries(vocabulary):
            words_by_meaning[meaning].append(re.escape(folded(word)))

    def any_word_for(meaning: str) -> str:
        return "|".join(words_by_meaning[meaning])

    return re.compile(
        rf"""
        {any_word_for("nothing")}
        |
        (?P<sign> [-−–—+±] | \+/?[-−] | {any_word_for("minus")} )? \s*
        (?P<value> [0-9]{{1,4}} )
        (?: [.,]0{{1,2}} )?                        # The ".0" of "10.0".
        \s* (?: {any_word_for("points")} )? \.?    # A unit, such as "pts."
        (?:                                        # An ending: "/trick" or "per trick".
            (?: \s*/ | \s+ (?: {any_word_for("each")} ) \b )
            [^0-9]*
        )?
        """,
        re.VERBOSE,
    )
