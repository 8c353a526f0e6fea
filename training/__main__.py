"""Trains the `hard` player by PPO. Run: python -m training"""

import argparse
import sys
from pathlib import Path

import numpy as np
import torch

from game.computer.network import Weights
from training.run import begin, resume, train

SHIPPED_WEIGHTS_FILE = Path(__file__).parents[1] / "game/computer/weights.npz"
THREAD_SWITCH_SECONDS = 1e-4
"""How soon Python lets another thread run.

The playing thread and the learning thread both make many short calls, and with the
default they would wait long for each other.
"""


def main() -> None:
    options = parse_options()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Floats very near 0 are slow, so they count as 0.
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)

    if options.checkpoint.exists():
        run = resume(options.checkpoint)
    else:
        run = begin(options.iterations, options.seed)
    print(f"At round {run.done} of {run.iterations}", flush=True)
    train(run, options.checkpoint)

    save_weights(run.learner.averaged, options.out)
    options.checkpoint.unlink(missing_ok=True)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--iterations", type=int, default=1400, help="rounds at each table"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--out",
        type=Path,
        default=SHIPPED_WEIGHTS_FILE,
        help="the file for the weights",
    )
    parser.add_argument(
        "--checkpoint",
        type=Path,
        default=Path("training.checkpoint"),
        help="if it is there, its run goes on",
    )
    return parser.parse_args()


def save_weights(weights: Weights, path: Path) -> None:
    """Write the weights to a compressed file, as 16-bit floats."""
    half_precision = {name: array.astype("f2") for name, array in weights.items()}
    np.savez_compressed(path, **half_precision)


if __name__ == "__main__":
    main()
