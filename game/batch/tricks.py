"""Who takes each of many tricks. A trick is a column of cards, with `NO_CARD` below the last."""

from typing import NamedTuple

import numpy as np

from game.batch.cards import (
    BLACK,
    CON,
    ESCAPE,
    IS_NUMBER,
    KING,
    KRAKEN,
    LOCKER,
    LOOT,
    MERMAID,
    NO_CARD,
    NO_SUIT,
    PIRATE,
    PLAIN,
    PLANK,
    RANK,
    SORT,
    SORTS,
    STINGRAY,
    SUIT,
    WHALE,
    Array,
    by_card,
    sort_of,
)
from game.cards import TIGRESS_AS_ESCAPE, Card, Kind
from game.following import suit_is_undecided
from game.points import Point
from game.rules import Edition, Rules

DESTROYED = -1
POINTS = {point: index for index, point in enumerate(Point)}
"""The columns of a table's `worth`."""

_POWERS = {
    PLAIN: 10,
    BLACK: 30,
    ESCAPE: 1,
    LOOT: 1,
    MERMAID: 50,
    PIRATE: 60,
    CON: 65,
    KING: 70,
}
_POWER = by_card(lambda card: _POWERS.get(sort_of(card), 0) + card.rank, "i2")
_OFF_SUIT, _CAPTURING_MERMAID = 2, 80
_IS_MONSTER = np.isin(SORT, (KRAKEN, WHALE, STINGRAY))


def _settles_the_suit(rules: Rules) -> Array:
    return by_card(
        lambda card: not suit_is_undecided(rules, [card]), bool, no_card=True
    )


def _prizes(card: Card) -> tuple[bool, ...]:
    sort, fourteen = sort_of(card), card.rank == 14 and card.kind is Kind.NUMBER
    return (
        fourteen and sort == PLAIN,
        fourteen and sort == BLACK,
        card.kind is Kind.SECOND and card.rank == 7,
        card.kind is Kind.SECOND and card.rank == 8,
        sort == MERMAID,
        sort == PIRATE,
        card is TIGRESS_AS_ESCAPE,
        sort == CON,
    )


_SETTLES_THE_SUIT = np.array(
    [_settles_the_suit(Rules()), _settles_the_suit(Rules(Edition.CLASSIC))]
)
_PRIZES = by_card(_prizes, "i1")
_SORT_BIT = (1 << SORT.astype("i4")) * (SORT < SORTS)


class Outcomes(NamedTuple):
    winner: Array
    """A position, or `DESTROYED`."""
    leads: Array
    bonus: Array
    extra: Array
    """The winner's points for 7s, 8s and Con."""
    left_in: Array
    """The tricks without the cards that were taken out."""


def suit_to_follow(tricks: Array, classic: Array) -> Array:
    settling = _SETTLES_THE_SUIT[classic.astype(int), tricks].argmax(0)
    suit: Array = SUIT[tricks[settling, np.arange(len(classic))]]
    return suit


def monsters_in(tricks: Array) -> Array:
    counts: Array = _IS_MONSTER[tricks].sum(0)
    return counts


def judge(tricks: Array, classic: Array, worth: Array) -> Outcomes:
    """`worth` has a row for each of `POINTS`."""
    tricks, each = tricks.astype(np.intp), np.arange(tricks.shape[1])
    sorts = np.bitwise_or.reduce(_SORT_BIT[tricks], 0)

    def holds(*wanted: int) -> Array:
        found: Array = (sorts & sum(1 << sort for sort in wanted)) > 0
        return found

    if holds(LOCKER, PLANK).any():
        pirates = SORT[tricks] == PIRATE
        walks = pirates & (pirates.cumsum(0) == 1) & holds(PLANK)
        tricks = np.where(
            walks | (_IS_MONSTER[tricks] & holds(LOCKER)), NO_CARD, tricks
        )
    sort, suit = SORT[tricks], SUIT[tricks]
    led = suit[_first_highest(IS_NUMBER[tricks])[0], each]
    power = np.where(
        (sort == PLAIN) & (suit != led) & (suit != NO_SUIT), _OFF_SUIT, _POWER[tricks]
    )
    power[(sort == MERMAID) & holds(KING, CON)] = _CAPTURING_MERMAID
    leads, strength = _first_highest(power)
    winner = np.where(strength > 0, leads, DESTROYED)
    if len(stirred := np.flatnonzero(holds(KRAKEN, WHALE, STINGRAY))):
        winner[stirred] = _overruled(
            tricks[:, stirred], winner[stirred], strength[stirred]
        )
        leads = np.where(winner == DESTROYED, leads, winner)

    best, taken = sort[leads, each], winner != DESTROYED
    fourteens, black, sevens, eights, mermaids, pirates, scary, con = (
        _PRIZES.take(tricks, 0).sum(0, "i1").T
    )
    bonus = (
        fourteens * worth[POINTS[Point.FOURTEEN]]
        + black * worth[POINTS[Point.BLACK_FOURTEEN]]
        + ((best == MERMAID) & holds(KING)) * worth[POINTS[Point.SKULL_KING]]
        + (best == KING) * (pirates + scary * classic) * worth[POINTS[Point.PIRATE]]
        + (best == PIRATE) * mermaids * worth[POINTS[Point.MERMAID]]
    )
    extra = eights * worth[POINTS[Point.EIGHT]] - sevens * worth[POINTS[Point.SEVEN]]
    extra += ((best == KING) | (best == MERMAID)) * con * worth[POINTS[Point.CON]]
    return Outcomes(winner, leads, bonus * taken, extra * taken, tricks)


def _overruled(tricks: Array, winner: Array, strength: Array) -> Array:
    """By the sea monster that was played last, if one is left."""
    last, is_left = _first_highest(_IS_MONSTER[tricks[::-1]])
    monster = SORT[tricks[::-1][last, np.arange(len(winner))]]
    by_rank = (
        np.where(monster == WHALE, 1 + RANK[tricks], 20 - RANK[tricks])
        * IS_NUMBER[tricks]
    )
    number, has_number = _first_highest(by_rank)
    escaped = np.where(
        (monster == STINGRAY) & (strength == _POWERS[ESCAPE]), winner, DESTROYED
    )
    overruled = np.where(
        monster == KRAKEN, DESTROYED, np.where(has_number, number, escaped)
    )
    return np.where(is_left, overruled, winner)


def _first_highest(columns: Array) -> tuple[Array, Array]:
    """Its position and value. It is several times quicker than `argmax` down short columns."""
    top = (
        columns * np.int16(16)
        + np.arange(15, 15 - len(columns), -1, dtype="i2")[:, None]
    ).max(0)
    return 15 - (top & 15), top >> 4
