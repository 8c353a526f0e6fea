"""Trains the `hard` player by PPO. Run: python -m training"""

import argparse
import sys
from pathlib import Path

import numpy as np
import torch

from training.run import begin, resume, train

WEIGHTS = Path(__file__).parents[1] / "game/computer/weights.npz"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--iterations", type=int, default=1400, help="rounds at each table")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument(
    "--out", type=Path, default=WEIGHTS, help="the file for the weights"
)
parser.add_argument(
    "--checkpoint",
    type=Path,
    default=Path("training.checkpoint"),
    help="if it is there, its run goes on",
)
asked = parser.parse_args()

torch.set_num_threads(1)
torch.set_flush_denormal(True)
sys.setswitchinterval(
    1e-4
)  # Both threads make many short calls, and would wait long for each other.
run = (
    resume(asked.checkpoint)
    if asked.checkpoint.exists()
    else begin(asked.iterations, asked.seed)
)
print(f"At round {run.done} of {run.iterations}", flush=True)
train(run, asked.checkpoint)
np.savez_compressed(
    asked.out,
    **{name: each.astype("f2") for name, each in run.learner.averaged.items()},
)
asked.checkpoint.unlink(missing_ok=True)
