"""The network, for torch. `game/computer/network.py` runs the same one with numpy."""

import numpy as np
import torch
from torch import Tensor, nn

from game.computer.features import (
    BID_FEATURES,
    CARD_FEATURES,
    CHOICES,
    STATE_FEATURES,
    Described,
)

CARD, STATE, OPTION, DEEPER = 64, 160, 96, 48


class Head(nn.Module):
    """Scores each card, or each bid, against the whole state."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.option = nn.Linear(features, OPTION)
        self.context = nn.Linear(STATE, OPTION)
        self.deeper = nn.Linear(OPTION, DEEPER)
        self.score = nn.Linear(DEEPER, 1)
        self.score.weight.data *= 0.1

    def forward(self, state: Tensor, options: Tensor, places: Tensor) -> Tensor:
        tables, table = torch.unique_consecutive(places // CHOICES, return_inverse=True)
        context = self.context(state.index_select(0, tables)).index_select(0, table)
        return self.score(
            self.deeper(self.option(options).add_(context).relu_()).relu_()
        )[:, 0]


class Model(nn.Module):
    """Each card is embedded in the light of the table, and the hand is their sum."""

    def __init__(self) -> None:
        super().__init__()
        self.card = nn.Linear(CARD_FEATURES, CARD)
        self.glance = nn.Linear(STATE_FEATURES, CARD)
        self.facts = nn.Linear(STATE_FEATURES, STATE)
        self.hand = nn.Linear(CARD, STATE)
        self.deeper = nn.Linear(STATE, STATE)
        self.deepest = nn.Linear(STATE, STATE)
        self.play, self.bid = Head(CARD), Head(BID_FEATURES)
        self.outlook = nn.Linear(STATE, 4)
        self.hand.weight.data *= 0.4
        self.outlook.weight.data *= 0.1

    def forward(self, seen: Described) -> tuple[Tensor, Tensor, Tensor]:
        """As `Verdicts`, with the preferences as log chances."""
        facts, _choices, cards, card_places, legal, bids, bid_places = map(
            torch.from_numpy, seen
        )
        owner, legal = card_places // CHOICES, legal.nonzero()[:, 0]
        cards = self.card(cards).add_(self.glance(facts).index_select(0, owner)).relu_()
        hand = cards.new_zeros(len(facts), CARD).index_add_(0, owner, cards)
        state = self.facts(facts).add_(self.hand(hand)).relu_()
        state = state + self.deeper(state).relu_()
        state = state + self.deepest(state).relu_()
        plays = self.play(state, cards.index_select(0, legal), card_places[legal])
        logits = plays.new_full([len(facts) * CHOICES], -1e4).index_copy_(
            0,
            torch.cat([card_places[legal], bid_places]),
            torch.cat([plays, self.bid(state, bids, bid_places)]),
        )
        outlook = self.outlook(state)
        return logits.view(-1, CHOICES).log_softmax(1), outlook[:, 0], outlook[:, 1:]

    def weights(self) -> dict[str, np.ndarray]:
        return {name: each.numpy().copy() for name, each in self.state_dict().items()}
