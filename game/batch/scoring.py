"""The points of many rounds at once. The tables are the last axis of every array."""

import numpy as np

from game.batch.cards import Array
from game.batch.tables import NOBODY, SEATS
from game.batch.tricks import POINTS
from game.options import rascal
from game.points import Point


def for_the_bid(tables: Array, bid: Array, won: Array, cannonball: Array) -> Array:
    """Without bonuses."""
    size, miss = tables["size"], np.abs(bid - won)
    trick, missed, zero = (
        tables["worth"][:, POINTS[each]]
        for each in (Point.TRICK, Point.MISS, Point.ZERO)
    )
    by_the_book = np.where(
        bid == 0,
        np.where(miss, -zero, zero) * size,
        np.where(miss, -missed * miss, trick * bid),
    )
    at_stake = (
        np.where(cannonball, rascal.worth(1, True), rascal.worth(1, False)) * size
    )
    points: Array = np.where(
        tables["rascal"], at_stake * _share(tables, miss, cannonball), by_the_book
    )
    return points


def _share(tables: Array, miss: Array, cannonball: Array) -> Array:
    """Of what an exact bid earns."""
    return np.where(
        miss, np.float32(0.5) * ((miss == 1) & tables["rascal"] & (cannonball == 0)), 1
    )


def scores(tables: Array) -> Array:
    """By seat, for rounds that are over."""
    bid, won, cannonball, bonus, extra, wager = (
        tables[name].T
        for name in ("bids", "won", "cannonball", "bonus", "extra", "wager")
    )
    seats, each = np.arange(SEATS)[:, None], np.arange(len(tables))
    exact, always = bid == won, tables["bonus_after_miss"]
    points = for_the_bid(tables, bid, won, cannonball) + np.where(exact, wager, -wager)
    points += np.floor(
        bonus * np.where(always, 1, _share(tables, np.abs(bid - won), cannonball))
    )
    points += extra * (exact | always)
    for one, other in tables["allies"].transpose(1, 2, 0):
        paid = (one != NOBODY) & exact[one, each] & exact[other, each]
        points += (
            ((seats == one) | (seats == other))
            * paid
            * tables["worth"][:, POINTS[Point.LOOT]]
        )
    by_seat: Array = points * (seats < tables["seats"])
    return by_seat
