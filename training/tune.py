"""Finds the constants of `medium` by an evolution strategy, and prints them.

Each iteration tries random nudges to the tuning, each in both directions, and moves the
tuning towards the candidates that did better. It starts from the bot's own tuning.

Run: python -m training.tune
"""

import argparse

import numpy as np
from numpy.random import Generator, default_rng

from game.batch.play import move
from game.batch.scoring import scores
from game.batch.tables import OVER, SEAT_SLOTS, undealt_table
from game.computer.odds import TUNED, Curve, Tuning
from game.rules import STANDARD_SCHEDULE, Rules
from training import medium
from training.selfplay import Room, advance_room, deal_round
from training.sparring import PLAIN_SEATS, ROUNDS, Games, choose_at_random

NUDGES_PER_ITERATION = 24
STEP_SIZE = 0.18
EXACT_BID_REWARD = 25
"""What a made bid is worth to a candidate, on top of its points."""
ITERATIONS_PER_REPORT = 10

_SEATS_BY_GAME = np.repeat((4, 4, 2, 4, 4, 6, 4, 3, 4, 4, 4, 4), 2)
"""The table size of each game that a candidate plays.

Each size comes twice: first against `medium`, and then against random players.
"""

_CURVES_PER_TUNING = 9
_NUDGE_SCALES = np.array(
    [0.35] * _CURVES_PER_TUNING * len(Curve._fields) + [0.03, 0.06, 0.4, 0.5]
)
"""The size of a typical nudge to each number of a flat tuning.

A flat tuning is a `Tuning` as one array: the numbers of its curves, and then its four
constants, each of which has a scale of its own.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=200)
    options = parser.parse_args()
    print(f"TUNED = {tune(options.iterations)}")


def tune(iterations: int) -> Tuning:
    """Return the improved tuning, and print the mean reward now and then on the way."""
    rng = default_rng(1)
    flat_tuning = medium.flatten_tuning(TUNED)

    for iteration in range(iterations):
        nudges = rng.normal(size=(NUDGES_PER_ITERATION, len(flat_tuning)))
        candidates = flat_tuning + _NUDGE_SCALES * np.concatenate([nudges, -nudges])
        rewards = try_candidates(candidates, flat_tuning, rng)
        nudged_rewards, opposite_rewards = rewards.reshape(2, -1)

        # Each nudge counts by how much better it did than its opposite.
        gains = nudged_rewards - opposite_rewards
        # The steps shrink over the run, to about a tenth of their first size.
        step_size = STEP_SIZE * (1.1 - iteration / iterations)
        direction = gains @ nudges
        flat_tuning += step_size * _NUDGE_SCALES * direction / np.linalg.norm(gains)

        iterations_done = iteration + 1
        if iterations_done % ITERATIONS_PER_REPORT == 0:
            print(f"{iterations_done}: {rewards.mean():.0f}", flush=True)

    tuning: Tuning = medium.unflatten_tuning(flat_tuning.round(2).tolist())
    return tuning


def try_candidates(
    candidates: np.ndarray, rivals_tuning: np.ndarray, rng: Generator
) -> np.ndarray:
    """Return each candidate's mean reward from a game. All tunings here are flat.

    Each candidate plays every game of `_SEATS_BY_GAME` at a table of its own. All of
    them get the same seats and the same deals.
    """
    games = _set_up_games()
    table_count = len(candidates) * len(_SEATS_BY_GAME)
    every_table = np.arange(table_count)
    random_seat_by_game = rng.integers(_SEATS_BY_GAME)

    # These have an item for each table.
    candidate_index, game_index = np.divmod(every_table, len(_SEATS_BY_GAME))
    candidate_seat = random_seat_by_game[game_index]
    has_medium_rivals = game_index % 2 == 0
    rewards = np.zeros(table_count)

    # `advance_room` changes the room's `game` in place, so the room gets a copy.
    room = Room(
        game=game_index.copy(),
        number=np.zeros(table_count, int),
        tables=games.undealt[game_index],
    )
    for _ in range(ROUNDS):
        tables = deal_round(room, games, rng)
        # `holder` is the deal. The first candidate plays game n at table n, so this
        # gives every candidate the deals of the first.
        tables["holder"] = tables["holder"][game_index]

        while len(rows := np.flatnonzero(tables["asked"] != OVER)):
            unfinished = tables.take(rows)
            is_candidates_turn = unfinished["turn"] == candidate_seat[rows]
            tunings = np.where(
                is_candidates_turn[:, None],
                candidates[candidate_index[rows]],
                rivals_tuning,
            )
            medium_choices = medium.choose(unfinished, tunings)
            random_choices = choose_at_random(unfinished, rng)
            plays_as_medium = is_candidates_turn | has_medium_rivals[rows]
            choices = np.where(plays_as_medium, medium_choices, random_choices)
            move(tables, rows, choices)

        points = scores(tables).T[every_table, candidate_seat]
        is_exact = (tables["bids"] == tables["won"])[every_table, candidate_seat]
        rewards += points + np.where(is_exact, EXACT_BID_REWARD, 0)
        advance_room(room, games, tables, rng)

    mean_rewards: np.ndarray = rewards.reshape(len(candidates), -1).mean(axis=1)
    return mean_rewards


def _set_up_games() -> Games:
    """Return a game with the default rules for each item of `_SEATS_BY_GAME`."""
    tables = np.concatenate(
        [undealt_table(Rules(), int(seats)) for seats in _SEATS_BY_GAME]
    )
    return Games(
        undealt=tables,
        sizes=np.tile(STANDARD_SCHEDULE, (len(tables), 1)),
        players=np.zeros((len(tables), SEAT_SLOTS)),  # Tuning does not read this.
        plain=_SEATS_BY_GAME == PLAIN_SEATS,
    )


if __name__ == "__main__":
    main()
