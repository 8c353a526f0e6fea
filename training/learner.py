"""Improves the `hard` player's neural network, from its decisions in self-play.

Each time a round has been played at all the tables, it makes one pass of PPO (proximal
policy optimisation) over that round's decisions. A decision's advantage is how much
better it turned out than the network expected.
"""

from collections.abc import Iterator

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from game.computer.features import CHOICES, Described
from training.model import Model
from training.muon import Muon
from training.selfplay import Experience, join_steps

BATCH_SIZE = 3072
CLIP_RANGE = 0.2
"""PPO gains nothing from changing the chance of a choice by more than this share."""
MAX_GRADIENT_NORM = 1.0

FIRST_LEARNING_RATE = 2e-3
"""The learning rate at the start. It falls evenly to 2% of this by the end."""
FINAL_ENTROPY_WEIGHT = 0.002
EXTRA_ENTROPY_WEIGHT = 0.015
"""How much more exploring is rewarded at the start of a run than at its end."""
MISS_LOSS_WEIGHT = 0.2
POLICY_WEIGHT = 2

AVERAGING_RATE = 0.03
"""In each round, the averaged weights move this share of the way to the latest ones."""
MIN_MUON_MATRIX_SIDE = 32
"""A matrix with both sides at least this long is optimised by Muon, and not by Adam."""


class Learner:
    """The network that is being trained, and its optimisers."""

    def __init__(self) -> None:
        self.model = Model()
        self.averaged = self.model.weights()
        """A running mean of the weights, which is what gets shipped.

        The mean evens out the noise of the last steps.
        """

        large_matrices: list[Tensor] = []
        other_parameters: list[Tensor] = []
        for parameter in self.model.parameters():
            if parameter.ndim == 2 and min(parameter.shape) >= MIN_MUON_MATRIX_SIDE:
                large_matrices.append(parameter)
            else:
                other_parameters.append(parameter)
        self._muon = Muon(large_matrices)
        self._adam = torch.optim.Adam(other_parameters, fused=True)

    def learn(self, steps: list[Experience], share_left: float, rng: Generator) -> None:
        """Train on each decision once, and update the averaged weights.

        `share_left` falls from 1 to 0 over the run. The learning rate and the reward
        for exploring fall with it.
        """
        learning_rate = FIRST_LEARNING_RATE * (0.02 + 0.98 * share_left)
        entropy_weight = FINAL_ENTROPY_WEIGHT + EXTRA_ENTROPY_WEIGHT * share_left

        for batch in _shuffle_into_batches(join_steps(steps), rng):
            self.model.zero_grad()
            self._compute_loss(batch, entropy_weight).backward()
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), MAX_GRADIENT_NORM)
            self._adam.param_groups[0]["lr"] = learning_rate
            self._adam.step()
            self._muon.step(learning_rate)

        for name, latest in self.model.weights().items():
            self.averaged[name] += AVERAGING_RATE * (latest - self.averaged[name])

    def _compute_loss(self, batch: Experience, entropy_weight: float) -> Tensor:
        """Return PPO's loss, plus a loss for mispredicting how each bid turns out."""
        choice = torch.from_numpy(batch.choice)
        old_log_chance = torch.from_numpy(batch.log_chance)
        old_value = torch.from_numpy(batch.value)
        advantage = torch.from_numpy(batch.advantage)
        miss = torch.from_numpy(batch.miss)  # 0 is under the bid, 1 on it, 2 over it.
        log_chances, value, miss_logits = self.model(batch.seen)

        # The ratio says how much likelier each choice is than when it was made.
        log_chance = log_chances.gather(1, choice[:, None])[:, 0]
        ratio = (log_chance - old_log_chance).exp()
        gain = ratio * advantage
        clipped_gain = ratio.clamp(1 - CLIP_RANGE, 1 + CLIP_RANGE) * advantage
        policy_gain = torch.minimum(gain, clipped_gain).mean()
        entropy = -(log_chances.softmax(1) * log_chances).sum(1).mean()

        # The value that the network should have given is `old_value + advantage`.
        value_loss = (value - old_value - advantage).square().mean() / 2
        miss_loss = torch.nn.functional.cross_entropy(miss_logits, miss)
        loss: Tensor = (
            value_loss
            + MISS_LOSS_WEIGHT * miss_loss
            - POLICY_WEIGHT * (policy_gain + entropy_weight * entropy)
        )
        return loss


def _shuffle_into_batches(
    experience: Experience, rng: Generator
) -> Iterator[Experience]:
    """Yield every decision once, in random batches of about `BATCH_SIZE`."""
    features = experience.seen
    decision_count = len(experience.choice)

    # A decision has any number of rows of cards, or of bids. Find where they start.
    first_places = np.arange(decision_count + 1) * CHOICES
    card_starts = features.card_places.searchsorted(first_places)
    bid_starts = features.bid_places.searchsorted(first_places)

    batch_count = max(1, decision_count // BATCH_SIZE)
    for decisions in np.array_split(rng.permutation(decision_count), batch_count):
        decisions.sort()
        card_rows, card_places = _find_rows_of_decisions(
            decisions, card_starts, features.card_places
        )
        bid_rows, bid_places = _find_rows_of_decisions(
            decisions, bid_starts, features.bid_places
        )
        batch_features = Described(
            state=features.state.take(decisions, axis=0),
            choices=features.choices.take(decisions, axis=0),
            cards=features.cards.take(card_rows, axis=0),
            card_places=card_places,
            legal=features.legal[card_rows],
            bids=features.bids.take(bid_rows, axis=0),
            bid_places=bid_places,
        )
        yield Experience(
            seen=batch_features,
            choice=experience.choice[decisions],
            log_chance=experience.log_chance[decisions],
            value=experience.value[decisions],
            advantage=experience.advantage[decisions],
            miss=experience.miss[decisions],
        )


def _find_rows_of_decisions(
    decisions: np.ndarray, starts: np.ndarray, places: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the rows of those decisions' cards or bids, and their places in a batch.

    The rows of decision `d` go from `starts[d]` up to `starts[d + 1]`. A row's place is
    its decision's index times `CHOICES`, plus its own index among that decision's
    choices. The places change, because the batch numbers its decisions from 0.
    """
    row_counts = starts[decisions + 1] - starts[decisions]
    starts_in_batch = row_counts.cumsum() - row_counts
    # Adding its decision's shift turns a row's index in the batch into its old index.
    shifts = starts[decisions] - starts_in_batch

    decision_in_batch = np.repeat(np.arange(len(decisions)), row_counts)
    rows = np.arange(len(decision_in_batch)) + shifts[decision_in_batch]
    places_in_batch = decision_in_batch * CHOICES + places[rows] % CHOICES
    return rows, places_in_batch
