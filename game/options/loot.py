"""Loot is an Escape that allies its player with the trick's winner. It pays if both make their bids."""

from collections.abc import Iterable, Mapping

from game.cards import LOOT
from game.options.option import Option
from game.outcomes import Tally
from game.points import Point, Worth


class Loot(Option):
    name, cards = "loot", LOOT
    words: Mapping[str, str] = {"LOOT": "loot", "LOOT plural": "loots, loot cards"}
    points: Mapping[Point, int] = {Point.LOOT: 20}

    def count(
        self, tallies: list[Tally], alliances: Iterable[tuple[int, int]], worth: Worth
    ) -> list[Tally]:
        made = {seat for seat, tally in enumerate(tallies) if tally.bid == tally.won}
        paid = [ally for pair in alliances if made.issuperset(pair) for ally in pair]
        return [
            tally.but(loot=worth[Point.LOOT] * paid.count(seat))
            for seat, tally in enumerate(tallies)
        ]
