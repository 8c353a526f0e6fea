"""The learned player's network, run with numpy. `training/model.py` is the same one, for torch."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.computer.features import CHOICES, describe
from game.computer.position import Position

Numbers = NDArray[np.float32]


class Verdict(NamedTuple):
    preferences: Numbers
    """Log odds: for each bid when bidding, and else for each held card, legal or not."""
    value: float
    """The round's expected score, on a scale of its own."""
    exact: float
    """The chance of making the bid."""


@cache
def weights(for_two: bool) -> dict[str, Numbers]:
    """Two players have their own, because there it pays to spoil the other's bid."""
    with (
        files("game.computer")
        .joinpath("weights-for-two.npz" if for_two else "weights.npz")
        .open("rb") as file
    ):
        return {name: each.astype(np.float32) for name, each in np.load(file, allow_pickle=False).items()}


def _relu(inputs: Numbers) -> Numbers:
    return np.maximum(inputs, np.float32(0))


def evaluate(at: Position) -> Verdict:
    learnt = weights(len(at.bids) == 2)

    def layer(name: str, inputs: Numbers) -> Numbers:
        return inputs @ learnt[f"{name}.weight"].T + learnt[f"{name}.bias"]

    facts, advice, held = describe(at)
    cards = _relu(layer("card", np.array(held, np.float32)))
    state = _relu(layer("state", np.concatenate([np.array([*facts, *advice], np.float32), cards.sum(0) / 2])))
    state += _relu(layer("deeper", state))
    state += _relu(layer("deepest", state))
    heads = layer("heads", state)
    if at.bidding:
        preferences = heads[: at.size + 1]
    else:
        preferences = layer("play", _relu(layer("move", cards) + layer("context", state)))[:, 0]
    return Verdict(preferences, float(heads[CHOICES]), float(chances(heads[CHOICES + 1 :])[0]))


def chances(log_odds: Numbers) -> Numbers:
    odds: Numbers = np.exp(log_odds - log_odds.max())
    return odds / np.float32(odds.sum())
