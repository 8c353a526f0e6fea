"""Measures what a review costs, and whether the coach's advice is worth taking.

The coach reviews a finished game, and remarks on a player's slips and best move.
`easy`, `medium` and `hard` are the levels of the computer players.

`cost` gives the CPU time of a review, and of a hint for the last round's bid, where the
hand is largest. `easy` plays every seat of those games.

`advice` reviews games between two `easy`, a `medium` and a `hard`, for any seat but
that of `hard`. Each remark calls one move better than another, and both are tried on
the real hidden cards, which the coach never saw. After the move, `hard` plays every
seat to the end of the round, on the real engine. The points that the recommended move
really gained are shown beside the points that the coach claimed for it.

Run: python -m benchmarks.coach [advice] [cost]
"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

# This import comes before the game's, because it gives numpy one thread, as in the bot.
import cli  # noqa: F401
from game.arena import figure
from game.coach.findings import Advice
from game.coach.hints import hint
from game.coach.review import review
from game.computer import learned
from game.computer.players import PLAYERS
from game.deal import SeededDealer
from game.game import Game
from game.moves import Bid, Move
from game.presets import PRESETS
from game.round import Round
from game.rules import MAX_HAND, MAX_ROUNDS, Rules
from game.views import view_round, view_turn

ADVICE_GAMES = 240
ADVICE_LEVELS = ["easy", "medium", "hard", "easy"]
REVIEWED_SEATS = (0, 1, 3)
"""The seats that take turns to be reviewed. They are all but the seat of `hard`."""

LARGEST_RULES = replace(
    PRESETS["expansion"],
    kraken=True,
    whale=True,
    loot=True,
    powers=True,
    hand_sizes=(MAX_HAND,) * MAX_ROUNDS,
)


class Gain(NamedTuple):
    """The points by which the better move of a remark is ahead of the worse one."""

    claimed: float
    real: float


def main() -> None:
    report_by_part = {"cost": report_cost, "advice": report_advice}
    parts = sys.argv[1:] or list(report_by_part)
    for part in parts:
        report_by_part[part]()


def report_cost() -> None:
    _report_cost_of("standard", Rules(), seats=4, games=12)
    _report_cost_of("eight seats", Rules(), seats=8, games=6)
    _report_cost_of("largest", LARGEST_RULES, seats=9, games=3)


def _report_cost_of(name: str, rules: Rules, seats: int, games: int) -> None:
    """Play that many games, and print what a review and a hint cost for seat 0."""
    review_seconds = []
    hint_seconds = []
    for number in range(games):
        start, moves = _play_game(rules, ["easy"] * seats, seed=f"cost {number}")
        reviewed = _find_moves_of_seat(moves, seat=0)
        review_seconds.append(_time_cpu(partial(review, start, moves, reviewed)))

        last_bid = max(index for index in reviewed if isinstance(moves[index], Bid))
        game_before_bid = start.replay(moves[:last_bid])
        view = view_turn(game_before_bid, moves[last_bid].round, seat=0)
        hint_seconds.append(_time_cpu(partial(hint, view)))

    print(
        f"{name}: a review takes {statistics.fmean(review_seconds):.2f} s of CPU, "
        f"at most {max(review_seconds):.2f}; "
        f"a hint for the last bid at most {max(hint_seconds):.2f}"
    )


def _time_cpu(work: Callable[[], object]) -> float:
    """Call the function, and return the seconds of CPU that it took."""
    started_at = time.process_time()
    work()
    return time.process_time() - started_at


def report_advice() -> None:
    bid_gains = []
    card_gains = []
    best_move_gains = []
    for number in range(ADVICE_GAMES):
        start, moves = _play_game(Rules(), ADVICE_LEVELS, seed=f"advice {number}")
        seat = REVIEWED_SEATS[number % len(REVIEWED_SEATS)]
        findings = review(start, moves, _find_moves_of_seat(moves, seat))
        for slip in findings.slips:
            gain = _try_remark(slip, start, moves)
            if isinstance(slip.better.move, Bid):
                bid_gains.append(gain)
            else:
                card_gains.append(gain)
        if findings.best:
            best_move_gains.append(_try_remark(findings.best, start, moves))

    _print_gains("bids", bid_gains)
    _print_gains("cards", card_gains)
    _print_gains("best moves", best_move_gains)
    _print_gains("all slips", bid_gains + card_gains)


def _print_gains(kind: str, gains: list[Gain]) -> None:
    # `figure` gives a mean and its error. It treats each run of `seats` values as games
    # on the same deal, so `seats=1` makes every value independent.
    claimed = figure([gain.claimed for gain in gains], seats=1)
    real = figure([gain.real for gain in gains], seats=1)
    print(
        f"{len(gains)} {kind}: claimed {claimed.mean:.1f}, "
        f"gained {real.mean:.1f} ± {real.error:.1f}"
    )


def _try_remark(remark: Advice, start: Game, moves: list[Move]) -> Gain:
    """Play out both moves of the remark on the real cards, and compare their points."""
    assert remark.worse is not None
    round_ = _find_round_of_remark(remark, start, moves)
    better_points = _play_out(round_, remark.better.move, remark)
    worse_points = _play_out(round_, remark.worse.move, remark)
    return Gain(claimed=remark.points, real=better_points - worse_points)


def _find_round_of_remark(remark: Advice, start: Game, moves: list[Move]) -> Round:
    """Replay the game, and return the real round behind the view in the remark."""
    view = remark.view
    seat = remark.better.move.seat
    for game in accumulate(moves, Game.apply, initial=start):
        if len(game.rounds) != view.number:
            continue
        round_ = game.round(view.number)
        if view_round(round_, seat, view.results) == view:
            return round_
    raise AssertionError("the remark is about no position of this game")


def _play_out(round_: Round, move: Move, remark: Advice) -> int:
    """Make the move, let `hard` finish the round, and return the mover's points."""
    round_ = round_.apply(move)
    while not round_.scores:
        owed = round_.owed()
        if owed:
            view = view_round(round_, owed[0].seat, remark.view.results)
            round_ = round_.apply(learned.choose(view, for_the_win=False))
        else:
            round_ = round_.reveal()
    return round_.scores[move.seat].points


def _play_game(rules: Rules, levels: list[str], seed: str) -> tuple[Game, list[Move]]:
    """Let computer players of those levels play, and return the start and the moves."""
    start = Game.start(rules, len(levels), SeededDealer(seed))
    game = start
    moves = []
    while owed := game.owed():
        turn = owed[0]
        player = PLAYERS[levels[turn.seat]](seed)
        move = player.choose(view_turn(game, turn.round, turn.seat))
        moves.append(move)
        game = game.apply(move)
    return start, moves


def _find_moves_of_seat(moves: list[Move], seat: int) -> set[int]:
    """Return the indexes of the moves that the seat made."""
    return {index for index, move in enumerate(moves) if move.seat == seat}


if __name__ == "__main__":
    main()
