"""Who sits at the training tables. Self-play alone learns to beat only itself."""

import numpy as np
from numba import njit

from game.computer.odds import TUNED, Tuning, best
from game.computer.position import Position
from training.tables import Table

LEARNER, RANDOM, MEDIUM, SLOPPY = range(4)
_SEATS = np.array([2] * 3 + [3] * 2 + [4] * 22 + [5] * 2 + [6] * 2 + [7] + [8])


@njit
def seat_players(table: Table) -> None:
    """Starts a new game, under rules drawn at random."""
    chance = np.random.random
    table.seats, table.number, table.cards_scored = 2 if table.duel else np.random.choice(_SEATS), 1, 0
    table.classic = table.seats <= 6 and chance() < 0.08
    options = not table.classic and chance() < 0.2
    table.kraken, table.whale = options and chance() < 0.7, options and chance() < 0.7
    table.loot, table.rascal = options and chance() < 0.7, options and chance() < 0.5
    # As when all rounds are played at once, and nothing is known of the others.
    table.forgetful = chance() < 0.08
    table.missed[:] = 0
    company = chance()
    for seat in range(table.seats):
        table.cannonball[seat] = table.rascal and chance() < 0.4
        if table.duel:
            table.player[seat] = MEDIUM if company < 0.7 else LEARNER
        elif company < 0.08:
            table.player[seat] = np.random.randint(4)
        else:
            table.player[seat] = RANDOM if company < 0.33 else MEDIUM if company < 0.65 else LEARNER
    table.player[np.random.randint(table.seats)] = LEARNER


@njit
def by_rule(at: Position, tuning: Tuning) -> int:
    """The bid or the card of `medium`."""
    choice = best(at, tuning)
    return choice if at.bidding else at.held[choice]


@njit
def spar(player: int, at: Position) -> int:
    forced = not at.bidding and at.legal.sum() == 1
    if not (forced or player == RANDOM or (player == SLOPPY and np.random.random() < 0.15)):
        return by_rule(at, TUNED)
    return np.random.randint(at.size + 1) if at.bidding else np.random.choice(at.held[at.legal == 1])
