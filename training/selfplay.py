"""Plays one round at every table, and records the learner's decisions and results.

The learner is the neural network in training. Start at `play_round`. A table is a
record of `game.batch.tables`. All tables move together: in each step, one move is made
at every table whose round is not over.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch.cards import NO_CARD
from game.batch.play import deal, forced_cards, move
from game.batch.scoring import scores
from game.batch.tables import OVER, SEAT_SLOTS, score_variance
from game.computer.features import CHOICES, Described, describe
from game.computer.network import POINTS_PER_UNIT, Weights, chances, evaluate
from game.computer.standings import rewards
from training.sparring import LEARNER, ROUNDS, Games, choose_for_rivals

GAE_LAMBDA = 0.6
"""How far a decision is judged by what really followed, and not by the next estimate.

This is the lambda of generalised advantage estimation.
"""
SHARE_FOR_THE_WIN = 0.75
"""The share of rounds played to win the game.

The rest are played for points alone, as the coach plays.
"""
SHARE_WITH_HISTORY = 0.94
"""The share of rounds in which the earlier rounds are known.

The rest are played without them, as when all rounds of a game are open at once.
"""
HISTORY_FIELDS = ("totals", "bid_before", "missed_before", "cards_scored")
"""The fields of a table that tell of its earlier rounds."""
CANNONBALL_CHANCE = 0.5
"""The chance that a seat fires a cannonball, in a round with Rascal's scoring."""


class Room(NamedTuple):
    """The games in progress. Each field has an item for each table."""

    game: np.ndarray
    """The row of `Games` that has the table's rules and players."""
    number: np.ndarray
    """The number of the table's current round, counted from 0."""
    tables: np.ndarray
    """The tables as they stand before that round is dealt."""


class Experience(NamedTuple):
    """Decisions of the learner, and what came of each."""

    seen: Described
    """The network's input."""
    choice: np.ndarray
    """The index of the chosen card or bid in the decision's row of `seen.choices`."""
    log_chance: np.ndarray
    """The log of the chance that the network gave to that choice."""
    value: np.ndarray
    """The reward that the network expected."""
    advantage: np.ndarray
    """How much better than `value` the decision turned out."""
    miss: np.ndarray
    """How the round ended: under the bid (0), on it (1) or over it (2)."""


class _Decisions(NamedTuple):
    """The learner's decisions in one step, while their results are still unknown.

    The first four fields are those of `Experience`.
    """

    seen: Described
    choice: np.ndarray
    log_chance: np.ndarray
    value: np.ndarray
    table: np.ndarray
    """The index in the room of the table at which the decision was made."""
    seat: np.ndarray

    @property
    def cards_or_bids(self) -> np.ndarray:
        """The chosen cards or bids themselves, as `move` takes them."""
        return self.seen.choices[np.arange(len(self.choice)), self.choice]


def open_room(games: Games, table_count: int, rng: Generator) -> Room:
    """Return a room of random games, which are spread evenly over the round numbers."""
    game = rng.integers(len(games.undealt), size=table_count)
    round_numbers = np.arange(table_count) % ROUNDS
    return Room(game=game, number=round_numbers, tables=games.undealt[game])


def play_round(
    room: Room, games: Games, weights: Weights, rng: Generator
) -> tuple[list[Experience], np.ndarray]:
    """Deal and play the current round at every table, and leave the room as it is.

    Return the learner's experience, with an item for each step, and the tables as they
    ended. A card that is the only legal one is no decision, and is not recorded.
    """
    tables = deal_round(room, games, rng)
    players = games.players[room.game]
    steps = []

    while len(rows := np.flatnonzero(tables["asked"] != OVER)):
        unfinished = tables.take(rows)
        player_to_move = players[rows, unfinished["turn"]]
        cards_or_bids = forced_cards(unfinished)
        has_a_choice = cards_or_bids == NO_CARD  # No card is forced there.

        rival_turns = np.flatnonzero(has_a_choice & (player_to_move != LEARNER))
        if len(rival_turns):
            cards_or_bids[rival_turns] = choose_for_rivals(
                unfinished.take(rival_turns), player_to_move[rival_turns], rng
            )

        learner_turns = np.flatnonzero(has_a_choice & (player_to_move == LEARNER))
        if len(learner_turns):
            decisions = _decide_for_learner(tables, rows[learner_turns], weights, rng)
            cards_or_bids[learner_turns] = decisions.cards_or_bids
            steps.append(decisions)

        move(tables, rows, cards_or_bids)
    return _assess_decisions(steps, tables), tables


