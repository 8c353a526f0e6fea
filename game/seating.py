"""Who plays after whom."""

from functools import cache
from typing import TypeVar

from game.options import graybeard
from game.rules import Rules

T = TypeVar("T")


def opener(round_number: int, seats: int) -> int:
    """Seat 0 leads round 1, and the lead moves one seat to the left each round."""
    return (round_number - 1) % seats


def playing_order(rules: Rules, round_number: int, seats: int, leader: int) -> tuple[int, ...]:
    if rules.graybeard:
        return graybeard.order(leader, opener(round_number, seats))
    return _clockwise(leader, seats)


def put(by_seat: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[index] = item
    return tuple(changed)


@cache
def _clockwise(leader: int, seats: int) -> tuple[int, ...]:
    return tuple((leader + step) % seats for step in range(seats))
