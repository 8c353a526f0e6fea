"""Finds the constants of `medium` by an evolution strategy, and prints them. Run: python -m training.tune"""

import argparse
from typing import Any

import numpy as np
from numba import njit

from game.computer.odds import TUNED, Curve, Tuning
from training.sparring import LEARNER, RANDOM, by_rule, spar
from training.tables import TABLE, deal, move, position, whose_turn

PAIRS = 24
GAMES = 24
STEP = 0.18
EXACT_BID_REWARD = 25
# The last four constants are touchier than the curves.
_SPREAD = np.array([0.35] * 9 * len(Curve._fields) + [0.03, 0.06, 0.4, 0.5])


@njit
def _play(tables: np.ndarray, tried: Tuning, usual: Tuning, seed: int) -> float:
    """The reward of one seat, against random players in half the games and its own kind in the rest."""
    table, reward = tables[0], 0.0
    for game in range(GAMES):
        table.seats, table.cards_scored = (4, 4, 2, 4, 4, 6, 4, 3, 4, 4, 4, 4)[game // 2 % 12], 0
        table.missed[:] = 0
        me, others = (seed + game) % table.seats, RANDOM if game % 2 else LEARNER
        for number in range(1, 11):
            np.random.seed(seed * 1000 + game * 10 + number)
            table.number = number
            deal(table)
            while table.left:
                at, seat = position(table), whose_turn(table)
                if seat != me and others == RANDOM:
                    move(table, spar(RANDOM, at))
                else:
                    move(table, by_rule(at, tried if seat == me else usual))
            reward += table.points[me] + EXACT_BID_REWARD * (table.bids[me] == table.won[me])
    return reward / GAMES


def _tuning(flat: np.ndarray) -> Tuning:
    curves: Any = [tuple(Curve(*curve) for curve in group) for group in flat[:-4].reshape(3, 3, -1).tolist()]
    return Tuning(*curves, *flat[-4:].tolist())


def tune(iterations: int) -> Tuning:
    rng, tables = np.random.default_rng(1), np.zeros(1, TABLE)
    flat = np.concatenate([np.ravel(TUNED[:3]), TUNED[3:]])
    for iteration in range(iterations):
        nudges, usual = rng.normal(size=(PAIRS, len(flat))), _tuning(flat)
        rewards = np.array(
            [
                [
                    _play(tables, _tuning(flat + way * _SPREAD * nudge), usual, iteration * PAIRS + pair)
                    for way in (1, -1)
                ]
                for pair, nudge in enumerate(nudges)
            ]
        )
        gains = rewards[:, 0] - rewards[:, 1]
        flat += STEP * (1.1 - iteration / iterations) * _SPREAD * (gains @ nudges) / np.linalg.norm(gains)
        if iteration % 10 == 9:
            print(f"{iteration + 1}: {rewards.mean():.0f}", flush=True)
    return _tuning(flat.round(2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=200)
    print(f"TUNED = {tune(parser.parse_args().iterations)}")
