"""Measures how strong the computer players are, and what their decisions cost.

The argument `hard` seats one `hard` player among `medium` ones, under various rules and
at tables of various sizes. It prints that player's lead in points over the mean of the
others. The argument `medium` does the same for one `medium` among `easy` ones.

The argument `cost` times each decision of each level, and gives the memory that loading
and running the players adds. For that reason, the players are imported only inside
functions.

Run: python -m benchmarks.computers [hard] [medium] [cost]
"""

import os
import resource
import statistics
import sys
import time
from typing import NamedTuple

from game.deal import SeededDealer
from game.game import Game
from game.points import Point
from game.presets import PRESETS
from game.rules import Rules
from game.views import view_turn

SEED = 2026
GAMES_PER_TABLE = 480
TIMED_GAMES_PER_LEVEL = 20


class Matchup(NamedTuple):
    """A table at which a level's lead is measured."""

    name: str
    seats: int
    rules: Rules
    games: int = GAMES_PER_TABLE


HOUSE_RULES = Rules(bonus_after_miss=True).with_points(
    {Point.TRICK: 10, Point.ZERO: 5, Point.SKULL_KING: 100}
)
GRAYBEARD_RULES = Rules(
    kraken=True, whale=True, powers=True, rascal=True, cannonball=True, graybeard=True
)
MATCHUPS = [
    # The scores of two players swing the most, so they get more games.
    Matchup("2 players", seats=2, rules=Rules(), games=2 * GAMES_PER_TABLE),
    Matchup("6 players", seats=6, rules=Rules()),
    Matchup("8 players", seats=8, rules=Rules()),
    Matchup("classic, 4", seats=4, rules=PRESETS["classic"]),
    Matchup("everything, 4", seats=4, rules=PRESETS["everything"]),
    Matchup("expansion, 4", seats=4, rules=PRESETS["expansion"]),
    Matchup("expansion, 9", seats=9, rules=PRESETS["expansion"]),
    Matchup("house points, 4", seats=4, rules=HOUSE_RULES),
    Matchup("Graybeard and the rest, 2", seats=2, rules=GRAYBEARD_RULES),
]


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The bot gives numpy one thread too.
    parts = sys.argv[1:] or ["cost", "medium", "hard"]
    if "cost" in parts:
        report_cost()
    if "medium" in parts:
        report_leads("medium", level_below="easy")
    if "hard" in parts:
        report_leads("hard", level_below="medium")


def report_leads(level: str, level_below: str) -> None:
    from game.arena import figure, play_game
    from game.computer.players import PLAYERS

    for matchup in MATCHUPS:
        entrants = [PLAYERS[level]] + [PLAYERS[level_below]] * (matchup.seats - 1)
        leads = []
        for number in range(matchup.games):
            player, *rivals = play_game(matchup.rules, entrants, SEED, number)
            rivals_mean = statistics.fmean(rival.score for rival in rivals)
            leads.append(player.score - rivals_mean)

        # Each deal is played once from every seat, so `figure` takes that many games
        # together when it works out the error of the mean.
        lead = figure(leads, matchup.seats)
        print(
            f"{level} over {level_below}, {matchup.name}: "
            f"{lead.mean:+.1f} ± {lead.error:.1f} points",
            flush=True,
        )


def report_cost() -> None:
    kilobytes_before = _read_peak_kilobytes()
    for level in ("easy", "medium", "hard"):
        percentiles = statistics.quantiles(_time_decisions(level), n=100)
        median_ms = percentiles[49]
        p99_ms = percentiles[98]
        print(f"{level}: median {median_ms:.2f} ms, p99 {p99_ms:.2f} ms")

    added_kilobytes = _read_peak_kilobytes() - kilobytes_before
    print(f"They add {added_kilobytes / 1000:.0f} MB")


def _time_decisions(level: str) -> list[float]:
    """Let the level play all seats of some games, and return each decision's ms."""
    from game.computer.players import PLAYERS

    milliseconds = []
    for number in range(TIMED_GAMES_PER_LEVEL):
        seats = 4 if number % 2 == 0 else 8
        game = Game.start(PRESETS["everything"], seats, SeededDealer(str(number)))
        while owed := game.owed():
            started_at = time.perf_counter()
            player = PLAYERS[level]("seed")
            move = player.choose(view_turn(game, owed[0].round, owed[0].seat))
            milliseconds.append((time.perf_counter() - started_at) * 1e3)
            game = game.apply(move)
    return milliseconds


def _read_peak_kilobytes() -> int:
    """Return the most resident memory that this process has had so far."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    main()
