"""What the coach finds. It stands apart so that showing it does not load the coach's network."""

from typing import NamedTuple

from game.moves import Move
from game.views import RoundView


class Advice(NamedTuple):
    view: RoundView
    made: Move
    better: Move
    points: float
    error: float
