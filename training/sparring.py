"""Who sits at the training tables. Self-play alone learns to beat only itself."""

import numpy as np
from numba import njit

from game.computer.position import BLACK, KING, MERMAID, PIRATE, PLAIN, RANKS, Position
from training.rules import SORTS_BY_CARD
from training.tables import Table

LEARNER, RANDOM, STEADY, SLOPPY = range(4)
_SEATS = np.array([2] * 3 + [3] * 2 + [4] * 19 + [5] * 2 + [6] * 2 + [7] + [8])


@njit(cache=True)
def seat_players(table: Table) -> None:
    """Starts a new game, under rules drawn at random."""
    chance = np.random.random
    table.seats, table.number, table.cards_scored = np.random.choice(_SEATS), 1, 0
    table.classic = table.seats <= 6 and chance() < 0.08
    options = not table.classic and chance() < 0.25
    table.kraken, table.whale = options and chance() < 0.7, options and chance() < 0.7
    table.loot, table.rascal = options and chance() < 0.7, options and chance() < 0.5
    # As when all rounds are played at once, and nothing is known of the others.
    table.forgetful = chance() < 0.1
    table.missed[:] = 0
    table.player[:] = LEARNER
    company = chance()
    for seat in range(table.seats):
        table.cannonball[seat] = table.rascal and chance() < 0.4
        if company < 0.25:
            table.player[seat] = RANDOM
        elif company < 0.55:
            table.player[seat] = np.random.choice(
                np.array([LEARNER, LEARNER, RANDOM, STEADY, STEADY, SLOPPY])
            )
    table.player[np.random.randint(table.seats)] = LEARNER


@njit(cache=True)
def _strength(card: int, seats: int) -> float:
    sort, height = SORTS_BY_CARD[card], (card % RANKS + 1) / RANKS
    if sort == PLAIN:
        return (0.6 * height**2) ** (seats / 4)
    if sort == BLACK:
        return (0.2 + 0.55 * height) ** (seats / 4)
    return 0.9 if sort in (PIRATE, KING) else 0.8 if sort == MERMAID else 0.0


@njit(cache=True)
def spar(player: int, at: Position) -> int:
    """A bid or a card, by rule of thumb or at random."""
    seats = len(at.bids)
    careless = player == RANDOM or (player == SLOPPY and np.random.random() < 0.2)
    if at.bidding and player == RANDOM:
        return np.random.randint(at.size + 1)
    if at.bidding:
        expected = sum([_strength(card, seats) for card in at.held]) * 0.8
        return max(0, min(at.size, round(expected + careless * np.random.normal())))
    best, best_value, hungry = 0, -9.0, at.bids[0] > at.won[0]
    for index, card in enumerate(at.held):
        strength, takes = _strength(card, seats), at.takes[index]
        if careless:
            value = np.random.random()
        elif hungry:
            value = 2 + (-strength if at.turn == seats - 1 else strength) if takes else -strength
        else:
            value = -strength if takes else 2 + strength
        if at.legal[index] and value > best_value:
            best, best_value = card, value
    return best
