"""Loot is an Escape that allies its player with the winner of the trick.

The alliance pays them both, if both make their bids.
"""

from collections.abc import Iterable, Mapping

from game.cards import LOOT
from game.options.option import Option
from game.outcomes import Tally
from game.points import Point, Worth


class Loot(Option):
    name = "loot"
    cards = LOOT
    words: Mapping[str, str] = {"LOOT": "loot", "LOOT plural": "loots, loot cards"}
    points: Mapping[Point, int] = {Point.LOOT: 20}

    def adjust_tallies(
        self, tallies: list[Tally], alliances: Iterable[tuple[int, int]], worth: Worth
    ) -> list[Tally]:
        exact = {seat for seat, tally in enumerate(tallies) if tally.bid == tally.won}
        loot_points = [0] * len(tallies)
        for seat, ally in alliances:
            if seat in exact and ally in exact:
                loot_points[seat] += worth[Point.LOOT]
                loot_points[ally] += worth[Point.LOOT]
        return [tally.but(loot=loot_points[seat]) for seat, tally in enumerate(tallies)]
