"""What the network is told about the seat whose turn it is, at each of many tables.

It reads that seat's hand and what is public, and never who holds another card or has made a secret bid.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.batch.cards import Array
from game.batch.play import hands_to_move
from game.cards import WAYS
from game.computer.features.of_bids import describe_bids, legal_bids
from game.computer.features.of_cards import describe_cards
from game.computer.features.of_the_table import (
    describe_needs,
    describe_rivals,
    describe_rules,
    describe_trick,
)
from game.computer.features.seat import SeatContext
from game.rules import MAX_HAND

CHOICES = MAX_HAND + sum(len(ways) - 1 for ways in WAYS.values())
"""The most ways to play a hand, which is more than the bids."""
NO_CHOICE = -1
STATE_FEATURES, CARD_FEATURES, BID_FEATURES = 139, 50, 10


class Described(NamedTuple):
    state: Array
    """A row for each table."""
    choices: Array
    """For each table, `CHOICES` places with a legal card or bid, or `NO_CHOICE`."""
    cards: Array
    """A row for each way to play each held card, legal or not."""
    card_places: Array
    """Indexes into the flattened `choices`, ascending."""
    legal: Array
    bids: Array
    """A row for each legal bid."""
    bid_places: Array


def describe(tables: Array) -> Described:
    at, hands = SeatContext(tables), hands_to_move(tables)
    card_facts, likely = describe_cards(at, hands)
    expected = np.bincount(hands.table, likely, len(tables)).astype("f4")
    state = [
        *describe_rules(at),
        *describe_needs(at, expected),
        *describe_trick(at),
        *describe_rivals(at),
    ]
    card_places = (
        hands.table * CHOICES
        + np.arange(len(hands.table))
        - hands.table.searchsorted(hands.table)
    )
    table, bid = legal_bids(at)
    choices = np.full((len(tables), CHOICES), NO_CHOICE, "i1")
    choices.flat[card_places[hands.legal]] = hands.card[hands.legal]
    choices[table, bid] = bid
    bid_facts = describe_bids(at, table, bid, expected)
    return Described(
        _rows(state),
        choices,
        _rows(card_facts),
        card_places,
        hands.legal,
        _rows(bid_facts),
        table * CHOICES + bid,
    )


def _rows(facts: Sequence[Array]) -> Array:
    """Each of `facts` is one feature, or several in rows."""
    return np.concatenate(
        [each if each.ndim == 2 else each[None] for each in facts], dtype="f4"
    ).T
