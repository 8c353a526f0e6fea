"""Ranking a seat's legal bids or cards by the `hard` player's neural network."""

from collections.abc import Sequence

import numpy as np

from game.batch.tables import as_choice, as_seen
from game.cards import Kind
from game.computer.features import describe
from game.computer.network import evaluate
from game.moves import Move, Play
from game.views import RoundView


def rank_moves(views: Sequence[RoundView]) -> list[dict[Move, float]]:
    """Return for each view its distinct moves with their log odds, the best first."""
    features = describe(np.concatenate([as_seen(view) for view in views]))
    preferences = evaluate(features).preferences

    rankings = []
    for row, view in enumerate(views):
        # The network rates each of these cards or bids, in this order.
        choices = features.choices[row].tolist()
        log_odds = {}
        for move in distinct_moves(view):
            column = choices.index(as_choice(view, move))
            log_odds[move] = float(preferences[row, column])
        best_first = sorted(log_odds, key=lambda move: -log_odds[move])
        rankings.append({move: log_odds[move] for move in best_first})
    return rankings


def distinct_moves(view: RoundView) -> list[Move]:
    """Return the viewer's legal moves, leaving out further copies of a card."""
    return [move for move in view.moves if move == first_copy(view, move)]


def first_copy(view: RoundView, move: Move) -> Move:
    """Return the move, with its card replaced by the first playable copy of that card.

    All Escapes are copies of one another, for example. So are the Pirates, unless they
    have powers. A bid, or a card with a suit, is returned as it is.
    """
    if not isinstance(move, Play) or move.card.suit:
        return move
    if move.card.kind is Kind.PIRATE and view.rules.powers:
        return move
    copies = [
        card
        for card in view.playable
        if card.kind == move.card.kind and card.role == move.card.role
    ]
    return move.but(card=copies[0])
