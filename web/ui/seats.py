"""The seats around the felt: where each one sits, and what its plate says.

An `index` is that of a seat. Graybeard, the ghost in a game for two, comes after the
table's own seats.
"""

from functools import cache
from typing import NamedTuple

from club.tables.seat import Control
from club.tables.views import TableView
from game.round_state import wagers
from game.views import RoundView
from presentation import tricks
from presentation.answers import seat_label
from presentation.i18n import _
from presentation.text import as_system_time, number_text

# For each number of other hands, this says how many sit left, opposite and right.
_SIDES = {
    1: (0, 1, 0),
    2: (1, 0, 1),
    3: (1, 1, 1),
    4: (1, 2, 1),
    5: (2, 1, 2),
    6: (2, 2, 2),
    7: (3, 1, 3),
    8: (3, 2, 3),
}


class Plate(NamedTuple):
    """What stands before a seat."""

    name: str
    initial: str
    is_computer: bool
    total: str
    standing: str
    """How the seat's bid stands, in the few words that fit."""
    standing_in_full: str
    outlook: str
    """The class that marks the bid as "short", "met" or "over"."""
    stakes: str


class Ring(NamedTuple):
    """A running clock. Its times are the system's."""

    deadline: float
    seconds: float
    """The time that a whole ring stands for."""


@cache
def list_places(hand_count: int) -> list[str]:
    """Return the classes that place each hand, clockwise from the viewer's own."""
    left, top, right = _SIDES[hand_count - 1]
    return [
        "bottom",
        *(f"left row-{row}-of-{left}" for row in range(left, 0, -1)),
        *(f"top column-{column}-of-{top}" for column in range(1, top + 1)),
        *(f"right row-{row}-of-{right}" for row in range(1, right + 1)),
    ]


def make_plate(
    view: TableView, round_: RoundView, index: int, totals: tuple[int, ...]
) -> Plate:
    name = seat_label(view, index)
    is_graybeard = index >= len(view.seats)
    standing, standing_in_full = _describe_bid(round_, index)
    return Plate(
        name=name,
        initial=initial_of(name),
        is_computer=not is_graybeard
        and view.seats[index].control is not Control.PERSON,
        total="" if is_graybeard else number_text(totals[index]),
        standing=standing,
        standing_in_full=standing_in_full,
        outlook="" if is_graybeard else outlook_of(round_, index),
        stakes="" if is_graybeard else _stakes_in_signs(round_, index),
    )


def _stakes_in_signs(round_: RoundView, index: int) -> str:
    """Return the signs for a cannonball and a wager. `standing_in_full` has words."""
    signs = []
    if round_.fired_a_cannonball(index):
        signs.append("💣")
    wager = wagers(round_.powers).get(index)
    if wager:
        signs.append(f"🎲{wager}")
    return " ".join(signs)


def initial_of(name: str) -> str:
    return next((letter.upper() for letter in name if letter.isalnum()), "★")


def outlook_of(round_: RoundView, index: int) -> str:
    if not round_.revealed:
        return ""
    need = round_.need(index)
    if need == 0:
        return "met"
    return "short" if need > 0 else "over"


def _describe_bid(round_: RoundView, index: int) -> tuple[str, str]:
    """Return how a seat's bid stands, in brief and in full."""
    is_graybeard = index >= len(round_.bids)
    if round_.revealed:
        in_full = tricks.won_against_bid(round_, index, round_.trick_number)
        if is_graybeard:
            return in_full, in_full
        won = round_.won(index)
        return _("{won} of {bid}", won=won, bid=round_.bids[index]), in_full

    if is_graybeard:
        return "", ""
    words = _("has bid") if round_.has_bid[index] else _("still to bid")
    return words, words


def find_ring(view: TableView, index: int) -> Ring | None:
    if index >= len(view.seats) or view.warm_up_ends or view.pause_ends:
        return None
    deadline = view.seats[index].deadline
    if deadline is None:
        return None
    limits = view.limits
    seconds = limits.move_seconds if view.is_live else limits.shortest_turn_seconds
    return Ring(as_system_time(deadline), seconds)
