"""Each level's lead over the one below at other tables than the usual four, and what a decision costs.

Run: python -m benchmarks.computers [hard] [medium] [cost]
"""

import os
import resource
import statistics
import sys
import time
from importlib import import_module

from game.deal import SeededDealer
from game.game import Game
from game.points import Point
from game.presets import PRESETS
from game.rules import Rules
from game.views import view_turn

SEED = 2026
GAMES = 480
"""Twice as many for two players, whose scores swing the most."""
TABLES = {
    "2 players": (2, Rules()),
    "6 players": (6, Rules()),
    "8 players": (8, Rules()),
    "classic, 4": (4, PRESETS["classic"]),
    "everything, 4": (4, PRESETS["everything"]),
    "expansion, 4": (4, PRESETS["expansion"]),
    "expansion, 9": (9, PRESETS["expansion"]),
    "house points, 4": (
        4,
        Rules(bonus_after_miss=True).with_points(
            {Point.TRICK: 10, Point.ZERO: 5, Point.SKULL_KING: 100}
        ),
    ),
    "Graybeard and the rest, 2": (
        2,
        Rules(
            kraken=True,
            whale=True,
            powers=True,
            rascal=True,
            cannonball=True,
            graybeard=True,
        ),
    ),
}


def leads(level: str, below: str) -> None:
    from game.arena import figure, play_game
    from game.computer.players import PLAYERS

    for name, (seats, rules) in TABLES.items():
        entrants = [PLAYERS[level], *[PLAYERS[below]] * (seats - 1)]
        played = (
            play_game(rules, entrants, SEED, number)
            for number in range(GAMES * (1 + (name == "2 players")))
        )
        lead = figure(
            (
                own.score - statistics.fmean(each.score for each in rest)
                for own, *rest in played
            ),
            seats,
        )
        print(
            f"{level} over {below}, {name}: {lead.mean:+.1f} ± {lead.error:.1f} points",
            flush=True,
        )


def cost() -> None:
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    players = import_module("game.computer.players").PLAYERS
    for level in ("easy", "medium", "hard"):
        times = []
        for number in range(20):
            game = Game.start(
                PRESETS["everything"], 4 + 4 * (number % 2), SeededDealer(str(number))
            )
            while owed := game.owed():
                began = time.perf_counter()
                move = players[level]("seed").choose(
                    view_turn(game, owed[0].round, owed[0].seat)
                )
                times.append((time.perf_counter() - began) * 1e3)
                game = game.apply(move)
        cuts = statistics.quantiles(times, n=100)
        print(f"{level}: median {cuts[49]:.2f} ms, p99 {cuts[98]:.2f} ms")
    print(
        f"They add {(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1000:.0f} MB"
    )


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot.
    asked = sys.argv[1:] or ["cost", "medium", "hard"]
    if "cost" in asked:
        cost()
    for pair in (("medium", "easy"), ("hard", "medium")):
        if pair[0] in asked:
            leads(*pair)
