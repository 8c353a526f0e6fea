"""A player for the arena: `hard`, but playing for points and ignoring the standings.

Name it among the `--players` of `skullking arena` as `benchmarks/for_points.py:Hard`.
"""

from game.computer import learned
from game.moves import Move
from game.views import RoundView


class Hard:
    def choose(self, view: RoundView) -> Move:
        return learned.choose(view, for_the_win=False)
