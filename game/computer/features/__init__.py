"""The input of the `hard` player's neural network, for many tables at once.

A table is one round, as a record of `game.batch.tables`. Its features use what is
public, and the hand of the seat whose turn it is. They never use who holds another
card, or a bid that is still secret. Start with `describe` below, and with `seat.py`,
which works out what the other modules share.

Each feature is divided or clipped so that it stays near the range from -1 to 1. The
weights depend on the order and the scale of the features, so any change to them means
training the network again.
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
"""The number of places that each table has for its possible cards or bids.

It fits a full hand with each way to play each card, which is more than there are bids.
"""
NO_CHOICE = -1

STATE_FEATURES = 139
CARD_FEATURES = 50
BID_FEATURES = 10


class Described(NamedTuple):
    """The network's input for many tables."""

    state: Array
    """A row of features for each table."""
    choices: Array
    """For each table, `CHOICES` places with a legal card or bid, or `NO_CHOICE`."""
    cards: Array
    """A row of features for each way to play each held card, legal or not."""
    card_places: Array
    """For each row of `cards`, its index in the flattened `choices`. They ascend."""
    legal: Array
    """For each row of `cards`, whether that card may be played."""
    bids: Array
    """A row of features for each legal bid."""
    bid_places: Array
    """For each row of `bids`, its index in the flattened `choices`."""


def describe(tables: Array) -> Described:
    """Return the features of each table, as the seat whose turn it is sees them."""
    context = SeatContext(tables)
    hands = hands_to_move(tables)
    card_features, tricks_by_card = describe_cards(context, hands)
    expected_tricks = np.bincount(hands.table, tricks_by_card, len(tables)).astype("f4")

    state_features = (
        describe_rules(context)
        + describe_needs(context, expected_tricks)
        + describe_trick(context)
        + describe_rivals(context)
    )
    table_of_bid, bids = legal_bids(context)
    bid_features = describe_bids(context, table_of_bid, bids, expected_tricks)

    # A card's place among its table's choices is its place in the hand, and a bid's
    # place is the bid itself. No table is asked for both.
    first_card_of_hand = hands.table.searchsorted(hands.table)
    place_in_hand = np.arange(len(hands.table)) - first_card_of_hand
    card_places = hands.table * CHOICES + place_in_hand
    choices = np.full((len(tables), CHOICES), NO_CHOICE, "i1")
    choices.flat[card_places[hands.legal]] = hands.card[hands.legal]
    choices[table_of_bid, bids] = bids

    return Described(
        state=_as_rows(state_features),
        choices=choices,
        cards=_as_rows(card_features),
        card_places=card_places,
        legal=hands.legal,
        bids=_as_rows(bid_features),
        bid_places=table_of_bid * CHOICES + bids,
    )


def _as_rows(features: Sequence[Array]) -> Array:
    """Return one array with a column for each feature.

    Each of the given arrays is one feature, or several with a row for each.
    """
    rows = [feature if feature.ndim == 2 else feature[None] for feature in features]
    return np.concatenate(rows, dtype="f4").T
