"""The points of many rounds at once.

`tables` is an array with one record for each round, as `tables.py` lays it out. A field
such as `tables["bids"]` is indexed by table and then by seat. It is transposed here, so
that the last axis of every array that is worked with goes over the tables.
"""

import numpy as np

from game.batch.cards import Array
from game.batch.tables import NOBODY, SEAT_SLOTS
from game.batch.tricks import POINTS
from game.options import rascal
from game.points import Point


def scores(tables: Array) -> Array:
    """Return the points of each seat at each table. The rounds have to be over."""
    bid = tables["bids"].T
    won = tables["won"].T
    cannonball = tables["cannonball"].T
    wager = tables["wager"].T
    is_exact = bid == won
    keeps_bonuses = tables["bonus_after_miss"]
    expansion_points = tables["extra"].T

    points = for_the_bid(tables, bid, won, cannonball)
    points = points + np.where(is_exact, wager, -wager)

    share = _share_of_an_exact_bid(tables, np.abs(bid - won), cannonball)
    points += np.floor(tables["bonus"].T * np.where(keeps_bonuses, 1, share))
    points += np.where(is_exact | keeps_bonuses, expansion_points, 0)

    seats = np.arange(SEAT_SLOTS)[:, None]
    every_table = np.arange(len(tables))
    loot_points = tables["worth"][:, POINTS[Point.LOOT]]
    # Each turn of this loop is one Loot card, at all tables. `seat` has who played it
    # and `ally` who captured it, or both have `NOBODY` where it made no alliance.
    for seat, ally in tables["allies"].transpose(1, 2, 0):
        both_are_exact = is_exact[seat, every_table] & is_exact[ally, every_table]
        alliance_pays = (seat != NOBODY) & both_are_exact
        is_an_ally = (seats == seat) | (seats == ally)
        points += np.where(is_an_ally & alliance_pays, loot_points, 0)

    return np.where(seats < tables["player_count"], points, 0)


def for_the_bid(tables: Array, bid: Array, won: Array, cannonball: Array) -> Array:
    """Return the points for those bids and tricks, without any bonuses."""
    size = tables["size"]
    tricks_off = np.abs(bid - won)
    per_trick = tables["worth"][:, POINTS[Point.TRICK]]
    per_miss = tables["worth"][:, POINTS[Point.MISS]]
    per_card = tables["worth"][:, POINTS[Point.ZERO]]

    for_zero = np.where(tricks_off == 0, per_card, -per_card) * size
    for_tricks = np.where(tricks_off == 0, per_trick * bid, -per_miss * tricks_off)
    by_the_book = np.where(bid == 0, for_zero, for_tricks)

    rascal_per_card = np.where(
        cannonball, rascal.POINTS_PER_CARD_WITH_A_CANNONBALL, rascal.POINTS_PER_CARD
    )
    share = _share_of_an_exact_bid(tables, tricks_off, cannonball)
    by_rascal = rascal_per_card * size * share
    points: Array = np.where(tables["rascal"], by_rascal, by_the_book)
    return points


def _share_of_an_exact_bid(
    tables: Array, tricks_off: Array, cannonball: Array
) -> Array:
    """Return 1 for an exact bid, a half where Rascal scoring pays that, or else 0."""
    pays_half = (tricks_off == 1) & tables["rascal"] & (cannonball == 0)
    return np.where(tricks_off == 0, 1, np.float32(0.5) * pays_half)
