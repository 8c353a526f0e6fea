"""Graybeard, a third hand for two players. He never bids, scores or uses a power.

His cards lie face down, and he always plays the top one, without following suit. When
a player leads, he plays second. When he leads, the player who led the round's first
trick (the `opener`) plays second.
"""

from collections.abc import Collection

from game.cards import TIGRESS, TIGRESS_AS_ESCAPE, WILD, ZERO_FOURTEENS, Card
from game.errors import Conflict
from game.options.option import Option, SeatLimit
from game.points import Point

GRAYBEARD = 2
"""The index of Graybeard's hand, which comes after those of the two players."""


class Graybeard(Option):
    name = "graybeard"
    plays_a_hand = True
    seat_limit = SeatLimit(2, Conflict.GRAYBEARD_IS_FOR_TWO)
    # These cards have to be declared, which he cannot do.
    leaves_out = (*ZERO_FOURTEENS, WILD)

    def conflict(
        self, switches: Collection[str], changed_points: Collection[Point]
    ) -> Conflict | None:
        if "plank" in switches:
            return Conflict.GRAYBEARD_HAS_NO_PLANK
        if "loot" in switches:
            return Conflict.GRAYBEARD_HAS_NO_LOOT
        return None

    def playing_order(self, leader: int, opener: int) -> tuple[int, ...]:
        if leader == GRAYBEARD:
            return (GRAYBEARD, opener, _other_player(opener))
        return (leader, GRAYBEARD, _other_player(leader))

    def card_of_extra_hand(self, hand: tuple[Card, ...]) -> Card:
        top_card = hand[0]
        return TIGRESS_AS_ESCAPE if top_card is TIGRESS else top_card


def _other_player(seat: int) -> int:
    return 1 - seat
