"""One pass of PPO over a round's decisions."""

from collections.abc import Iterator

import numpy as np
import torch
from numpy.random import Generator

from game.computer.features import CHOICES, Described
from training.model import Model
from training.muon import Muon
from training.selfplay import Experience, joined

BATCH = 3072
CLIP = 0.2
RATE = 2e-3
ENTROPY = 0.015
# The weights that are shipped are a running mean, which evens out the noise of the last steps.
AVERAGING = 0.03


class Learner:
    def __init__(self) -> None:
        self.model = model = Model()
        self.averaged = model.weights()
        hidden = [
            each
            for each in model.parameters()
            if each.ndim == 2 and min(each.shape) >= 32
        ]
        rest = [
            each
            for each in model.parameters()
            if not any(each is other for other in hidden)
        ]
        self._muon, self._adam = Muon(hidden), torch.optim.Adam(rest, fused=True)

    def learn(self, steps: list[Experience], remaining: float, rng: Generator) -> None:
        """`remaining` falls from 1 to 0 over the run, and the learning rate and the exploration with it."""
        rate = RATE * (0.02 + 0.98 * remaining)
        for batch in _batches(joined(steps), rng):
            self.model.zero_grad()
            self._loss(batch, 0.002 + ENTROPY * remaining).backward()
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
            self._adam.param_groups[0]["lr"] = rate
            self._adam.step()
            self._muon.step(rate)
        for name, each in self.model.weights().items():
            self.averaged[name] += AVERAGING * (each - self.averaged[name])

    def _loss(self, batch: Experience, entropy_weight: float) -> torch.Tensor:
        choice, old, value, advantage, miss = map(torch.from_numpy, batch[1:])
        log_chances, estimate, miss_logits = self.model(batch.seen)
        ratio = (log_chances.gather(1, choice[:, None])[:, 0] - old).exp()
        gain = torch.minimum(
            ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage
        ).mean()
        entropy = -(log_chances.softmax(1) * log_chances).sum(1).mean()
        error = (estimate - value - advantage).square().mean() / 2
        surprise = torch.nn.functional.cross_entropy(miss_logits, miss)
        return error + 0.2 * surprise - 2 * (gain + entropy_weight * entropy)


def _batches(experience: Experience, rng: Generator) -> Iterator[Experience]:
    seen, count = experience.seen, len(experience.choice)
    bounds = np.arange(count + 1) * CHOICES
    card_starts, bid_starts = (
        seen.card_places.searchsorted(bounds),
        seen.bid_places.searchsorted(bounds),
    )
    for rows in np.array_split(rng.permutation(count), max(1, count // BATCH)):
        rows.sort()
        cards, card_places = _owned_by(rows, card_starts, seen.card_places)
        bids, bid_places = _owned_by(rows, bid_starts, seen.bid_places)
        part = Described(
            seen.state.take(rows, 0),
            seen.choices.take(rows, 0),
            seen.cards.take(cards, 0),
            card_places,
            seen.legal[cards],
            seen.bids.take(bids, 0),
            bid_places,
        )
        yield Experience(part, *(each[rows] for each in experience[1:]))


def _owned_by(
    rows: np.ndarray, starts: np.ndarray, places: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The indexes of those decisions' cards or bids, and their places in the smaller batch."""
    counts = starts[rows + 1] - starts[rows]
    owner = np.repeat(np.arange(len(rows)), counts)
    indexes = np.arange(len(owner)) + (starts[rows] - counts.cumsum() + counts)[owner]
    return indexes, owner * CHOICES + places[indexes] % CHOICES
