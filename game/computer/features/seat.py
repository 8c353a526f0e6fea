"""The tables as the seat whose turn it is sees them."""

import numpy as np

from game.batch.cards import IS_PRINTED, NO_CARD, Array, as_sets, count
from game.batch.play import if_played
from game.batch.tables import BID, GONE, NOBODY, SEATS, TRICK
from game.batch.tricks import DESTROYED
from game.computer.features.card_sets import OF_SORT
from game.computer.standings import scale, standings

# Three rivals are described one by one: the next two, and the one before.
_NEAR = np.array([[1], [2], [-1]])


class SeatContext:
    """What several descriptions need. An array by seat has a row for each seat."""

    def __init__(self, tables: Array) -> None:
        self.tables, self.each = tables, np.arange(len(tables))
        self.me, hands = tables["turn"].astype(np.intp), tables["hands"]
        self.hands, self.size = hands.astype("f4"), tables["size"].astype("f4")
        self.left, self.scale = tables["left"].astype("f4"), scale(tables)
        self.shown = tables["asked"] != BID
        self.is_rival = (np.arange(SEATS)[:, None] < hands) & (
            np.arange(SEATS)[:, None] != self.me
        )
        self.has_bid = self.shown & (np.arange(SEATS)[:, None] < tables["seats"])
        self.bids = np.where(self.has_bid, tables["bids"].T, 0).astype("f4")
        self.needs = np.where(self.has_bid, self.bids - tables["won"].T, 0)
        self.cannonball = tables["cannonball"][self.each, self.me] & self.shown
        self.voids = np.ascontiguousarray(tables["voids"].T)

        order, steps = tables["order"].T, np.arange(TRICK)[:, None]
        self.place = ((order == self.me) & (steps >= tables["played"])).argmax(0)
        self.is_behind = np.zeros((SEATS, len(tables)), bool)
        self.is_behind[np.where(steps > self.place, order, NOBODY), self.each] = True
        self.is_behind &= self.is_rival
        self.behind = self.is_behind.sum(0, "f4")
        self.near = np.where(
            [hands > 2, hands > 3, hands > 1], (self.me + _NEAR) % hands, NOBODY
        )
        position = if_played(tables, self.each, np.full(len(tables), NO_CARD)).winner
        self.winning_card = np.where(
            position == DESTROYED, NO_CARD, tables["trick"][self.each, position]
        )
        self.winner = np.where(
            position == DESTROYED, NOBODY, order[position, self.each]
        )

        mine = tables["holder"] == self.me.astype("i1")[:, None]
        self.mine = as_sets(mine & IS_PRINTED)
        self.unseen = as_sets((tables["holder"] != GONE) & ~mine & IS_PRINTED)
        self.unseen_sorts = count(self.unseen[:, None] & OF_SORT[:, :, None]).astype(
            "f4"
        )
        self.unseen_count = np.maximum(1, self.unseen_sorts.sum(0))
        self.standings = standings(tables)
        self.stake = self.own(self.standings.stakes)
        # What a point of each rival's costs this seat, as against one of its own.
        rivals_chances = self.standings.chances * self.is_rival
        self.threats = (
            self.stake * rivals_chances / (rivals_chances.sum(0) + np.float32(1e-9))
        )

    def own(self, by_seat: Array) -> Array:
        own: Array = by_seat[self.me, self.each]
        return own
