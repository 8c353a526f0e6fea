"""The network's order of the bids or cards that a seat may choose."""

from collections.abc import Sequence

import numpy as np

from game.batch.tables import as_choice, as_seen
from game.cards import Kind
from game.computer.features import describe
from game.computer.network import evaluate
from game.moves import Move, Play
from game.views import RoundView


def ranked(views: Sequence[RoundView]) -> list[dict[Move, float]]:
    """For each view, the log odds of each move, the best first. A card stands for its copies."""
    seen = describe(np.concatenate([as_seen(view) for view in views]))
    rankings = []
    for view, choices, odds in zip(
        views, seen.choices.tolist(), evaluate(seen).preferences.tolist(), strict=True
    ):
        liking = {
            move: odds[choices.index(as_choice(view, move))]
            for move in distinct_moves(view)
        }
        rankings.append(dict(sorted(liking.items(), key=lambda each: -each[1])))
    return rankings


def distinct_moves(view: RoundView) -> list[Move]:
    return [move for move in view.moves if move == first_copy(view, move)]


def first_copy(view: RoundView, move: Move) -> Move:
    """One Escape is as good as another, and so is one Pirate, unless they have powers."""
    if (
        not isinstance(move, Play)
        or move.card.suit
        or (move.card.kind is Kind.PIRATE and view.rules.powers)
    ):
        return move
    copies = (
        card
        for card in view.playable
        if (card.kind, card.role) == (move.card.kind, move.card.role)
    )
    return move.but(card=next(copies))
