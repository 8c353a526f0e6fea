"""The neural network of the `hard` computer player, run with numpy.

`training/model.py` is the same network for torch, with the same names for its layers.
It embeds each held card, sums those into a hand, and combines the hand with the facts
of the table. Each legal card or bid is then scored against that state.

The network works on many tables at once. Each table has `CHOICES` places for its cards
or bids. Table 0 has the first `CHOICES` places, table 1 the next, and so on, so
`place // CHOICES` is a place's table.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from game.batch.cards import Array
from game.computer.features import CHOICES, Described

Weights = Mapping[str, Array]

POINTS_PER_UNIT = 50
"""The number of points that a value of 1 stands for."""


class Evaluation(NamedTuple):
    """What the network says. Each field has a row for each table."""

    preferences: Array
    """The log odds of each of `Described.choices`. An unused place has -inf."""
    value: Array
    """The reward to expect from the round, in units of `POINTS_PER_UNIT`."""
    bid_outcome_log_odds: Array
    """The log odds of ending under the bid, on it, and over it."""


@cache
def shipped_weights() -> Weights:
    """Return the trained weights that come with the bot."""
    with files("game.computer").joinpath("weights.npz").open("rb") as file:
        stored = np.load(file, allow_pickle=False)
        return {name: array.astype("f4") for name, array in stored.items()}


def evaluate(features: Described, weights: Weights | None = None) -> Evaluation:
    """Run the network on many tables' features, by default with the shipped weights."""
    weights = weights or shipped_weights()
    table_of_card = features.card_places // CHOICES

    # Embed each card. The "glance" layer adds the facts of the card's table to it.
    cards = _layer(weights, "card", features.cards)
    cards += _layer(weights, "glance", features.state).take(table_of_card, 0)
    cards = _relu(cards)

    hands = _layer(weights, "hand", _sum_by_table(cards, table_of_card))
    state = _relu(_layer(weights, "facts", features.state) + hands)
    state += _relu(_layer(weights, "deeper", state))
    state += _relu(_layer(weights, "deepest", state))

    preferences = np.full(features.choices.size, -np.inf, "f4")
    legal_places = features.card_places[features.legal]
    preferences[legal_places] = _score_choices(
        weights, "play", state, cards[features.legal], legal_places
    )
    preferences[features.bid_places] = _score_choices(
        weights, "bid", state, features.bids, features.bid_places
    )

    outlook = _layer(weights, "outlook", state)
    return Evaluation(
        preferences=preferences.reshape(-1, CHOICES),
        value=outlook[:, 0],
        bid_outcome_log_odds=outlook[:, 1:],
    )


def chances(log_odds: Array) -> Array:
    """Turn log odds into chances that add up to 1 along the last axis."""
    odds = np.exp(log_odds - log_odds.max(-1, keepdims=True))
    shares: Array = odds / odds.sum(-1, keepdims=True)
    return shares


def _score_choices(
    weights: Weights, head: str, state: Array, choices: Array, places: Array
) -> Array:
    """Return the log odds of each card or bid, given the state of its table.

    `head` is "play" or "bid", and names the group of layers that does the scoring.
    """
    tables, table_of_choice = np.unique(places // CHOICES, return_inverse=True)
    hidden = _layer(weights, f"{head}.option", choices)
    hidden += _layer(weights, f"{head}.context", state[tables]).take(table_of_choice, 0)
    hidden = _relu(hidden)
    hidden = _relu(_layer(weights, f"{head}.deeper", hidden))
    return _layer(weights, f"{head}.score", hidden)[:, 0]


def _layer(weights: Weights, name: str, inputs: Array) -> Array:
    """Apply the linear layer with that name to each row of the inputs."""
    outputs: Array = inputs @ weights[f"{name}.weight"].T
    outputs += weights[f"{name}.bias"]
    return outputs


def _relu(values: Array) -> Array:
    """Set the negative values to 0, in place, and return the array."""
    np.maximum(values, 0, out=values)
    return values


def _sum_by_table(rows: Array, table_of_row: Array) -> Array:
    """Return the sum of each table's rows. The rows have to be in order of table.

    Padding every table to the same number of rows is quicker than `np.add.reduceat`.
    """
    first_row_of_table = table_of_row.searchsorted(table_of_row)
    place_in_table = np.arange(len(table_of_row)) - first_row_of_table
    table_count = table_of_row[-1] + 1
    padded = np.zeros((place_in_table.max() + 1, table_count, rows.shape[1]), "f4")
    padded[place_in_table, table_of_row] = rows
    sums: Array = padded.sum(0)
    return sums
