"""Schedules: the hand size of each round."""

import re
import unicodedata

from game.errors import Conflict, UnplayableRules

SCHEDULES = {
    "standard": tuple(range(1, 11)),
    "even": (2, 4, 6, 8, 10),
    "brawl": (6, 7, 8, 9, 10),
    "swift": (5,) * 5,
    "broadside": (10,) * 10,
    "whirlpool": (9, 7, 5, 3, 1) * 2,
    "bedtime": (1,),
}
_PART = re.compile(r"([0-9]{1,2})(?:([-x])([0-9]{1,2}))?")


def read_schedule(typed: str) -> tuple[int, ...]:
    """From a name, or sizes such as "2, 4, 6", "10-1" and "3x5" (three rounds of five)."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if text in SCHEDULES:
        return SCHEDULES[text]
    text = re.sub(r"\s*[x×*]\s*", "x", re.sub(r"\s*(?:[-–—−]|\.\.+|to)\s*", "-", text))
    sizes: list[int] = []
    for part in re.findall(r"[^\s,;./\[\]()]+", text):
        if not (match := _PART.fullmatch(part)):
            raise UnplayableRules(Conflict.BAD_SCHEDULE)
        first, last = int(match[1]), int(match[3] or match[1])
        step = 1 if first <= last else -1
        sizes += [last] * first if match[2] == "x" else range(first, last + step, step)
    return tuple(sizes)
