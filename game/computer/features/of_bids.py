"""The features of each bid."""

import numpy as np

from game.batch.cards import Array
from game.batch.scoring import for_the_bid
from game.batch.tables import BID, PLAY
from game.computer.features.seat import SeatContext
from game.rules import MAX_HAND


def legal_bids(at: SeatContext) -> tuple[Array, Array]:
    bids, asked = np.arange(MAX_HAND + 1), at.tables["asked"]
    near = np.abs(bids - at.own(at.bids)[:, None]) <= 1
    legal = (
        (asked != PLAY)[:, None]
        & (bids <= at.size[:, None])
        & ((asked == BID)[:, None] | near)
    )
    table, bid = np.nonzero(legal)
    return table, bid


def describe_bids(
    at: SeatContext, table: Array, bid: Array, expected: Array
) -> list[Array]:
    """One head scores every bid from these, so what it learns of a common bid carries over to a rare one."""
    need = (bid - at.own(at.tables["won"].T)[table]).astype("f4")
    distance = np.clip(need - expected[table], -4, 4)
    points = for_the_bid(
        at.tables.take(table), bid, np.array([bid, bid + 1]), at.cannonball[table]
    )
    return [
        need / 3,
        bid == 0,
        need < 0,
        need == 0,
        need == 1,
        np.minimum(2, need / at.left[table]),
        distance / 2,
        np.abs(distance) / 2,
        np.minimum(6, points / (50 * at.scale[table])),
    ]
