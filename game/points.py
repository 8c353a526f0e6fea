"""The points that a group can set for itself, and what the rulebooks give for each."""

from collections.abc import Mapping
from enum import StrEnum


class Point(StrEnum):
    """Something that wins or loses points. Most are named for the card taken."""

    TRICK = "trick"
    """Won for each trick of a bid that is made."""
    MISS = "miss"
    """Lost for each trick over or under the bid."""
    ZERO = "zero"
    """Won or lost on a bid of zero, for each card dealt."""
    FOURTEEN = "fourteen"
    BLACK_FOURTEEN = "black_fourteen"
    MERMAID = "mermaid"
    PIRATE = "pirate"
    SKULL_KING = "skull_king"
    LOOT = "loot"
    SEVEN = "seven"
    """Lost for taking one of the Expansion Pack's 7s."""
    EIGHT = "eight"
    CON = "con"
    MONSTER = "monster"
    """Won for each sea monster that the Locker takes out of a trick."""


Worth = Mapping[Point, int]
"""How many points each thing wins or loses."""

LOSSES = (Point.MISS, Point.SEVEN)
"""The points that are subtracted. Their values are positive all the same."""

# These are the rulebooks' values: those for bids, and then all those of each edition.
FOR_BIDS = {Point.TRICK: 20, Point.MISS: 10, Point.ZERO: 10}
MODERN = FOR_BIDS | {
    Point.FOURTEEN: 10,
    Point.BLACK_FOURTEEN: 20,
    Point.MERMAID: 20,
    Point.PIRATE: 30,
    Point.SKULL_KING: 40,
}
CLASSIC = FOR_BIDS | {Point.MERMAID: 0, Point.PIRATE: 30, Point.SKULL_KING: 50}

BOUNDS = dict.fromkeys(Point, range(101)) | {
    Point.TRICK: range(1, 101),
    Point.ZERO: range(51),
}
"""The values that a group may give each point."""
