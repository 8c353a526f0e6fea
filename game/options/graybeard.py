"""Graybeard, a third hand for two players. He never bids, scores or uses a power.

His cards lie face down, and he turns up the top one whatever the suit. When a player leads, he plays
second. When he leads, the player who opened the round plays second.
"""

from game.cards import TIGRESS, TIGRESS_AS_ESCAPE, Card

PLAYERS = 2
GRAYBEARD = 2
"""His place among the hands, after the players' seats."""

Hands = tuple[tuple[Card, ...], ...]


def order(leader: int, opener: int) -> tuple[int, ...]:
    return (GRAYBEARD, opener, 1 - opener) if leader == GRAYBEARD else (leader, GRAYBEARD, 1 - leader)


def play(hands: Hands, trick: tuple[Card, ...]) -> tuple[Hands, tuple[Card, ...]]:
    top, *rest = hands[GRAYBEARD]
    return (*hands[:GRAYBEARD], tuple(rest)), (*trick, TIGRESS_AS_ESCAPE if top is TIGRESS else top)
