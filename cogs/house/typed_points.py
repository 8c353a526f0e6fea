"""Reading the points that somebody typed."""

import re
import unicodedata

from game.points import BOUNDS, LOSSES, Point

_NOTHING = {"none", "no", "off", "nothing", "zero", "ingen", "av", "null", "nei", "nada", "nenhum", "não"}
_POINTS = re.compile(
    r"""(?P<sign>[-−–—+±]|\+/?[-−]|minus|menos)? \s* (?P<value>[0-9]{1,4}) (?:[.,]0{1,2})?
        \s* (?:p|pts?|points?|poeng|pontos?)? \.?
        (?: (?:\s*/|\s+(?:each|per|a|for|pr|hver|hvert|por|cada)\b) [^0-9]* )?""",
    re.VERBOSE,
)


def read_points(point: Point, typed: str) -> int | None:
    """None unless it is in bounds. A loss is typed with its minus or without, but "+10" is no loss."""
    text = unicodedata.normalize("NFKC", typed).strip().casefold()
    if not (match := _POINTS.fullmatch("0" if text in _NOTHING else text)):
        return None
    sign, value = match["sign"] or "", int(match["value"])
    gains, loses = "+" in sign or sign == "±", sign not in ("", "+")
    fits = point is Point.ZERO or not (gains if point in LOSSES else loses)
    return value if value in BOUNDS[point] and (fits or not value) else None
