"""Plays one round at every table, and keeps each of the learner's decisions with what came of it."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch.cards import NO_CARD
from game.batch.play import deal, forced_cards, move
from game.batch.scoring import scores
from game.batch.tables import OVER, SEATS, swing
from game.computer.features import CHOICES, Described, describe
from game.computer.network import POINTS_A_UNIT, Weights, chances, evaluate
from game.computer.standings import rewards
from training.sparring import LEARNER, ROUNDS, Games, spar

# How far a decision is judged by the round's real result, as against the next estimate of it.
TRACE = 0.6
# Shares of the rounds. The rest are for points alone, as the coach plays, or with no memory of earlier
# rounds, as when all are open at once.
FOR_THE_WIN, REMEMBERED = 0.75, 0.94
HISTORY = ("totals", "bid_before", "missed_before", "cards_scored")


class Room(NamedTuple):
    """Games in progress, a row for each."""

    game: np.ndarray
    """An index into `Games`."""
    number: np.ndarray
    """Of the round, from 0."""
    tables: np.ndarray
    """As they stand before that round is dealt."""


class Experience(NamedTuple):
    seen: Described
    choice: np.ndarray
    """A place among `seen.choices`."""
    log_chance: np.ndarray
    value: np.ndarray
    advantage: np.ndarray
    miss: np.ndarray
    """How the round ended: under the bid (0), on it (1) or over it (2)."""


def open_room(games: Games, count: int, rng: Generator) -> Room:
    game = rng.integers(len(games.undealt), size=count)
    return Room(game, np.arange(count) % ROUNDS, games.undealt[game])


def play_round(
    room: Room, games: Games, weights: Weights, rng: Generator
) -> tuple[list[Experience], np.ndarray]:
    """The decisions step by step, and the tables as they ended."""
    tables, players = dealt(room, games, rng), games.players[room.game]
    steps = []
    while len(rows := np.flatnonzero(tables["asked"] != OVER)):
        now = tables.take(rows)
        choices, player = forced_cards(now), players[rows, now["turn"]]
        free = choices == NO_CARD
        if len(theirs := np.flatnonzero(free & (player != LEARNER))):
            choices[theirs] = spar(now.take(theirs), player[theirs], rng)
        if len(own := np.flatnonzero(free & (player == LEARNER))):
            seen, each = describe(now.take(own)), np.arange(len(own))
            verdicts = evaluate(seen, weights)
            choice = (
                verdicts.preferences + rng.gumbel(size=seen.choices.shape)
            ).argmax(1)
            choices[own], chance = (
                seen.choices[each, choice],
                chances(verdicts.preferences)[each, choice],
            )
            steps.append(
                (
                    seen,
                    choice,
                    np.log(chance),
                    verdicts.value,
                    (rows[own], now["turn"][own]),
                )
            )
        move(tables, rows, choices)
    return _assessed(steps, tables), tables


def _assessed(steps: list[tuple], ended: np.ndarray) -> list[Experience]:
    """Generalised advantage estimation, backwards from each seat's reward."""
    outlook = rewards(ended, scores(ended)).T / POINTS_A_UNIT
    miss, assessed = 1 + np.sign(ended["won"] - ended["bids"]).astype(int), []
    for seen, choice, log_chance, value, whose in reversed(steps):
        advantage = (outlook[whose] - value).astype("f4")
        outlook[whose] = value + TRACE * advantage
        assessed.append(
            Experience(seen, choice, log_chance, value, advantage, miss[whose])
        )
    return assessed


def dealt(room: Room, games: Games, rng: Generator) -> np.ndarray:
    tables, sizes = room.tables.copy(), games.sizes[room.game]
    tables["size"], tables["opener"] = (
        sizes[np.arange(len(tables)), room.number],
        room.number % tables["seats"],
    )
    tables["swing_to_come"] = (
        swing(sizes) * (np.arange(ROUNDS) > room.number[:, None])
    ).sum(1)
    tables["for_the_win"] = rng.random(len(tables)) < FOR_THE_WIN
    tables["cannonball"] = tables["rascal"][:, None] & (
        rng.random((len(tables), SEATS)) < 0.5
    )
    forgotten = rng.random(len(tables)) > REMEMBERED
    for name in HISTORY:
        tables[name][forgotten] = 0
    deal(tables, rng)
    return tables


def move_on(room: Room, games: Games, ended: np.ndarray, rng: Generator) -> None:
    """To the next round, or the next game."""
    seated = np.arange(SEATS) < ended["seats"][:, None]
    room.tables["totals"] += scores(ended).T.astype("i2")
    room.tables["bid_before"] += ended["bids"] * seated
    room.tables["missed_before"] += np.abs(ended["bids"] - ended["won"]) * seated
    room.tables["cards_scored"] += ended["size"]
    room.number[:] = (room.number + 1) % ROUNDS
    over = room.number == 0
    room.game[over] = rng.integers(len(games.undealt), size=over.sum())
    room.tables[over] = games.undealt[room.game[over]]


def joined(steps: list[Experience]) -> Experience:
    starts = CHOICES * np.cumsum([0, *(len(step.choice) for step in steps)])
    seen, *rest = zip(*steps, strict=True)
    moved = [
        part._replace(
            card_places=part.card_places + start, bid_places=part.bid_places + start
        )
        for part, start in zip(seen, starts, strict=False)
    ]
    whole = Described(
        *(
            np.ascontiguousarray(np.concatenate(each))
            for each in zip(*moved, strict=True)
        )
    )
    return Experience(whole, *map(np.concatenate, rest))
