"""The network, for torch. `game/computer/network.py` runs the same one with numpy."""

import numpy as np
import torch
from torch import Tensor, nn

from game.computer.features import CARD_FEATURES, STATE_FEATURES
from training.selfplay import Decisions, gather_cards
from training.tables import CHOICES

CARD, STATE, MOVE = 64, 144, 64


class Model(nn.Module):
    """Each card is embedded and the hand is their sum. Each card is then scored against the whole state."""

    def __init__(self) -> None:
        super().__init__()
        self.card = nn.Linear(CARD_FEATURES, CARD)
        self.state = nn.Linear(STATE_FEATURES + CARD, STATE)
        self.deeper = nn.Linear(STATE, STATE)
        self.deepest = nn.Linear(STATE, STATE)
        self.context = nn.Linear(STATE, MOVE)
        self.move = nn.Linear(CARD, MOVE)
        self.play = nn.Linear(MOVE, 1)
        self.heads = nn.Linear(STATE, CHOICES + 4)
        for layer in (self.play, self.heads):
            layer.weight.data *= 0.1

    def forward(self, log: Decisions, rows: np.ndarray) -> tuple[Tensor, Tensor, Tensor]:
        """Log chances of each choice, the value, and logits for missing the bid by 0, 1 or more."""
        cards, places = map(torch.from_numpy, gather_cards(log, rows))
        owner = places // CHOICES
        cards = self.card(cards).relu_()
        hand = cards.new_zeros(len(rows), CARD).index_add_(0, owner, cards)
        state = self.state(torch.cat([torch.from_numpy(log.state[rows]), hand / 2], 1)).relu_()
        state = state + self.deeper(state).relu_()
        state = state + self.deepest(state).relu_()
        plays = self.play(self.move(cards).add_(self.context(state).index_select(0, owner)).relu_())[:, 0]
        plays = plays.new_zeros(len(rows) * CHOICES).index_copy_(0, places, plays).view(-1, CHOICES)
        heads = self.heads(state)
        logits = torch.where(torch.from_numpy(log.bidding[rows, None]), heads[:, :CHOICES], plays)
        logits = logits.masked_fill(~torch.from_numpy(log.allowed[rows]), -1e4)
        return logits.log_softmax(1), heads[:, CHOICES], heads[:, CHOICES + 1 :]

    def weights(self) -> dict[str, np.ndarray]:
        return {name: each.numpy().astype("f2") for name, each in self.state_dict().items()}