def deal_round(room: Room, games: Games, rng: Generator) -> np.ndarray:
    """Return a copy of the room's tables, with the current round dealt at each."""
    tables = room.tables.copy()
    table_count = len(tables)
    hand_sizes = games.sizes[room.game]
    tables["size"] = hand_sizes[np.arange(table_count), room.number]
    tables["opener"] = room.number % tables["player_count"]
    is_later_round = np.arange(ROUNDS) > room.number[:, None]
    later_score_variances = np.where(is_later_round, score_variance(hand_sizes), 0)
    tables["swing_to_come"] = later_score_variances.sum(axis=1)

    tables["for_the_win"] = rng.random(table_count) < SHARE_FOR_THE_WIN
    would_fire = rng.random((table_count, SEAT_SLOTS)) < CANNONBALL_CHANCE
    tables["cannonball"] = tables["rascal"][:, None] & would_fire
    forgets_history = rng.random(table_count) > SHARE_WITH_HISTORY
    for field in HISTORY_FIELDS:
        tables[field][forgets_history] = 0

    deal(tables, rng)
    return tables


def advance_room(room: Room, games: Games, ended: np.ndarray, rng: Generator) -> None:
    """Add the ended round to each table's history, and go on to its next round.

    A table whose game is over gets a new game at random.
    """
    is_seated = np.arange(SEAT_SLOTS) < ended["player_count"][:, None]
    tricks_off = np.abs(ended["bids"] - ended["won"])
    room.tables["totals"] += scores(ended).T.astype("i2")
    room.tables["bid_before"] += np.where(is_seated, ended["bids"], 0)
    room.tables["missed_before"] += np.where(is_seated, tricks_off, 0)
    room.tables["cards_scored"] += ended["size"]

    room.number[:] = (room.number + 1) % ROUNDS
    is_over = room.number == 0
    room.game[is_over] = rng.integers(len(games.undealt), size=is_over.sum())
    room.tables[is_over] = games.undealt[room.game[is_over]]


def join_steps(steps: list[Experience]) -> Experience:
    """Return the decisions of all the steps as one `Experience`."""
    return Experience(
        seen=_join_features([step.seen for step in steps]),
        choice=np.concatenate([step.choice for step in steps]),
        log_chance=np.concatenate([step.log_chance for step in steps]),
        value=np.concatenate([step.value for step in steps]),
        advantage=np.concatenate([step.advantage for step in steps]),
        miss=np.concatenate([step.miss for step in steps]),
    )


def _join_features(parts: list[Described]) -> Described:
    # A place is an index into the flattened `choices`, so each part's places move up by
    # the number of places in the parts before it.
    shifted_parts = []
    places_before = 0
    for part in parts:
        shifted_part = part._replace(
            card_places=part.card_places + places_before,
            bid_places=part.bid_places + places_before,
        )
        shifted_parts.append(shifted_part)
        places_before += CHOICES * len(part.choices)

    joined_fields = [
        np.ascontiguousarray(np.concatenate(arrays_of_field))
        for arrays_of_field in zip(*shifted_parts, strict=True)
    ]
    return Described._make(joined_fields)


def _decide_for_learner(
    tables: np.ndarray, rows: np.ndarray, weights: Weights, rng: Generator
) -> _Decisions:
    """Draw a choice at each of those rows of the tables, by the network's chances."""
    features = describe(tables.take(rows))
    evaluation = evaluate(features, weights)

    # The highest of the log odds plus Gumbel noise is a draw with just those odds.
    noise = rng.gumbel(size=features.choices.shape)
    choice = (evaluation.preferences + noise).argmax(axis=1)
    chance = chances(evaluation.preferences)[np.arange(len(rows)), choice]
    return _Decisions(
        seen=features,
        choice=choice,
        log_chance=np.log(chance),
        value=evaluation.value,
        table=rows,
        seat=tables["turn"][rows],
    )


def _assess_decisions(steps: list[_Decisions], ended: np.ndarray) -> list[Experience]:
    """Return the decisions with their advantages, from the last step to the first.

    This is generalised advantage estimation, which works backwards from each seat's
    reward.
    """
    # Both arrays are by table and seat. A decision is judged against its seat's target.
    # For the seat's last decision that is the reward. For each earlier decision it is a
    # blend of the reward and the values that the network expected at the later ones.
    targets = rewards(ended, scores(ended)).T / POINTS_PER_UNIT
    misses = 1 + np.sign(ended["won"] - ended["bids"]).astype(int)

    experience = []
    for step in reversed(steps):
        advantage = (targets[step.table, step.seat] - step.value).astype("f4")
        targets[step.table, step.seat] = step.value + GAE_LAMBDA * advantage
        assessed_step = Experience(
            seen=step.seen,
            choice=step.choice,
            log_chance=step.log_chance,
            value=step.value,
            advantage=advantage,
            miss=misses[step.table, step.seat],
        )
        experience.append(assessed_step)
    return experience
