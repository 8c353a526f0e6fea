"""How many validated random four-player games the engine plays in a second, on one core."""

import random
import statistics
import time

from game.deal import SeededDealer
from game.game import Game
from game.moves import Bid, Decision, Play
from game.rules import Rules

GAMES = 500
RUNS = 7


def play_at_random(rules: Rules, seed: str, rng: random.Random) -> Game:
    game = Game.start(rules, 4, SeededDealer(seed))
    while owed := game.owed():
        number, seat, decision = owed[0]
        round_ = game.round(number)
        if decision is Decision.BID:
            game = game.apply(Bid(number, seat, rng.randint(0, round_.size)))
        else:
            game = game.apply(Play(number, seat, rng.choice(round_.playable(seat))))
    return game


def games_per_second(run: int) -> float:
    rules, rng = Rules(), random.Random(run)
    began = time.perf_counter()
    for index in range(GAMES):
        play_at_random(rules, f"{run}-{index}", rng)
    return GAMES / (time.perf_counter() - began)


if __name__ == "__main__":
    rates = [games_per_second(run) for run in range(RUNS)]
    print(
        f"{statistics.median(rates):.0f} games a second (median; {min(rates):.0f} to {max(rates):.0f})"
    )
