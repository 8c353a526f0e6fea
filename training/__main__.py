"""Trains the `hard` player by PPO, mostly against itself. Run: python -m training"""

import argparse
import time
from collections import deque
from pathlib import Path

import numpy as np
import torch

from training.model import Model
from training.muon import Muon
from training.selfplay import Decisions, open_tables, play_round
from training.sparring import LEARNER, MEDIUM, RANDOM
from training.tables import CHOICES, SEATS

TABLES = 2000
BATCH = 4096
CLIP = 0.2
ENTROPY = 0.02
RATE_AT_THE_END = 1 / 6
# The weights saved are the mean of this many reports' worth, which evens out the noise of the last steps.
AVERAGED = 5
FOLDER = Path(__file__).parents[1] / "game/computer"


def learn(model: Model, log: Decisions, rows: np.ndarray, entropy_weight: float) -> None:
    choice, old, value, advantage, miss = (
        torch.from_numpy(each[rows])
        for each in (log.choice, log.log_chance, log.value, log.advantage, log.miss)
    )
    log_chances, estimate, miss_logits = model(log, rows)
    ratio = (log_chances.gather(1, choice[:, None])[:, 0] - old).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    error = (estimate - value - advantage).square().mean() / 2
    surprise = torch.nn.functional.cross_entropy(miss_logits, miss)
    (error + 0.2 * surprise - 2 * (gain + entropy_weight * entropy)).backward()


def tally(tables: np.ndarray) -> np.ndarray:
    """Sums and counts at plain tables of four or two, for the three figures of the progress line."""
    options = tables["classic"] | tables["rascal"] | tables["kraken"] | tables["whale"] | tables["loot"]
    seats = 2 if tables["duel"].all() else 4
    plain = tables[(tables["seats"] == seats) & ~options]
    players, points = plain["player"][:, :seats], plain["points"][:, :seats]
    learners = players == LEARNER
    exact = (plain["bids"] == plain["won"])[learners.all(1), :seats]
    scored = points[learners & ((players == RANDOM).sum(1) == seats - 1)[:, None]]
    leads = (seats * points - points.sum(1, keepdims=True)) / (seats - 1)
    lead = leads[learners & ((players == MEDIUM).sum(1) == seats - 1)[:, None]]
    return np.array([[each.sum(), each.size] for each in (exact, scored, lead)])


def train(out: Path, iterations: int, seed: int, rate: float, duel_from: Path | None = None) -> None:
    """From scratch for any table, or from those weights for a table of two."""
    # One thread makes a run repeatable, and leaves the machine usable.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    rng, model, tables = np.random.default_rng(seed), Model(), open_tables(TABLES, seed, bool(duel_from))
    if duel_from:
        model.load_state_dict({name: torch.from_numpy(each) for name, each in np.load(duel_from).items()})
    log = Decisions.with_room(TABLES * SEATS * CHOICES // 2)
    hidden = [layer.weight for layer in (model.state, model.deeper, model.deepest, model.context, model.move)]
    rest = [each for each in model.parameters() if not any(each is other for other in hidden)]
    muon, adam = Muon(hidden), torch.optim.Adam(rest, fused=True)

    @torch.inference_mode()
    def choose(rows: np.ndarray) -> None:
        log_chances, value, _miss = (each.numpy() for each in model(log, rows))
        log.choice[rows] = choice = (log_chances + rng.gumbel(size=log_chances.shape)).argmax(1)
        log.log_chance[rows], log.value[rows] = log_chances[np.arange(len(rows)), choice], value

    recent = deque(maxlen=1 if duel_from else AVERAGED)
    began, totals = time.monotonic(), np.zeros((3, 2))
    for iteration in range(1, iterations + 1):
        remaining = 1 - (1 - RATE_AT_THE_END) * (iteration - 1) / iterations
        used = play_round(tables, log, choose)
        totals += tally(tables)
        for rows in np.array_split(rng.permutation(used), used // BATCH):
            model.zero_grad()
            learn(model, log, rows, ENTROPY * remaining + 0.001)
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            adam.param_groups[0]["lr"] = rate * remaining
            adam.step()
            muon.step(rate * remaining)
        if iteration % 100 == 0 or iteration == iterations:
            exact, scored, lead = totals[:, 0] / totals[:, 1].clip(1)
            print(
                f"{iteration} rounds, {time.monotonic() - began:.0f} s: {exact:.1%} exact bids, "
                f"{10 * scored:.0f} points against random, {10 * lead:+.0f} on medium",
                flush=True,
            )
            totals[:] = 0
            recent.append(model.weights())
            np.savez_compressed(
                out,
                **{
                    name: np.mean([each[name] for each in recent], 0, "f4").astype("f2") for name in recent[0]
                },
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=3500, help="rounds at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=1.5e-3, help="the learning rate at the start")
    parser.add_argument("--duel-iterations", type=int, default=300, help="the same, for the table of two")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder for the weights")
    asked = parser.parse_args()
    if asked.iterations:
        train(asked.out / "weights.npz", asked.iterations, asked.seed, asked.rate)
    train(
        asked.out / "weights-for-two.npz",
        asked.duel_iterations,
        asked.seed,
        asked.rate,
        asked.out / "weights.npz",
    )
