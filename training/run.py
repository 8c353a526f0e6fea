"""A whole run: the next round is played on one core while the last is learnt from on the other."""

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
from training.progress import report, tally
from training.selfplay import Experience, Room, move_on, open_room, play_round
from training.sparring import Games, draw_games

TABLES = 6000
KINDS_OF_GAME = 20_000
SAVE_EVERY = 50


@dataclass
class Run:
    """All that it needs to go on, so that it ends the same whether or not it was stopped."""

    iterations: int
    games: Games
    room: Room
    learner: Learner
    playing: Generator
    learning: Generator
    done: int = 0
    experience: list[Experience] | None = None


def begin(iterations: int, seed: int) -> Run:
    torch.manual_seed(seed)
    playing, learning = default_rng(seed).spawn(2)
    games = draw_games(KINDS_OF_GAME, playing)
    return Run(
        iterations,
        games,
        open_room(games, TABLES, playing),
        Learner(),
        playing,
        learning,
    )


def resume(checkpoint: Path) -> Run:
    return pickle.loads(checkpoint.read_bytes())


def train(run: Run, checkpoint: Path) -> None:
    began, tallies = time.monotonic(), []
    # The limit holds for each thread by itself. Without it, numpy's BLAS starts a third that spins.
    with ThreadPoolExecutor(
        1, initializer=torch.set_num_threads, initargs=(1,)
    ) as player:
        while run.done < run.iterations:
            played = player.submit(_play, run, run.learner.model.weights())
            if run.experience:
                run.learner.learn(
                    run.experience, 1 - run.done / run.iterations, run.learning
                )
            run.experience, figures = played.result()
            run.done += 1
            tallies.append(figures)
            if run.done % SAVE_EVERY == 0:
                print(
                    f"{run.done} rounds, {time.monotonic() - began:.0f} s: {report(tallies)}",
                    flush=True,
                )
                tallies.clear()
                checkpoint.with_suffix(".new").write_bytes(pickle.dumps(run))
                checkpoint.with_suffix(".new").replace(checkpoint)


def _play(run: Run, weights: Weights) -> tuple[list[Experience], np.ndarray]:
    experience, ended = play_round(run.room, run.games, weights, run.playing)
    figures = tally(run.room, run.games, ended)
    move_on(run.room, run.games, ended, run.playing)
    return experience, figures
