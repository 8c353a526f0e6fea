"""Matches between computer players.

An entrant is one competitor in a match. Each deal is played once in every rotation of
the entrants around the seats, so that luck evens out.
"""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from game.computer.players import Player
from game.deal import SeededDealer
from game.game import Game
from game.rules import Rules
from game.views import view_turn

Entrant = Callable[[str], Player]
"""A function that takes a seed and makes a player for one game."""


class Foul(Exception):
    """An entrant chose a move that it was not offered.

    `entrant` is its index, and `what` describes the move.
    """

    def __init__(self, entrant: int, what: str) -> None:
        super().__init__(what)
        self.entrant = entrant


class Showing(NamedTuple):
    """How one entrant did in one game."""

    score: float
    exact_bids: float
    """The share of the rounds in which it made its bid."""
    win: float
    """1 for a win and 0 for a loss. Those who tie for first share the 1."""


class Figure(NamedTuple):
    """The mean of some measure over many games."""

    mean: float
    error: float | None
    """The standard error of the mean, or None if there was only one deal."""


def play_game(
    rules: Rules, entrants: Sequence[Entrant], seed: int, number: int
) -> list[Showing]:
    """Play the match's game with that number, and return each entrant's showing.

    Raise `Foul` if an entrant makes an illegal move.
    """
    seats = len(entrants)
    # The entrant with index 0 sits at seat `rotation`, and the others follow in order.
    deal_number, rotation = divmod(number, seats)
    dealer = SeededDealer(_derived_seed("deal", seed, deal_number))
    game = Game.start(rules, seats, dealer)
    players = [
        entrant(_derived_seed("player", seed, number, index))
        for index, entrant in enumerate(entrants)
    ]

    while not game.finished:
        turn = game.owed()[0]
        view = view_turn(game, turn.round, turn.seat)
        entrant_index = (turn.seat - rotation) % seats
        move = players[entrant_index].choose(view)
        if move not in view.moves:
            raise Foul(
                entrant_index,
                f"{move!r}, which is not one of view.moves, in round {view.number}",
            )
        game = game.apply(move)

    return [_showing(game, (index + rotation) % seats) for index in range(seats)]


def figure(by_game: Iterable[float], seats: int) -> Figure:
    """Return the mean and its error, given a value for each game of a match in order.

    Games on the same deal are not independent, so the error is taken over the deals.
    """
    values = list(by_game)
    values_by_deal = defaultdict(list)
    for number, value in enumerate(values):
        values_by_deal[number // seats].append(value)
    deal_means = [statistics.fmean(deal) for deal in values_by_deal.values()]

    mean = statistics.fmean(values)
    if len(deal_means) == 1:
        return Figure(mean, None)
    return Figure(mean, statistics.stdev(deal_means) / len(deal_means) ** 0.5)


def _showing(game: Game, seat: int) -> Showing:
    totals = game.totals
    exact_bids = statistics.fmean(round_.scores[seat].exact for round_ in game.rounds)
    win = 0.0
    if totals[seat] == max(totals):
        win = 1 / totals.count(max(totals))
    return Showing(totals[seat], exact_bids, win)


def _derived_seed(*parts: object) -> str:
    """Return a seed from which no other seed of the match can be worked out."""
    return sha256(repr(parts).encode()).hexdigest()
