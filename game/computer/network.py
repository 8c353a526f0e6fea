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
def weights() -> dict[str, Numbers]:
    with files("game.computer").joinpath("weights.npz").open("rb") as file:
        return {name: each.astype(np.float32) for name, each in np.load(file, allow_pickle=False).items()}


def _layer(name: str, inputs: Numbers) -> Numbers:
    return inputs @ weights()[f"{name}.weight"].T + weights()[f"{name}.bias"]


def _relu(inputs: Numbers) -> Numbers:
    return np.maximum(inputs, np.float32(0))


def evaluate(at: Position) -> Verdict:
    facts, advice, held = describe(at)
    cards = _relu(_layer("card", np.array(held, np.float32)))
    state = _relu(
        _layer("state", np.concatenate([np.array([*facts, *advice], np.float32), cards.sum(0) / 2]))
    )
    state += _relu(_layer("deeper", state))
    state += _relu(_layer("deepest", state))
    heads = _layer("heads", state)
    if at.bidding:
        preferences = heads[: at.size + 1]
    else:
        preferences = _layer("play", _relu(_layer("move", cards) + _layer("context", state)))[:, 0]
    return Verdict(preferences, float(heads[CHOICES]), float(chances(heads[CHOICES + 1 :])[0]))


def chances(log_odds: Numbers) -> Numbers:
    odds: Numbers = np.exp(log_odds - log_odds.max())
    return odds / np.float32(odds.sum())
