"""Trying a move by playing the rest of the round on many imagined deals.

Each deal is played at a table, which is one record of a numpy array (see
`game.batch.tables`). Its field "turn" is the seat to move, and "asked" is the kind of
move, or `OVER`. The neural network of the `hard` computer player makes all the later
moves, in every seat. The moves that are compared are tried on the same deals, so that
little of their difference is luck.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch import play
from game.batch.cards import CARD_SLOTS, INDEX, NO_CARD, PRINTED_CARD_OF, Array
from game.batch.scoring import for_the_bid, scores
from game.batch.tables import OVER, PLAY, as_choice
from game.coach.findings import Advice, Prospect
from game.coach.imagining import imagine
from game.computer.features import describe
from game.computer.learned import best_choices, is_a_bid_or_a_card, tables_after_answer
from game.computer.network import POINTS_PER_UNIT, evaluate
from game.computer.standings import scale
from game.moves import Move
from game.views import RoundView

DEALS = 100
"""The number of deals on which a move is played to the end of its round."""

CheckIn = Callable[[], None]
"""A function that is called every few milliseconds, and may raise to end the work."""


class Trial(NamedTuple):
    """A position, and the one or two moves to try in it."""

    view: RoundView
    moves: Sequence[Move]


def play_out(
    trials: Sequence[Trial], deals: int, rng: Generator, check_in: CheckIn
) -> list[Advice]:
    """Play each trial's moves to the end of the round, and return how they did.

    The moves are not sorted by score: a trial's first move is always returned as
    `better`, and its second as `worse`.
    """
    playouts = _Playouts(trials, deals, rng, check_in)
    playouts.play_on(until_own_choice=False)
    endings = playouts.endings()

    all_advice = []
    for trial, rows_by_move in zip(trials, playouts.rows_by_trial, strict=True):
        prospects = [
            _prospect(trial.view, move, endings.at(rows))
            for move, rows in zip(trial.moves, rows_by_move, strict=True)
        ]
        worse = prospects[1] if len(prospects) > 1 else None
        # With only one move, the first is also the last, and the error comes out as 0.
        differences = endings.points[rows_by_move[0]] - endings.points[rows_by_move[-1]]
        standard_error = float(differences.std() / (deals - 1) ** 0.5)
        all_advice.append(Advice(trial.view, prospects[0], worse, standard_error))
    return all_advice


def estimate_points(
    trials: Sequence[Trial], deals: int, rng: Generator, check_in: CheckIn
) -> list[Array]:
    """Return a quick estimate of the points of each move, for each trial.

    A move is played only as far as its player's next choice, where the network values
    the position.
    """
    playouts = _Playouts(trials, deals, rng, check_in)
    playouts.play_on(until_own_choice=True)
    tables = playouts.tables

    # A finished round has its real score. The network's estimate replaces the others.
    points = playouts.of_own_seat(scores(tables).T)
    unfinished_rows = np.flatnonzero(tables["asked"] != OVER)
    if len(unfinished_rows):
        unfinished = tables.take(unfinished_rows)
        values = evaluate(describe(unfinished)).value
        # The scale is 1, unless house rules have changed the values of the points.
        points[unfinished_rows] = values * POINTS_PER_UNIT * scale(unfinished)
    return [points[rows_by_move].mean(1) for rows_by_move in playouts.rows_by_trial]


class _Endings(NamedTuple):
    """How the round ended for the coached seat. Each field has a row for each table."""

    points: Array
    bonus: Array
    bid: Array
    won: Array
    took_a_trick: Array
    """For each printed card, whether the seat took a trick with it."""

    def at(self, rows: Array) -> "_Endings":
        return _Endings(*[field[rows] for field in self])


def _prospect(view: RoundView, move: Move, endings: _Endings) -> Prospect:
    """Sum up the endings of one move over all of its deals."""
    deals_by_tricks = np.bincount(endings.won, minlength=view.size + 1)
    chances_by_tricks = deals_by_tricks / len(endings.won)
    takes = {
        card: float(endings.took_a_trick[:, INDEX[card]].mean()) for card in view.hand
    }
    return Prospect(
        move,
        points=float(endings.points.mean()),
        short=float((endings.won < endings.bid).mean()),
        exact=float((endings.won == endings.bid).mean()),
        over=float((endings.won > endings.bid).mean()),
        tricks=tuple(chances_by_tricks.tolist()),
        bonus=float(endings.bonus.mean()),
        chance_of_a_trick=takes,
    )


class _Playouts:
    """A table for each deal of each move of each trial.

    They are all in one array, so that each step takes only one call of the network.
    """

    def __init__(
        self, trials: Sequence[Trial], deals: int, rng: Generator, check_in: CheckIn
    ) -> None:
        """Imagine the deals, and make the move that is being tried at each table."""
        self._check_in = check_in
        self.rows_by_trial: list[Array] = []
        """For each trial, the indexes of its tables, with a row for each move."""

        tables_by_move: list[Array] = []
        choice_by_move: list[int] = []
        for view, moves in trials:
            check_in()
            first_row = len(tables_by_move) * deals
            rows = first_row + np.arange(len(moves) * deals)
            self.rows_by_trial.append(rows.reshape(-1, deals))

            imagined = imagine(view, deals, rng)
            for move in moves:
                if is_a_bid_or_a_card(view):
                    tables_by_move.append(imagined)
                    choice_by_move.append(as_choice(view, move))
                else:
                    # A discard, a wager or the choice of a cannonball is written
                    # straight into the tables. `NO_CARD` says that no move is left.
                    tables_by_move.append(tables_after_answer(view, imagined, move))
                    choice_by_move.append(NO_CARD)

        self.tables = np.concatenate(tables_by_move)
        self._own_seat = self.tables["turn"].copy()
        self._own_last_card = np.full(len(self.tables), NO_CARD)
        self._took_a_trick = np.zeros((len(self.tables), CARD_SLOTS), bool)

        choices = np.repeat(choice_by_move, deals)
        has_a_choice = choices != NO_CARD
        play.resume(self.tables, np.flatnonzero(~has_a_choice))
        self._move(np.flatnonzero(has_a_choice), choices[has_a_choice])

    def play_on(self, *, until_own_choice: bool) -> None:
        """Play each table to its end, or until the coached seat has a real choice."""
        rows = np.flatnonzero(self.tables["asked"] != OVER)
        while len(rows):
            self._check_in()
            tables = self.tables.take(rows)
            choices = play.forced_cards(tables)
            is_forced = choices != NO_CARD

            goes_on = np.ones(len(rows), bool)
            if until_own_choice:
                goes_on = is_forced | (tables["turn"] != self._own_seat[rows])

            needs_the_network = np.flatnonzero(goes_on & ~is_forced)
            if len(needs_the_network):
                undecided = tables.take(needs_the_network)
                choices[needs_the_network] = best_choices(undecided)

            rows = rows[goes_on]
            self._move(rows, choices[goes_on])
            rows = rows[self.tables["asked"][rows] != OVER]

    def endings(self) -> _Endings:
        """Return how the round ended at each table, once all have been played out."""
        points = self.of_own_seat(scores(self.tables).T)
        bid = self.of_own_seat(self.tables["bids"])
        won = self.of_own_seat(self.tables["won"])
        cannonball = self.of_own_seat(self.tables["cannonball"])
        wager = self.of_own_seat(self.tables["wager"])

        bid_points = for_the_bid(self.tables, bid, won, cannonball)
        wager_points = np.where(won == bid, wager, -wager)
        bonus = points - bid_points - wager_points
        return _Endings(points, bonus, bid, won, self._took_a_trick)

    def of_own_seat(self, by_table_and_seat: Array) -> Array:
        """Return the coached seat's item at each table."""
        items: Array = by_table_and_seat[np.arange(len(self.tables)), self._own_seat]
        return items

    def _move(self, rows: Array, choices: Array) -> None:
        """Move at those tables, and note which of the seat's cards take a trick."""
        tables = self.tables
        seat = self._own_seat[rows]
        is_own_card = (tables["turn"][rows] == seat) & (tables["asked"][rows] == PLAY)
        self._own_last_card[rows[is_own_card]] = PRINTED_CARD_OF[choices[is_own_card]]

        won_before = tables["won"][rows, seat]
        play.move(tables, rows, choices)
        has_just_won = tables["won"][rows, seat] > won_before
        self._took_a_trick[rows, self._own_last_card[rows]] |= has_just_won
