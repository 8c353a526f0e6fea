"""Whether the coach's advice is worth taking, and what a review costs.

Run: python -m benchmarks.coach [advice] [cost]
"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

import cli  # noqa: F401  It comes first because it gives numpy one thread, as in the bot.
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

GAMES = 240
LARGEST = replace(
    PRESETS["expansion"],
    kraken=True,
    whale=True,
    loot=True,
    powers=True,
    hand_sizes=(MAX_HAND,) * MAX_ROUNDS,
)


def played(rules: Rules, levels: list[str], seed: str) -> tuple[Game, list[Move]]:
    start = game = Game.start(rules, len(levels), SeededDealer(seed))
    moves = []
    while owed := game.owed():
        _round, seat, _decision = owed[0]
        moves.append(
            PLAYERS[levels[seat]](seed).choose(view_turn(game, owed[0].round, seat))
        )
        game = game.apply(moves[-1])
    return start, moves


def of_seat(moves: list[Move], seat: int) -> set[int]:
    return {index for index, move in enumerate(moves) if move.seat == seat}


def advice() -> None:
    """Both moves of each remark are tried on the real hidden cards, which the coach never saw.

    The games are of two `easy`, a `medium` and a `hard`, who is not reviewed. After the move, `hard` plays
    every seat to the end of the round, on the real engine.
    """
    found: dict[str, list[tuple[float, float]]] = {
        "bids": [],
        "cards": [],
        "best moves": [],
    }
    for number in range(GAMES):
        levels = ["easy", "medium", "hard", "easy"]
        start, moves = played(Rules(), levels, f"advice {number}")
        result = review(start, moves, of_seat(moves, (0, 1, 3)[number % 3]))
        for each in (*result.slips, *filter(None, [result.best])):
            kind = (
                "best moves"
                if each is result.best
                else "bids"
                if isinstance(each.better.move, Bid)
                else "cards"
            )
            found[kind].append((each.points, _real_gain(start, moves, each)))
    found["all slips"] = found["bids"] + found["cards"]
    for kind, pairs in found.items():
        claimed, real = (figure(each, 1) for each in zip(*pairs, strict=True))
        print(
            f"{len(pairs)} {kind}: claimed {claimed.mean:.1f}, gained {real.mean:.1f} ± {real.error:.1f}"
        )


def _real_gain(start: Game, moves: list[Move], remark: Advice) -> int:
    number, seat = remark.view.number, remark.better.move.seat
    positions = accumulate(moves, Game.apply, initial=start)
    rounds = (game.round(number) for game in positions if len(game.rounds) == number)
    round_ = next(
        each
        for each in rounds
        if view_round(each, seat, remark.view.results) == remark.view
    )
    return _ended(round_, remark.better.move, remark) - _ended(
        round_, remark.worse.move, remark
    )


def _ended(round_: Round, move: Move, remark: Advice) -> int:
    round_ = round_.apply(move)
    while not round_.scores:
        if owed := round_.owed():
            view = view_round(round_, owed[0].seat, remark.view.results)
            round_ = round_.apply(learned.choose(view, for_the_win=False))
        else:
            round_ = round_.reveal()
    return round_.scores[move.seat].points


def cost() -> None:
    """`easy` plays every seat. The hint is for the largest hand."""
    for name, rules, seats, games in (
        ("standard", Rules(), 4, 12),
        ("eight seats", Rules(), 8, 6),
        ("largest", LARGEST, 9, 3),
    ):
        reviews, hints = [], []
        for number in range(games):
            start, moves = played(rules, ["easy"] * seats, f"cost {number}")
            reviews.append(_cpu_seconds(review, start, moves, of_seat(moves, 0)))
            last_bid = max(
                index for index in of_seat(moves, 0) if isinstance(moves[index], Bid)
            )
            hints.append(
                _cpu_seconds(
                    hint,
                    view_turn(start.replay(moves[:last_bid]), moves[last_bid].round, 0),
                )
            )
        print(
            f"{name}: a review takes {statistics.fmean(reviews):.2f} s of CPU, at most {max(reviews):.2f}; "
            f"a hint for the last bid at most {max(hints):.2f}"
        )


def _cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


if __name__ == "__main__":
    for part in sys.argv[1:] or ["cost", "advice"]:
        {"cost": cost, "advice": advice}[part]()
