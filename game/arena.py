"""Matches between computer players. Each deal is played once with the players in each rotation of seats."""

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
"""Makes a player for one game, from a seed."""


class Foul(Exception):
    def __init__(self, entrant: int, what: str) -> None:
        super().__init__(what)
        self.entrant = entrant


class Showing(NamedTuple):
    """One player's game."""

    score: float
    exact_bids: float
    win: float


class Figure(NamedTuple):
    mean: float
    error: float | None
    """None if there was only one deal."""


def play_game(
    rules: Rules, entrants: Sequence[Entrant], seed: int, number: int
) -> list[Showing]:
    """In the order of the entrants."""
    count = len(entrants)
    deal, shift = divmod(number, count)
    game = Game.start(rules, count, SeededDealer(_hashed("deal", seed, deal)))
    players = [
        entrant(_hashed("player", seed, number, index))
        for index, entrant in enumerate(entrants)
    ]
    while owed := game.owed():
        view, index = (
            view_turn(game, owed[0].round, owed[0].seat),
            (owed[0].seat - shift) % count,
        )
        move = players[index].choose(view)
        if move not in view.moves:
            raise Foul(
                index,
                f"{move!r}, which is not one of view.moves, in round {view.number}",
            )
        game = game.apply(move)
    totals = game.totals
    exact = [
        statistics.fmean(each.scores[seat].exact for each in game.rounds)
        for seat in range(count)
    ]
    wins = [(total == max(totals)) / totals.count(max(totals)) for total in totals]
    by_seat = [*map(Showing, totals, exact, wins)]
    return by_seat[shift:] + by_seat[:shift]


def figure(by_game: Iterable[float], seats: int) -> Figure:
    """Games on the same deal are not independent, so the error is that of the deals' means."""
    by_deal = defaultdict(list)
    for number, value in enumerate(by_game):
        by_deal[number // seats].append(value)
    means = [statistics.fmean(values) for values in by_deal.values()]
    mean = statistics.fmean(value for values in by_deal.values() for value in values)
    return Figure(
        mean, statistics.stdev(means) / len(means) ** 0.5 if len(means) > 1 else None
    )


def _hashed(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()
