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
"""The length of each table's row of possible cards or bids.

A full hand fits, even with an item for each way to play each card, such as the Tigress
as a Pirate and as an Escape. The possible bids are always fewer than that.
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
    """A row of `CHOICES` items for each table: legal cards or bids, or `NO_CHOICE`."""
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
    # All the hands are laid end to end, so this has an item for each card.
    table_of_card = hands.table
    card_features, chances_to_win = describe_cards(context, hands)
    expected_tricks = np.bincount(
        table_of_card, weights=chances_to_win, minlength=len(tables)
    ).astype("f4")

    state_features = [
        *describe_rules(context),
        *describe_needs(context, expected_tricks),
        *describe_trick(context),
        *describe_rivals(context),
    ]
    table_of_bid, bids = legal_bids(context)
    bid_features = describe_bids(context, table_of_bid, bids, expected_tricks)

    # A card's place among its table's choices is its place in the hand, and a bid's
    # place is the bid itself. No table is asked for both.
    first_card_of_hand = table_of_card.searchsorted(table_of_card)
    place_in_hand = np.arange(len(table_of_card)) - first_card_of_hand
    card_places = table_of_card * CHOICES + place_in_hand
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
