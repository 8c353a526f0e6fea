"""How often the computer player makes its bid exactly, at a table of its own kind."""

import argparse
import statistics

from game.computer.heuristic import choose
from game.deal import SeededDealer
from game.game import Game
from game.rules import Rules
from game.views import view_round


def self_play(seats: int, seed: str) -> Game:
    game = Game.start(Rules(), seats, SeededDealer(seed))
    while owed := game.owed():
        game = game.apply(choose(view_round(game.round(owed[0].round), owed[0].seat)))
    return game


def exact_share(game: Game) -> float:
    return statistics.mean(score.exact for round_ in game.rounds for score in round_.scores)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seats", type=int, default=4)
    options = parser.parse_args()
    games = [self_play(options.seats, f"benchmark-{index}") for index in range(options.games)]
    shares = [exact_share(game) for game in games]
    error = statistics.stdev(shares) / len(shares) ** 0.5
    print(f"{statistics.mean(shares):.1%} exact bids (standard error {error:.1%})")
    print(f"{statistics.mean(total for game in games for total in game.totals):.0f} points a game")
