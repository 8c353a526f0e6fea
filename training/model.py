"""The neural network of the `hard` computer player, in torch, for training.

The bot runs the same network with numpy, in `game/computer/network.py`. That module
finds each layer's weights by the name that the layer has here.

The network looks at many tables at once, and scores the choices (the legal cards or
bids) of the seat to move at each. Every table has `CHOICES` places for them, and a
choice's place is `table * CHOICES + its index at that table`. So `place // CHOICES` is
the table that a place belongs to.
"""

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

CARD_WIDTH = 64
STATE_WIDTH = 160
CHOICE_WIDTH = 96
DEEPER_CHOICE_WIDTH = 48
OUTLOOK_WIDTH = 4
"""The outlook is the network's forecast for the round.

It is the reward to expect (the "value"), and the log odds of ending under, on and over
the bid.
"""

ILLEGAL_LOGIT = -1e4
"""The log odds of a place with no legal choice. Its chance comes out as 0."""


class Model(nn.Module):
    """The whole network.

    It embeds each held card together with the facts of the table, and sums the cards
    into a hand. The hand and the facts make the state, against which each legal card or
    bid is scored.
    """

    def __init__(self) -> None:
        super().__init__()
        self.card = nn.Linear(CARD_FEATURES, CARD_WIDTH)
        # This layer mixes the facts of the table into each card's embedding.
        self.glance = nn.Linear(STATE_FEATURES, CARD_WIDTH)
        self.facts = nn.Linear(STATE_FEATURES, STATE_WIDTH)
        self.hand = nn.Linear(CARD_WIDTH, STATE_WIDTH)
        self.deeper = nn.Linear(STATE_WIDTH, STATE_WIDTH)
        self.deepest = nn.Linear(STATE_WIDTH, STATE_WIDTH)
        self.play = Head(CARD_WIDTH)
        self.bid = Head(BID_FEATURES)
        self.outlook = nn.Linear(STATE_WIDTH, OUTLOOK_WIDTH)

        # These two layers start with smaller weights than torch gives them.
        self.hand.weight.data *= 0.4
        self.outlook.weight.data *= 0.1

    def forward(self, features: Described) -> tuple[Tensor, Tensor, Tensor]:
        """Return the log chances of the choices, and the two parts of the outlook.

        These match the fields of `Evaluation` in `game/computer/network.py`, except
        that the choices' log odds are normalised here.
        """
        facts = torch.from_numpy(features.state)
        card_features = torch.from_numpy(features.cards)
        card_places = torch.from_numpy(features.card_places)
        legal_rows = torch.from_numpy(features.legal).nonzero()[:, 0]
        bid_features = torch.from_numpy(features.bids)
        bid_places = torch.from_numpy(features.bid_places)
        table_count = len(facts)
        table_of_card = card_places // CHOICES

        cards = self.card(card_features)
        cards.add_(self.glance(facts).index_select(0, table_of_card))
        cards.relu_()
        hands = cards.new_zeros(table_count, CARD_WIDTH)
        hands.index_add_(0, table_of_card, cards)

        state = self.facts(facts).add_(self.hand(hands)).relu_()
        state = state + self.deeper(state).relu_()
        state = state + self.deepest(state).relu_()

        legal_places = card_places[legal_rows]
        card_logits = self.play(state, cards.index_select(0, legal_rows), legal_places)
        bid_logits = self.bid(state, bid_features, bid_places)
        places = torch.cat([legal_places, bid_places])
        logits = card_logits.new_full([table_count * CHOICES], ILLEGAL_LOGIT)
        logits.index_copy_(0, places, torch.cat([card_logits, bid_logits]))

        outlook = self.outlook(state)
        log_chances = logits.view(-1, CHOICES).log_softmax(1)
        return log_chances, outlook[:, 0], outlook[:, 1:]

    def weights(self) -> dict[str, np.ndarray]:
        """Return a copy of the weights, in the form that `network.evaluate` takes."""
        return {
            name: tensor.numpy().copy() for name, tensor in self.state_dict().items()
        }


class Head(nn.Module):
    """The part of the network that scores each card, or each bid, against the state."""

    def __init__(self, feature_count: int) -> None:
        super().__init__()
        # `option` embeds one choice, and `context` the state of its table.
        self.option = nn.Linear(feature_count, CHOICE_WIDTH)
        self.context = nn.Linear(STATE_WIDTH, CHOICE_WIDTH)
        self.deeper = nn.Linear(CHOICE_WIDTH, DEEPER_CHOICE_WIDTH)
        self.score = nn.Linear(DEEPER_CHOICE_WIDTH, 1)
        # Small weights make all choices about equally likely at the start.
        self.score.weight.data *= 0.1

    def forward(self, state: Tensor, choices: Tensor, places: Tensor) -> Tensor:
        """Return the log odds of each choice, which is a card or a bid.

        `state` has a row for each table. `choices` has a row of features for each
        choice, and `places` has each choice's place.
        """
        # Work out the context once for each table that has any of these choices, and
        # then copy it to each of them.
        tables, context_row_of_choice = torch.unique_consecutive(
            places // CHOICES, return_inverse=True
        )
        context_rows = self.context(state.index_select(0, tables))
        context = context_rows.index_select(0, context_row_of_choice)

        hidden = self.option(choices).add_(context).relu_()
        hidden = self.deeper(hidden).relu_()
        logits: Tensor = self.score(hidden)[:, 0]
        return logits
