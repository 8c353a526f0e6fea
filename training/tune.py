"""Finds the constants of `medium` by an evolution strategy, and prints them. Run: python -m training.tune"""

import argparse

import numpy as np
from numpy.random import Generator, default_rng

from game.batch.play import move
from game.batch.scoring import scores
from game.batch.tables import OVER, SEATS, undealt
from game.computer.odds import TUNED, Curve, Tuning
from game.rules import STANDARD_SCHEDULE, Rules
from training import medium
from training.selfplay import Room, dealt, move_on
from training.sparring import ROUNDS, Games, at_random

PAIRS = 24
STEP = 0.18
EXACT_BID_REWARD = 25
# The table sizes of the games that each candidate plays: against random players in every other one.
_SEATS = np.repeat((4, 4, 2, 4, 4, 6, 4, 3, 4, 4, 4, 4), 2)
# The last four constants are touchier than the curves.
_SPREAD = np.array([0.35] * 9 * len(Curve._fields) + [0.03, 0.06, 0.4, 0.5])


def rewards(tried: np.ndarray, usual: np.ndarray, rng: Generator) -> np.ndarray:
    """For each flattened tuning, the mean reward of one seat. All get the same deals."""
    count = len(tried) * len(_SEATS)
    candidate, game = np.divmod(np.arange(count), len(_SEATS))
    tables = np.concatenate([undealt(Rules(), int(seats)) for seats in _SEATS])
    games = Games(
        tables,
        np.tile(STANDARD_SCHEDULE, (len(tables), 1)),
        np.zeros((len(tables), SEATS)),
        _SEATS == 4,
    )
    room, reward = (
        Room(game.copy(), np.zeros(count, int), tables[game]),
        np.zeros(count),
    )
    own = np.arange(count), rng.integers(_SEATS)[game]
    for _ in range(ROUNDS):
        playing = dealt(room, games, rng)
        playing["holder"] = playing["holder"][game]
        while len(rows := np.flatnonzero(playing["asked"] != OVER)):
            now = playing.take(rows)
            is_tried = now["turn"] == own[1][rows]
            by_rule = medium.choose(
                now, np.where(is_tried[:, None], tried[candidate[rows]], usual)
            )
            move(
                playing,
                rows,
                np.where(
                    is_tried | (game[rows] % 2 == 0), by_rule, at_random(now, rng)
                ),
            )
        reward += (
            scores(playing).T[own]
            + EXACT_BID_REWARD * (playing["bids"] == playing["won"])[own]
        )
        move_on(room, games, playing, rng)
    return reward.reshape(len(tried), -1).mean(1)


def tune(iterations: int) -> Tuning:
    rng, flat = default_rng(1), medium.flattened(TUNED)
    for iteration in range(iterations):
        nudges = rng.normal(size=(PAIRS, len(flat)))
        up, down = rewards(
            flat + _SPREAD * np.concatenate([nudges, -nudges]), flat, rng
        ).reshape(2, -1)
        gains = up - down
        flat += (
            STEP
            * (1.1 - iteration / iterations)
            * _SPREAD
            * (gains @ nudges)
            / np.linalg.norm(gains)
        )
        if iteration % 10 == 9:
            print(f"{iteration + 1}: {np.mean([up, down]):.0f}", flush=True)
    return medium.unflattened(flat.round(2).tolist())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=200)
    print(f"TUNED = {tune(parser.parse_args().iterations)}")
