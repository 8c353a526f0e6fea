"""Plays moves out over imagined deals, with `hard` in every seat. Every move meets the same deals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch import play
from game.batch.cards import HELD, INDEX, NO_CARD, WIDTH, Array
from game.batch.scoring import for_the_bid, scores
from game.batch.tables import OVER, PLAY, as_choice
from game.coach.findings import Advice, Prospect
from game.coach.imagining import imagine
from game.computer.features import describe
from game.computer.learned import CHOSEN, answered, best_choices
from game.computer.network import POINTS_A_UNIT, evaluate
from game.computer.standings import scale
from game.moves import Move
from game.views import RoundView

DEALS = 100
"""For a move that is played to the end."""
CheckIn = Callable[[], None]
"""Called every few milliseconds. It may raise, to end the work."""


class Trial(NamedTuple):
    view: RoundView
    moves: Sequence[Move]


def glance(
    trials: Sequence[Trial], deals: int, rng: Generator, check_in: CheckIn
) -> list[Array]:
    """For each trial, the points of each move: played as far as the seat's next choice, and valued there."""
    playouts = _Playouts(trials, deals, rng, check_in)
    playouts.play_on(until_own_choice=True)
    tables = playouts.tables
    points = scores(tables)[playouts.seat, np.arange(len(tables))]
    if len(rows := np.flatnonzero(tables["asked"] != OVER)):
        waiting = tables.take(rows)
        points[rows] = (
            evaluate(describe(waiting)).value * POINTS_A_UNIT * scale(waiting)
        )
    return [points[rows].mean(1) for rows in playouts.rows]


def play_out(
    trials: Sequence[Trial], deals: int, rng: Generator, check_in: CheckIn
) -> list[Advice]:
    """For each trial, its first move as the better, and its second, if it has one, as the worse."""
    playouts = _Playouts(trials, deals, rng, check_in)
    playouts.play_on()
    own = np.arange(len(playouts.tables)), playouts.seat
    points = scores(playouts.tables).T[own]
    won, bids, shot, wager = (
        playouts.tables[name][own] for name in ("won", "bids", "cannonball", "wager")
    )
    bonus = (
        points
        - for_the_bid(playouts.tables, bids, won, shot)
        - np.where(won == bids, wager, -wager)
    )

    def prospect(view: RoundView, move: Move, rows: Array) -> Prospect:
        return Prospect(
            move,
            points=float(points[rows].mean()),
            short=float((won < bids)[rows].mean()),
            exact=float((won == bids)[rows].mean()),
            over=float((won > bids)[rows].mean()),
            tricks=tuple(
                (np.bincount(won[rows], minlength=view.size + 1) / deals).tolist()
            ),
            bonus=float(bonus[rows].mean()),
            takes={
                card: float(playouts.took[rows, INDEX[card]].mean())
                for card in view.hand
            },
        )

    found = []
    for (view, moves), rows in zip(trials, playouts.rows, strict=True):
        better, *worse = (
            prospect(view, *each) for each in zip(moves, rows, strict=True)
        )
        error = float((points[rows[0]] - points[rows[-1]]).std() / (deals - 1) ** 0.5)
        found.append(Advice(view, better, worse[0] if worse else None, error))
    return found


class _Playouts:
    """All the trials' tables in one array, so that each step is one call of the network."""

    def __init__(
        self, trials: Sequence[Trial], deals: int, rng: Generator, check_in: CheckIn
    ) -> None:
        self._check_in = check_in
        parts: list[Array] = []
        first_choices: list[int] = []
        self.rows: list[Array] = []
        """For each trial, by move and deal."""
        for view, moves in trials:
            check_in()
            tables, chosen = imagine(view, deals, rng), view.pending in CHOSEN
            self.rows.append(
                len(parts) * deals + np.arange(len(moves) * deals).reshape(-1, deals)
            )
            parts += [
                tables if chosen else answered(view, tables, move) for move in moves
            ]
            first_choices += [
                as_choice(view, move) if chosen else NO_CARD for move in moves
            ]
        self.tables = np.concatenate(parts)
        self.seat = self.tables["turn"].copy()
        self.took = np.zeros((len(self.tables), WIDTH), bool)
        """By printed card: whether the seat took a trick with it."""
        self._last_card = np.full(len(self.tables), NO_CARD)
        choices = np.repeat(first_choices, deals)
        play.resume(self.tables, np.flatnonzero(choices == NO_CARD))
        self._move(np.flatnonzero(choices != NO_CARD), choices[choices != NO_CARD])

    def play_on(self, until_own_choice: bool = False) -> None:
        rows = np.arange(len(self.tables))
        while len(rows := rows[self.tables["asked"][rows] != OVER]):
            self._check_in()
            now = self.tables.take(rows)
            choices = play.forced_cards(now)
            going = (
                (choices != NO_CARD)
                | (now["turn"] != self.seat[rows])
                | (not until_own_choice)
            )
            if len(free := np.flatnonzero(going & (choices == NO_CARD))):
                choices[free] = best_choices(now.take(free))
            self._move(rows := rows[going], choices[going])

    def _move(self, rows: Array, choices: Array) -> None:
        tables, seat = self.tables, self.seat[rows]
        own_card = (tables["turn"][rows] == seat) & (tables["asked"][rows] == PLAY)
        self._last_card[rows[own_card]] = HELD[choices[own_card]]
        won = tables["won"][rows, seat]
        play.move(tables, rows, choices)
        self.took[rows, self._last_card[rows]] |= tables["won"][rows, seat] > won
