"""The things that score, and their values. A group can change the rulebooks' values."""

from collections.abc import Mapping
from enum import StrEnum


class Point(StrEnum):
    """A reason for winning or losing points. Most are named for the card taken."""

    TRICK = "trick"
    """Won for each trick taken, if the bid is met exactly."""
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
"""The things that lose points. Their values are positive, and are subtracted."""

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
"""The values that a group may set for each `Point`."""
