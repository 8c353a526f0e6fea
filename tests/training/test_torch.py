"""These tests of training need torch, so `scripts/test-torch` runs them.

Training's `medium` runs uncompiled, to be quick.
"""

import os
from random import Random

import numpy as np
import torch

os.environ["NUMBA_DISABLE_JIT"] = "1"

from game.computer import network
from game.computer.features import describe
from game.deal import SeededDealer
from game.game import Game
from game.presets import PRESETS
from tests.support.mirror import mirrored
from training import run
from training.model import Model


def test_torch_and_numpy_run_the_same_network():
    positions = []
    for name, seats in (("everything", 2), ("expansion", 5)):
        game = Game.start(PRESETS[name], seats, SeededDealer(name))
        for view, tables in mirrored(game, Random(1)):
            if view.moves:
                positions.append(tables.copy())
    seen = describe(np.concatenate(positions))
    model = Model()
    model.load_state_dict(
        {
            name: torch.from_numpy(array)
            for name, array in network.shipped_weights().items()
        }
    )

    log_chances, value, misses = (output.detach().numpy() for output in model(seen))
    verdicts = network.evaluate(seen)

    np.testing.assert_allclose(
        network.chances(verdicts.preferences), np.exp(log_chances), atol=1e-4
    )
    np.testing.assert_allclose(verdicts.value, value, atol=1e-4)
    np.testing.assert_allclose(verdicts.bid_outcome_log_odds, misses, atol=1e-3)


def test_a_run_that_is_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    for name, small in {"TABLES": 6, "KINDS_OF_GAME": 6, "SAVE_EVERY": 2}.items():
        monkeypatch.setattr(run, name, small)
    whole = run.begin(3, seed=1)
    checkpoint = tmp_path / "checkpoint"
    run.train(whole, checkpoint)
    resumed = run.resume(checkpoint)
    assert not np.array_equal(
        resumed.learner.averaged["card.weight"], whole.learner.averaged["card.weight"]
    )

    run.train(resumed, checkpoint)
    np.testing.assert_equal(resumed.learner.averaged, whole.learner.averaged)
