"""Who plays after whom."""

from functools import cache

from game.rules import Rules


def opener(round_number: int, seats: int) -> int:
    """Seat 0 leads round 1, and the lead moves one seat to the left each round."""
    return (round_number - 1) % seats


def playing_order(
    rules: Rules, round_number: int, seats: int, leader: int
) -> tuple[int, ...]:
    for option in rules.options:
        if order := option.order(leader, opener(round_number, seats)):
            return order
    return _clockwise(leader, seats)


@cache
def _clockwise(leader: int, seats: int) -> tuple[int, ...]:
    return tuple((leader + step) % seats for step in range(seats))
