"""Graybeard, a third hand for two players. He never bids, scores or uses a power.

His cards lie face down, and he turns up the top one whatever the suit. When a player leads, he plays
second. When he leads, the player who opened the round plays second.
"""

from collections.abc import Collection

from game.cards import TIGRESS, TIGRESS_AS_ESCAPE, WILD, ZERO_FOURTEENS, Card
from game.errors import Conflict
from game.options.option import Option
from game.points import Point

GRAYBEARD = 2
"""His place among the hands, after the players' seats."""


class Graybeard(Option):
    name, extra_hands, most_seats = "graybeard", 1, (2, Conflict.GRAYBEARD_IS_FOR_TWO)
    leaves_out = (*ZERO_FOURTEENS, WILD)  # He could not declare them.

    def conflict(
        self, switches: Collection[str], changed: Collection[Point]
    ) -> Conflict | None:
        if "plank" in switches:
            return Conflict.GRAYBEARD_HAS_NO_PLANK
        return Conflict.GRAYBEARD_HAS_NO_LOOT if "loot" in switches else None

    def order(self, leader: int, opener: int) -> tuple[int, ...]:
        return (
            (GRAYBEARD, opener, 1 - opener)
            if leader == GRAYBEARD
            else (leader, GRAYBEARD, 1 - leader)
        )

    def play(self, hand: tuple[Card, ...]) -> Card:
        return TIGRESS_AS_ESCAPE if hand[0] is TIGRESS else hand[0]
