"""Plays one round at every table, and keeps each of the learner's decisions with what came of it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numba import njit

from game.computer.features import CARD_FEATURES, CHOICES, STATE_FEATURES, describe
from game.computer.position import Position
from training.sparring import LEARNER, seat_players, spar
from training.tables import SEATS, TABLE, deal, move, position, whose_turn

POINTS_A_UNIT = 50
# Players prize a made bid above its points, and it makes the scores steadier.
EXACT_BID_REWARD = 8
# How far a decision is judged by the round's real result, as against the next estimate of it.
TRACE = 0.7
ROUNDS = 10


class Decisions(NamedTuple):
    """Room for a round's decisions at every table."""

    state: np.ndarray
    cards: np.ndarray
    held: np.ndarray
    """The cards behind the rows of `cards`; -1 beyond the hand."""
    allowed: np.ndarray
    bidding: np.ndarray
    table: np.ndarray
    seat: np.ndarray
    choice: np.ndarray
    log_chance: np.ndarray
    value: np.ndarray
    advantage: np.ndarray
    miss: np.ndarray
    """By how much the bid was missed in the end: 0, 1, or 2 for more."""

    @classmethod
    def with_room(cls, rows: int) -> "Decisions":
        return cls(
            np.zeros((rows, STATE_FEATURES), "f4"),
            np.zeros((rows, CHOICES, CARD_FEATURES), "f4"),
            np.zeros((rows, CHOICES), "i8"),
            np.zeros((rows, CHOICES), "?"),
            np.zeros(rows, "?"),
            *(np.zeros(rows, "i8") for _ in range(3)),
            *(np.zeros(rows, "f4") for _ in range(3)),
            np.zeros(rows, "i8"),
        )


@njit
def _open_tables(tables: np.ndarray, seed: int) -> None:
    np.random.seed(seed)
    for index in range(len(tables)):
        seat_players(tables[index])
        tables[index].number = index % ROUNDS


def open_tables(count: int, seed: int, duel: bool) -> np.ndarray:
    tables = np.zeros(count, TABLE)
    tables["duel"] = duel
    _open_tables(tables, seed)
    return tables


@njit
def _deal_all(tables: np.ndarray) -> None:
    for table in tables:
        table.number += 1
        if table.number > ROUNDS:
            seat_players(table)
        deal(table)


@njit
def note_down(at: Position, log: Decisions, row: int) -> None:
    facts, advice, cards = describe(at)
    log.state[row, : len(facts)], log.state[row, len(facts) :] = np.array(facts, np.float32), advice
    log.held[row], log.allowed[row], log.bidding[row] = -1, False, at.bidding
    for index, card in enumerate(at.held):
        log.cards[row, index] = np.array(cards[index], np.float32)
        log.held[row, index], log.allowed[row, index] = card, at.legal[index]
    if at.bidding:
        log.allowed[row, : at.size + 1] = True


@njit
def _play_on(tables: np.ndarray, log: Decisions, first: int, end: int) -> int:
    """Makes the choices of those rows, then plays until each table needs the learner. Returns the new end."""
    for row in range(first, end):
        move(tables[log.table[row]], log.choice[row] if log.bidding[row] else log.held[row, log.choice[row]])
    for index in range(len(tables)):
        table = tables[index]
        while table.left:
            at, seat = position(table), whose_turn(table)
            if table.player[seat] == LEARNER and (at.bidding or at.legal.sum() > 1):
                note_down(at, log, end)
                log.table[end], log.seat[end] = index, seat
                end += 1
                break
            move(table, spar(table.player[seat], at))
    return end


@njit
def _assess(tables: np.ndarray, log: Decisions, end: int) -> None:
    """Generalised advantage estimation, backwards from each seat's score."""
    outlook = np.zeros((len(tables), SEATS))
    for index, table in enumerate(tables):
        outlook[index] = (table.points + EXACT_BID_REWARD * (table.bids == table.won)) / POINTS_A_UNIT
        if table.duel:  # Between two, a point that the other loses is as good as one gained.
            outlook[index, :2] = (table.points[:2] - table.points[:2][::-1]) / POINTS_A_UNIT
    for row in range(end - 1, -1, -1):
        index, seat = log.table[row], log.seat[row]
        log.advantage[row] = outlook[index, seat] - log.value[row]
        log.miss[row] = min(2, abs(tables[index].bids[seat] - tables[index].won[seat]))
        outlook[index, seat] = log.value[row] + TRACE * log.advantage[row]


def play_round(tables: np.ndarray, log: Decisions, choose: Callable[[np.ndarray], None]) -> int:
    """`choose` fills in the choice, its chance and the value for the rows given. Returns the rows used."""
    _deal_all(tables)
    first, end = 0, _play_on(tables, log, 0, 0)
    while end > first:
        choose(np.arange(first, end))
        first, end = end, _play_on(tables, log, first, end)
    _assess(tables, log, end)
    return end


@njit
def gather_cards(log: Decisions, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The held cards of those rows with no padding, and each one's place in a grid of rows by choices."""
    cards, places = (
        np.empty((len(rows) * CHOICES, CARD_FEATURES), np.float32),
        np.empty(len(rows) * CHOICES, np.int64),
    )
    count = 0
    for at, row in enumerate(rows):
        for index in range(CHOICES):
            if log.held[row, index] >= 0:
                for feature in range(CARD_FEATURES):
                    cards[count, feature] = log.cards[row, index, feature]
                places[count] = at * CHOICES + index
                count += 1
    return cards[:count], places[:count]
