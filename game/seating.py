"""Who leads a round, and who plays after whom."""

from functools import cache

from game.rules import Rules


def opener(round_number: int, seats: int) -> int:
    """Return the seat that leads the round's first trick.

    Seat 0 opens round 1, and the lead moves one seat to the left each round.
    """
    return (round_number - 1) % seats


def playing_order(
    rules: Rules, round_number: int, seats: int, leader: int
) -> tuple[int, ...]:
    """Return the seats in the order in which they play when that seat leads."""
    # An optional rule, such as Graybeard, may have an order of its own.
    for option in rules.options:
        order = option.playing_order(leader, opener(round_number, seats))
        if order is not None:
            return order
    return _clockwise(leader, seats)


@cache
def _clockwise(leader: int, seats: int) -> tuple[int, ...]:
    return tuple((leader + step) % seats for step in range(seats))
