"""The `hard` computer player. A neural network chooses its bids and cards.

Here a "table" is the state of one round as a NumPy record, from `game.batch.tables`.
The network takes an array of them, so `tables` is an array even for a single round.

A few decisions are left to the rules of thumb of the `medium` player, `heuristic.py`.
"""

import numpy as np

from game.batch.cards import FORMS, Array, indexes
from game.batch.tables import GONE, as_choice, as_seen
from game.computer import heuristic
from game.computer.features import describe
from game.computer.network import chances, evaluate
from game.moves import Choose, Decision, Discard, Move
from game.options.powers import WAGERS
from game.views import RoundView

NETWORK_DECISIONS = (Decision.WAGER, Decision.DISCARD, Decision.SHOT, Decision.REBID)
"""The optional rules' decisions that the network helps with. `medium` makes the others.

They are the ones that bear on the seat's own hand and bid: Rascal's wager, Bendt's
discard, the shot (grapeshot or a cannonball), and Harry's change of bid.
"""


def choose(view: RoundView, *, for_the_win: bool = True) -> Move:
    """Return the move for the decision that the viewer owes.

    Without `for_the_win`, only the round's points count, and not the standings.
    """
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    if _is_left_to_medium(view):
        return heuristic.choose(view)

    tables = as_seen(view, for_the_win=for_the_win)
    if not is_a_bid_or_a_card(view):
        return _choose_by_outlook(view, tables)
    choice = best_choices(tables)[0]
    return next(move for move in moves if as_choice(view, move) == choice)


def is_a_bid_or_a_card(view: RoundView) -> bool:
    """Return whether the network has learned to make this decision itself.

    Harry's change counts as a bid.
    """
    is_an_ordinary_move = view.pending is None
    return is_an_ordinary_move or view.pending is Decision.REBID


def best_choices(tables: Array) -> Array:
    """Return the bid or the card that the network prefers at each table."""
    features = describe(tables)
    # `preferences` and `choices` have a row for each table, and a column for each move.
    best_columns = evaluate(features).preferences.argmax(1)
    choices: Array = features.choices[np.arange(len(tables)), best_columns]
    return choices


def tables_after_answer(view: RoundView, tables: Array, move: Move) -> Array:
    """Return a copy of the view's tables after a discard, a wager or a shot."""
    after = tables.copy()
    if isinstance(move, Discard):
        # A card such as the Tigress has a form for each way of playing it.
        discarded_forms = FORMS[indexes(move.cards)]
        after["holder"][:, discarded_forms] = GONE
    elif isinstance(move, Choose):
        field = "wager" if move.decision is Decision.WAGER else "cannonball"
        after[field][:, view.seat] = move.number
    return after


def _is_left_to_medium(view: RoundView) -> bool:
    if view.pending is None:
        return False
    if view.pending not in NETWORK_DECISIONS:
        return True
    if view.pending is Decision.REBID:
        # The network chooses a new bid only while the seat has a card left.
        return view.my_tricks_left < 1
    # The network cannot value a hand of one card. It was trained only on turns with
    # several legal moves, and such a hand hardly ever has more than one.
    return view.my_tricks_left < 2


def _choose_by_outlook(view: RoundView, tables: Array) -> Move:
    """Return the best discard, wager or shot.

    The network was never trained on these decisions. But it can say how the round would
    stand after each answer, if the viewer were to lead the next trick.
    """
    assert view.seat is not None  # A spectator makes no decisions.
    seats = list(view.hand_indexes)
    order_led_by_viewer = seats[view.seat :] + seats[: view.seat]
    tables["order"][0, : len(seats)] = order_led_by_viewer

    # A wager is an even bet on making the bid, so it is all or nothing.
    if view.pending is Decision.WAGER:
        log_odds = evaluate(describe(tables)).bid_outcome_log_odds
        _under_bid, chance_of_making_bid, _over_bid = chances(log_odds)[0]
        wager = max(WAGERS) if chance_of_making_bid > 0.5 else 0
        # The legal moves are in the order of `WAGERS`.
        return view.moves[WAGERS.index(wager)]

    outcomes = [tables_after_answer(view, tables, move) for move in view.moves]
    values = evaluate(describe(np.concatenate(outcomes))).value
    return view.moves[int(values.argmax())]
