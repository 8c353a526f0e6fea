"""A compiled copy of the rules that training needs. tests/training holds it to the real ones."""

import numpy as np
from numba import njit

from game.computer.position import (
    BLACK,
    ESCAPE,
    KING,
    KRAKEN,
    LOOT,
    MERMAID,
    NO_SUIT,
    NOBODY,
    NUMBERS,
    PIRATE,
    RANKS,
    SORT,
    TIGRESS,
    WHALE,
)

Cards = np.ndarray
SORTS_BY_CARD = np.array(SORT)


@njit(cache=True)
def suit_to_follow(trick: Cards, classic: bool) -> int:
    for card in trick:
        if card < NUMBERS:
            return card // RANKS
        if SORTS_BY_CARD[card] not in (ESCAPE, LOOT) and not classic:
            break
    return NO_SUIT


@njit(cache=True)
def _would_win(trick: Cards) -> int:
    best, best_power, led, has_king = 0, -1, NO_SUIT, False
    for card in trick:
        has_king |= SORTS_BY_CARD[card] == KING
    for at, card in enumerate(trick):
        sort, power = SORTS_BY_CARD[card], 0
        if card < NUMBERS:
            led = card // RANKS if led == NO_SUIT else led
            power = (
                card % RANKS + (30 if sort == BLACK else 10) if sort == BLACK or card // RANKS == led else 1
            )
        elif sort == MERMAID:
            power = 80 if has_king else 50
        elif sort in (PIRATE, KING):
            power = 60 if sort == PIRATE else 70
        elif sort in (KRAKEN, WHALE):
            power = -1
        if power > best_power:
            best, best_power = at, power
    return best


@njit(cache=True)
def judge(trick: Cards, classic: bool) -> tuple[int, int, int]:
    """The positions of the winner and of the next leader, and the bonus."""
    winner, monster, highest = _would_win(trick), NOBODY, NOBODY
    for at, card in enumerate(trick):
        if SORTS_BY_CARD[card] in (KRAKEN, WHALE):
            monster = SORTS_BY_CARD[card]
        if card < NUMBERS and (highest == NOBODY or card % RANKS > trick[highest] % RANKS):
            highest = at
    if monster == KRAKEN or (monster == WHALE and highest == NOBODY):
        return NOBODY, winner, 0
    winner = highest if monster == WHALE else winner
    best, bonus = SORTS_BY_CARD[trick[winner]], 0
    for card in trick:
        sort = SORTS_BY_CARD[card]
        if card < NUMBERS and card % RANKS == RANKS - 1:
            bonus += 20 if sort == BLACK else 10
        elif best == MERMAID and sort == KING:
            bonus += 50 if classic else 40
        elif best == KING and (sort == PIRATE or (classic and card == TIGRESS + 2)):
            bonus += 30
        elif best == PIRATE and sort == MERMAID and not classic:
            bonus += 20
    return winner, winner, bonus


@njit(cache=True)
def score(size: int, bid: int, won: int, bonus: int, rascal: bool, cannonball: bool) -> int:
    miss = abs(bid - won)
    if cannonball:
        return 0 if miss else 15 * size + bonus
    if rascal:
        return (10 * size + bonus) * max(0, 2 - miss) // 2
    if bid == 0:
        return -10 * size if miss else 10 * size + bonus
    return -10 * miss if miss else 20 * bid + bonus
