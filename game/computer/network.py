"""The learned player's network, run with numpy. `training/model.py` is the same one, for torch."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from game.batch.cards import Array
from game.computer.features import CHOICES, Described

Weights = Mapping[str, Array]
POINTS_A_UNIT = 50


class Verdicts(NamedTuple):
    """A row for each table."""

    preferences: Array
    """Log odds for each place of `Described.choices`; minus infinity where there is no choice."""
    value: Array
    """The round's expected reward, in `POINTS_A_UNIT`."""
    misses: Array
    """Log odds of ending under the bid, on it, and over it."""


@cache
def shipped() -> Weights:
    with files("game.computer").joinpath("weights.npz").open("rb") as file:
        return {
            name: each.astype("f4")
            for name, each in np.load(file, allow_pickle=False).items()
        }


def evaluate(seen: Described, weights: Weights | None = None) -> Verdicts:
    learnt = weights or shipped()

    def layer(name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ learnt[f"{name}.weight"].T
        outputs += learnt[f"{name}.bias"]
        return outputs

    def score(head: str, options: Array, places: Array) -> Array:
        tables, table = np.unique(places // CHOICES, return_inverse=True)
        hidden = layer(f"{head}.option", options)
        hidden += layer(f"{head}.context", state[tables]).take(table, 0)
        return layer(f"{head}.score", _relu(layer(f"{head}.deeper", _relu(hidden))))[
            :, 0
        ]

    owner = seen.card_places // CHOICES
    facts = layer("facts", seen.state)
    cards = layer("card", seen.cards)
    cards += layer("glance", seen.state).take(owner, 0)
    cards = _relu(cards)
    state = _relu(facts + layer("hand", _sums(cards, owner)))
    state += _relu(layer("deeper", state))
    state += _relu(layer("deepest", state))
    preferences = np.full(seen.choices.size, -np.inf, "f4")
    playable = seen.card_places[seen.legal]
    preferences[playable] = score("play", cards[seen.legal], playable)
    preferences[seen.bid_places] = score("bid", seen.bids, seen.bid_places)
    outlook = layer("outlook", state)
    return Verdicts(preferences.reshape(-1, CHOICES), outlook[:, 0], outlook[:, 1:])


def chances(log_odds: Array) -> Array:
    odds = np.exp(log_odds - log_odds.max(-1, keepdims=True))
    shares: Array = odds / odds.sum(-1, keepdims=True)
    return shares


def _relu(inputs: Array) -> Array:
    """In place."""
    outputs: Array = np.maximum(inputs, 0, out=inputs)
    return outputs


def _sums(rows: Array, owner: Array) -> Array:
    """Of each table's rows. Padding them to one length is quicker than `np.add.reduceat`."""
    slot = np.arange(len(owner)) - owner.searchsorted(owner)
    padded = np.zeros((slot.max() + 1, owner[-1] + 1, rows.shape[1]), "f4")
    padded[slot, owner] = rows
    sums: Array = padded.sum(0)
    return sums
