"""Reading the points that somebody typed."""

import re
import unicodedata

from game.points import BOUNDS, LOSSES, Point

_NUMBER = re.compile(r"([-−–—+±]|\+/?[-−])?\s*([0-9]{1,4})(?:[.,]0{1,2})?\s*(?:p[a-z]*\.?)?", re.IGNORECASE)


def read_points(point: Point, typed: str) -> int | None:
    """None unless it is in bounds. A loss is typed with its minus or without, but "+10" is no loss."""
    if not (match := _NUMBER.fullmatch(unicodedata.normalize("NFKC", typed).strip())):
        return None
    sign, value = match[1] or "", int(match[2])
    gains, loses = "+" in sign or sign == "±", sign not in ("", "+")
    fits = (point is Point.ZERO and gains) or not (gains if point in LOSSES else loses)
    return value if value in BOUNDS[point] and (fits or not value) else None
