"""Schedules, which give the hand size of each round, and reading a typed one."""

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
    "short": (5,) * 10,
}

_RANGE_SIGN = re.compile(r"\s*(?:[-–—−]|\.\.+|to)\s*")
_TIMES_SIGN = re.compile(r"\s*[x×*]\s*")
_TEXT_BETWEEN_SEPARATORS = re.compile(r"[^\s,;./\[\]()]+")
_ITEM = re.compile(r"(?P<first>[0-9]{1,2})(?:(?P<sign>[-x])(?P<second>[0-9]{1,2}))?")


def read_schedule(typed: str) -> tuple[int, ...]:
    """Return the hand sizes for a schedule's name, or for a list of sizes.

    A list looks like "2, 4, 6", "10-1" or "3x5", which is three rounds of five cards.
    Raise `UnplayableRules` for anything else. `Rules` checks the sizes themselves.
    """
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if text in SCHEDULES:
        return SCHEDULES[text]

    text = _RANGE_SIGN.sub("-", text)
    text = _TIMES_SIGN.sub("x", text)
    sizes = []
    for item in _TEXT_BETWEEN_SEPARATORS.findall(text):
        sizes += _read_item(item)
    return tuple(sizes)


def _read_item(item: str) -> list[int]:
    """Return the hand sizes for one item of a list: "4", "1-5" or "3x5"."""
    match = _ITEM.fullmatch(item)
    if match is None:
        raise UnplayableRules(Conflict.BAD_SCHEDULE)

    first = int(match["first"])
    if match["sign"] is None:
        return [first]

    second = int(match["second"])
    if match["sign"] == "x":
        round_count, hand_size = first, second
        return [hand_size] * round_count
    step = 1 if first <= second else -1
    return list(range(first, second + step, step))
