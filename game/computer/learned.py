"""The `hard` player. A network chooses its bids and cards, and values the outcomes of a power."""

import numpy as np

from game.batch.cards import FORMS, Array, indexes
from game.batch.tables import GONE, as_choice, as_seen
from game.computer import heuristic
from game.computer.features import describe
from game.computer.network import chances, evaluate
from game.moves import Choose, Decision, Discard, Move
from game.options.powers import WAGERS
from game.views import RoundView

CHOSEN = (None, Decision.REBID)
"""What may be pending when the network makes the choice itself, as a bid or a card."""
WEIGHED = (Decision.WAGER, Decision.DISCARD, Decision.SHOT, Decision.REBID)
"""The options' decisions that bear on the seat's own hand and bid. Rules of thumb make the others."""


def choose(view: RoundView, *, for_the_win: bool = True) -> Move:
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    # The network cannot value a last trick: with no card to choose, it has never been asked.
    least_left = 1 if view.pending is Decision.REBID else 2
    if view.pending and (
        view.pending not in WEIGHED or view.my_tricks_left < least_left
    ):
        return heuristic.choose(view)
    tables = as_seen(view, for_the_win=for_the_win)
    if view.pending not in CHOSEN:
        return _by_outlook(view, tables)
    choice = best_choices(tables)[0]
    return next(move for move in moves if as_choice(view, move) == choice)


def best_choices(tables: Array) -> Array:
    seen = describe(tables)
    choices: Array = seen.choices[
        np.arange(len(tables)), evaluate(seen).preferences.argmax(1)
    ]
    return choices


def answered(view: RoundView, tables: Array, move: Move) -> Array:
    """A copy of the view's table after a discard, a wager or a shot."""
    after = tables.copy()
    if isinstance(move, Discard):
        after["holder"][:, FORMS[indexes(move.cards)]] = GONE
    elif isinstance(move, Choose):
        after["wager" if move.decision is Decision.WAGER else "cannonball"][
            :, view.seat
        ] = move.number
    return after


def _by_outlook(view: RoundView, tables: Array) -> Move:
    """The network never met these decisions, but it can say how the round would stand, were it to lead."""
    hands = len(view.hands)
    tables["order"][0, :hands] = np.roll(np.arange(hands), -(view.seat or 0))
    if view.pending is Decision.WAGER:  # It is an even bet on the bid.
        _under, exact, _over = chances(evaluate(describe(tables)).misses)[0]
        return view.moves[WAGERS.index(max(WAGERS) if exact > 0.5 else 0)]
    outcomes = np.concatenate([answered(view, tables, move) for move in view.moves])
    return view.moves[int(evaluate(describe(outcomes)).value.argmax())]
