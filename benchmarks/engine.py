"""Measures how many four-player games the engine plays in a second, on one core.

The moves are random, and the engine validates each of them. The figure is the median of
several runs.

Run: python -m benchmarks.engine
"""

import statistics
import time
from random import Random

from game.deal import SeededDealer
from game.game import Game
from game.moves import Bid, Decision, Play
from game.rules import Rules

RUNS = 7
GAMES_PER_RUN = 500
SEATS = 4


def main() -> None:
    rates = [measure_games_per_second(run) for run in range(RUNS)]
    print(
        f"{statistics.median(rates):.0f} games a second "
        f"(median; {min(rates):.0f} to {max(rates):.0f})"
    )


def measure_games_per_second(run: int) -> float:
    rules = Rules()
    rng = Random(run)
    started_at = time.perf_counter()
    for number in range(GAMES_PER_RUN):
        play_at_random(rules, seed=f"{run}-{number}", rng=rng)
    return GAMES_PER_RUN / (time.perf_counter() - started_at)


def play_at_random(rules: Rules, seed: str, rng: Random) -> Game:
    """Play a whole game with random legal moves, and return it."""
    game = Game.start(rules, SEATS, SeededDealer(seed))
    while owed := game.owed():
        round_number, seat, decision = owed[0]
        round_ = game.round(round_number)
        if decision is Decision.BID:
            tricks = rng.randint(0, round_.size)
            game = game.apply(Bid(round_number, seat, tricks))
        else:
            card = rng.choice(round_.playable(seat))
            game = game.apply(Play(round_number, seat, card))
    return game


if __name__ == "__main__":
    main()
