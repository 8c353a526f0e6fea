"""What several of the neural network's features need to know of the seat to move.

A table is one round, as a record of `game.batch.tables`.
"""

import numpy as np

from game.batch.cards import IS_PRINTED, NO_CARD, Array, as_sets, count_cards
from game.batch.play import if_played
from game.batch.tables import BID, GONE, NOBODY, SEAT_SLOTS, TRICK_SLOTS
from game.batch.tricks import DESTROYED
from game.computer.features.card_sets import OF_CATEGORY
from game.computer.standings import scale, standings

# Three rivals are described one by one: the next two seats, and the seat before.
_STEPS_TO_NEIGHBOURS = np.array([[1], [2], [-1]])
# With two hands, the only rival is listed as the seat before. A third hand adds the
# next seat, and a fourth the one after it. A neighbour who is missing is NOBODY.
_MIN_HANDS_FOR_NEIGHBOURS = np.array([[3], [4], [2]])
_EVERY_SEAT = np.arange(SEAT_SLOTS)[:, None]


class SeatContext:
    """Many tables, each as its seat to move sees it. That seat is called "me".

    In every array, the last axis goes over the tables. An "array by seat" has a row for
    each seat and a column for each table.
    """

    def __init__(self, tables: Array) -> None:
        self.tables = tables
        self.every_table = np.arange(len(tables))
        self.me = tables["turn"].astype(np.intp)
        self.hand_count = tables["hand_count"].astype("f4")
        self.size = tables["size"].astype("f4")
        self.tricks_left = tables["tricks_left"].astype("f4")
        self.scale = scale(tables)

        self._read_seats()
        self._read_bids()
        self._read_trick()
        self._read_cards()
        self._read_standings()

    def mine(self, by_seat: Array) -> Array:
        """Return my own item at each table, from an array by seat."""
        items: Array = by_seat[self.me, self.every_table]
        return items

    def of_neighbours(self, by_seat: Array) -> Array:
        """Return a row for each of my three neighbours, from an array by seat."""
        items: Array = by_seat[self.neighbours, self.every_table]
        return items

    def of_winner(self, by_seat: Array) -> Array:
        """Return the item of whoever is winning each trick, from an array by seat."""
        items: Array = by_seat[self.winner, self.every_table]
        return items

    def _read_seats(self) -> None:
        # The ghost Graybeard has a hand, and so counts as a rival. He makes no bid.
        hand_count = self.tables["hand_count"]
        self.is_rival = (hand_count > _EVERY_SEAT) & (self.me != _EVERY_SEAT)

        neighbours = (self.me + _STEPS_TO_NEIGHBOURS) % hand_count
        is_distinct = hand_count >= _MIN_HANDS_FOR_NEIGHBOURS
        self.neighbours = np.where(is_distinct, neighbours, NOBODY)

    def _read_bids(self) -> None:
        """Read the bids and my cannonball. All count as 0 until the bids are shown."""
        tables = self.tables
        self.revealed = tables["asked"] != BID
        self.has_bid = self.revealed & (tables["player_count"] > _EVERY_SEAT)
        self.bids = np.where(self.has_bid, tables["bids"].T, 0).astype("f4")
        self.needs = np.where(self.has_bid, self.bids - tables["won"].T, 0)
        self.my_cannonball = self.mine(tables["cannonball"].T) & self.revealed

    def _read_trick(self) -> None:
        """Work out when I play, who plays behind me, and who is winning so far."""
        tables = self.tables
        order = tables["order"].T
        positions = np.arange(TRICK_SLOTS)[:, None]
        is_my_next_turn = (order == self.me) & (positions >= tables["cards_in_trick"])
        self.my_position = is_my_next_turn.argmax(0)

        seats_behind = np.where(positions > self.my_position, order, NOBODY)
        self.is_behind = np.zeros((SEAT_SLOTS, len(tables)), bool)
        self.is_behind[seats_behind, self.every_table] = True
        self.is_behind &= self.is_rival
        self.rivals_behind = self.is_behind.sum(0, "f4")

        # Adding no card to a trick gives the trick as it stands.
        no_cards = np.full(len(tables), NO_CARD)
        position = if_played(tables, self.every_table, no_cards).winner
        has_winner = position != DESTROYED
        card = tables["trick"][self.every_table, position]
        self.winning_card = np.where(has_winner, card, NO_CARD)
        self.winner = np.where(has_winner, order[position, self.every_table], NOBODY)

    def _read_cards(self) -> None:
        """Make the sets of my cards and of those that somebody else may hold."""
        holder = self.tables["holder"]
        is_mine = holder == self.me.astype("i1")[:, None]
        self.my_cards = as_sets(is_mine & IS_PRINTED)
        self.unseen = as_sets((holder != GONE) & ~is_mine & IS_PRINTED)

        unseen_of_category = self.unseen[:, None] & OF_CATEGORY[:, :, None]
        self.unseen_by_category = count_cards(unseen_of_category).astype("f4")
        self.unseen_count = np.maximum(1, self.unseen_by_category.sum(0))
        self.voids = np.ascontiguousarray(self.tables["voids"].T)

    def _read_standings(self) -> None:
        """Work out how much each rival's points matter to me.

        A point of my own is worth 1, partly for itself and partly because it helps me
        win the game. My stake is the second part, and is all that a rival's point can
        cost me. It is shared among the rivals by their chances of winning the game, and
        each rival's share is their threat.
        """
        self.standings = standings(self.tables)
        self.my_stake = self.mine(self.standings.stakes)

        # The tiny number avoids dividing by zero.
        chances = self.standings.chances * self.is_rival
        self.threats = self.my_stake * chances / (chances.sum(0) + np.float32(1e-9))
