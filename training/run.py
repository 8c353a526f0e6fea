"""A whole run of training the `hard` player's neural network. It can be resumed.

Each iteration plays one round at every table. While one core plays a round, the other
learns from the round before.
"""

import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator, default_rng

from game.computer.network import Weights
from training.learner import Learner
from training.progress import describe_progress, tally_round
from training.selfplay import Experience, Room, advance_room, open_room, play_round
from training.sparring import Games, draw_games

TABLES = 6000
"""The number of games that are played side by side."""
KINDS_OF_GAME = 20_000
"""How many setups of rules and rivals are drawn, for the tables to choose from."""
SAVE_EVERY = 50
"""The number of rounds from one checkpoint and line of progress to the next."""


@dataclass
class Run:
    """The whole state of a run. A checkpoint is a pickle of this.

    It includes the random generators, so that a run ends with the same weights whether
    or not it was stopped on the way.
    """

    iterations: int
    """The number of rounds to play at each table."""
    games: Games
    """The setups of rules and rivals that the tables choose from."""
    room: Room
    """The games in progress, one at each table."""
    learner: Learner
    playing: Generator
    """The random generator of the thread that plays."""
    learning: Generator
    """The random generator of the thread that learns."""
    done: int = 0
    """The number of rounds that have been played at each table."""
    experience: list[Experience] | None = None
    """The decisions of the latest round, which have not been learnt from yet."""


def begin(iterations: int, seed: int) -> Run:
    """Return a new run, with an untrained network."""
    torch.manual_seed(seed)
    playing_rng, learning_rng = default_rng(seed).spawn(2)
    games = draw_games(KINDS_OF_GAME, playing_rng)
    return Run(
        iterations=iterations,
        games=games,
        room=open_room(games, TABLES, playing_rng),
        learner=Learner(),
        playing=playing_rng,
        learning=learning_rng,
    )


def resume(checkpoint: Path) -> Run:
    """Return the run that is saved in the checkpoint."""
    run: Run = pickle.loads(checkpoint.read_bytes())
    return run


def train(run: Run, checkpoint: Path) -> None:
    """Play and learn until the run is over, and save it every `SAVE_EVERY` rounds."""
    started_at = time.monotonic()
    tallies = []
    # torch's limit on threads has to be set in each thread. Without it, numpy's BLAS
    # starts a third thread that spins.
    playing_thread = ThreadPoolExecutor(
        max_workers=1, initializer=torch.set_num_threads, initargs=(1,)
    )
    with playing_thread:
        while run.done < run.iterations:
            # The playing thread gets a copy of the weights, since learning changes the
            # model meanwhile.
            weights = run.learner.model.weights()
            next_round = playing_thread.submit(_play_next_round, run, weights)
            if run.experience:
                share_left = 1 - run.done / run.iterations
                run.learner.learn(run.experience, share_left, run.learning)
            run.experience, tally = next_round.result()
            run.done += 1
            tallies.append(tally)

            if run.done % SAVE_EVERY == 0:
                seconds = time.monotonic() - started_at
                progress = describe_progress(tallies)
                print(f"{run.done} rounds, {seconds:.0f} s: {progress}", flush=True)
                tallies.clear()
                _save_checkpoint(run, checkpoint)


def _play_next_round(run: Run, weights: Weights) -> tuple[list[Experience], np.ndarray]:
    """Play a round at every table, and return the decisions and the round's tally."""
    experience, ended_tables = play_round(run.room, run.games, weights, run.playing)
    tally = tally_round(run.room, run.games, ended_tables)
    advance_room(run.room, run.games, ended_tables, run.playing)
    return experience, tally


def _save_checkpoint(run: Run, checkpoint: Path) -> None:
    """Replace the checkpoint in one step, so that a stop cannot leave half of one."""
    new_file = checkpoint.with_suffix(".new")
    new_file.write_bytes(pickle.dumps(run))
    new_file.replace(checkpoint)
