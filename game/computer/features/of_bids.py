"""The neural network's input for each bid that the seat to move may make."""

import numpy as np

from game.batch.cards import Array
from game.batch.scoring import for_the_bid
from game.batch.tables import BID, PLAY
from game.computer.features.seat import SeatContext
from game.rules import MAX_HAND


def legal_bids(context: SeatContext) -> tuple[Array, Array]:
    """Return every legal bid as two parallel arrays: table indexes, and bids."""
    bids = np.arange(MAX_HAND + 1)
    asked = context.tables["asked"][:, None]
    my_bid = context.mine(context.bids)[:, None]

    # A table that asks for neither a card nor a first bid asks for Harry's change,
    # which moves the bid by at most one.
    is_harrys_change = (asked != PLAY) & (np.abs(bids - my_bid) <= 1)
    is_legal = ((asked == BID) | is_harrys_change) & (bids <= context.size[:, None])
    table, bid = np.nonzero(is_legal)
    return table, bid


def describe_bids(
    context: SeatContext, table: Array, bid: Array, expected_tricks: Array
) -> list[Array]:
    """Return the features of each of those bids at its table.

    One part of the network scores every bid from these, so what it learns about a
    common bid carries over to a rare one.
    """
    won = context.mine(context.tables["won"].T)[table]
    tricks_needed = (bid - won).astype("f4")
    above_expected = np.clip(tricks_needed - expected_tricks[table], -4, 4)

    # This has two rows: the points for making the bid, and for one trick too many.
    points = for_the_bid(
        context.tables.take(table),
        bid,
        won=np.array([bid, bid + 1]),
        cannonball=context.my_cannonball[table],
    )
    # The divisors bring each feature to a size of about 1. `context.scale` is how large
    # the table's point values are, compared with the rulebook's.
    return [
        tricks_needed / 3,
        bid == 0,
        tricks_needed < 0,
        tricks_needed == 0,
        tricks_needed == 1,
        np.minimum(2, tricks_needed / context.tricks_left[table]),
        above_expected / 2,
        np.abs(above_expected) / 2,
        np.minimum(6, points / (50 * context.scale[table])),
    ]
