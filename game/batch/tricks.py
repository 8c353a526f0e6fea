"""Who takes each of many tricks.

An array of tricks has a column for each trick and a row for each position, with
`NO_CARD` below a trick's last card. Every card is given a number called its power,
which has nothing to do with the Pirates' powers. The first card with the highest power
wins, unless a sea monster overrules it.
"""

from typing import NamedTuple

import numpy as np

from game.batch.cards import (
    BLACK,
    CATEGORY,
    CATEGORY_COUNT,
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
    STINGRAY,
    SUIT,
    WHALE,
    Array,
    by_card,
    category_of,
)
from game.cards import TIGRESS_AS_ESCAPE, Card, Kind
from game.following import suit_is_undecided
from game.points import Point
from game.rules import Edition, Rules

DESTROYED = -1
"""The winning position of a trick that nobody takes."""
POINTS = {point: index for index, point in enumerate(Point)}
"""The index of each `Point` in a `worth` array, which holds the points' values."""

# A number's rank is added to its power. A card that is not listed cannot win.
_POWER_BY_CATEGORY = {
    ESCAPE: 1,
    LOOT: 1,
    PLAIN: 10,
    BLACK: 30,
    MERMAID: 50,
    PIRATE: 60,
    CON: 65,
    KING: 70,
}
_POWER_OF_ANOTHER_SUIT = 2
_POWER_OF_A_CAPTURING_MERMAID = 80


class Outcomes(NamedTuple):
    """The outcomes of many tricks. The first four fields have an item for each."""

    winner: Array
    """The position of the winning card, or `DESTROYED`."""
    leads: Array
    """The position of the card whose player leads next."""
    bonus: Array
    extra: Array
    """The winner's points for the pack's 7s and 8s, and for capturing Con."""
    left_in: Array
    """The tricks, with `NO_CARD` in place of each card that was taken out."""


class _Prizes(NamedTuple):
    """How many of each kind of card that can bring points a trick holds."""

    plain_fourteens: Array
    black_fourteens: Array
    sevens: Array
    eights: Array
    mermaids: Array
    pirates: Array
    escaped_tigresses: Array
    cons: Array


def _power_of(card: Card) -> int:
    return _POWER_BY_CATEGORY.get(category_of(card), 0) + card.rank


def _prizes_of(card: Card) -> tuple[bool, ...]:
    """Return whether the card is of each kind in `_Prizes`, in that order."""
    category = category_of(card)
    is_a_fourteen = card.rank == 14 and card.kind is Kind.NUMBER
    return (
        is_a_fourteen and category == PLAIN,
        is_a_fourteen and category == BLACK,
        card.kind is Kind.SECOND and card.rank == 7,
        card.kind is Kind.SECOND and card.rank == 8,
        category == MERMAID,
        category == PIRATE,
        card is TIGRESS_AS_ESCAPE,
        category == CON,
    )


def _cards_that_settle_the_suit(edition: Edition) -> Array:
    """Return a mask of the cards after which no later card can set the suit."""
    rules = Rules(edition)
    return by_card(
        lambda card: not suit_is_undecided(rules, [card]), bool, no_card=True
    )


_POWER = by_card(_power_of, "i2")
_PRIZES = by_card(_prizes_of, "i1")
_IS_MONSTER = np.isin(CATEGORY, (KRAKEN, WHALE, STINGRAY))
# `NO_CARD` has the category `CATEGORY_COUNT`, and gets no bit.
_CATEGORY_BIT = np.where(CATEGORY < CATEGORY_COUNT, 1 << CATEGORY.astype("i4"), 0)
# Row 0 is for the modern edition and row 1 for the classic, so `classic` is the index.
_SETTLES_THE_SUIT = np.array(
    [
        _cards_that_settle_the_suit(Edition.MODERN),
        _cards_that_settle_the_suit(Edition.CLASSIC),
    ]
)


def suit_to_follow(tricks: Array, classic: Array) -> Array:
    """Return the suit to follow in each trick. Each must end in a `NO_CARD`."""
    # The first card that settles the suit gives it. A special card gives `NO_SUIT`, and
    # so does the `NO_CARD`, which is reached if the suit is still open.
    settling_position = _SETTLES_THE_SUIT[classic.astype(int), tricks].argmax(0)
    settling_card = tricks[settling_position, np.arange(len(classic))]
    suit: Array = SUIT[settling_card]
    return suit


def monsters_in(tricks: Array) -> Array:
    """Return how many sea monsters each trick holds."""
    counts: Array = _IS_MONSTER[tricks].sum(0)
    return counts


def judge(tricks: Array, classic: Array, worth: Array) -> Outcomes:
    """Return the outcome that each trick would have if it ended with these cards.

    `worth` has a row for each of `POINTS`, and a column for each trick.
    """
    tricks = tricks.astype(np.intp)
    # Each trick gets a bit for each category that was played to it.
    category_bits = np.bitwise_or.reduce(_CATEGORY_BIT[tricks], 0)
    if _includes(category_bits, LOCKER, PLANK).any():
        tricks = _take_cards_out(tricks, category_bits)

    strongest, power = _first_highest(_powers(tricks, category_bits))
    winner = np.where(power > 0, strongest, DESTROYED)
    leads = strongest

    with_monster = np.flatnonzero(_includes(category_bits, KRAKEN, WHALE, STINGRAY))
    if len(with_monster):
        winner[with_monster] = _winner_by_last_monster(
            tricks[:, with_monster], winner[with_monster], power[with_monster]
        )
        # If nobody takes the trick, the player of its strongest card leads next.
        leads = np.where(winner == DESTROYED, strongest, winner)

    winning_category = CATEGORY[tricks[leads, np.arange(len(leads))]]
    prizes = _Prizes(*_PRIZES.take(tricks, 0).sum(0, "i1").T)
    bonus = _bonus(
        prizes, winning_category, _includes(category_bits, KING), classic, worth
    )
    extra = _extra(prizes, winning_category, worth)

    is_taken = winner != DESTROYED
    return Outcomes(winner, leads, bonus * is_taken, extra * is_taken, left_in=tricks)


def _includes(category_bits: Array, *categories: int) -> Array:
    """Return for each trick whether any of those categories was played to it."""
    wanted_bits = sum(1 << category for category in categories)
    is_included: Array = (category_bits & wanted_bits) > 0
    return is_included


def _take_cards_out(tricks: Array, category_bits: Array) -> Array:
    """Return the tricks without what the Plank and the Locker take out of them."""
    is_pirate = CATEGORY[tricks] == PIRATE
    is_first_pirate = is_pirate & (is_pirate.cumsum(0) == 1)
    walks_the_plank = is_first_pirate & _includes(category_bits, PLANK)
    is_locked_up = _IS_MONSTER[tricks] & _includes(category_bits, LOCKER)
    return np.where(walks_the_plank | is_locked_up, NO_CARD, tricks)


def _powers(tricks: Array, category_bits: Array) -> Array:
    """Return the power of each card in its own trick."""
    category = CATEGORY[tricks]
    suit = SUIT[tricks]
    first_number, _has_one = _first_highest(IS_NUMBER[tricks])
    first_suit = suit[first_number, np.arange(tricks.shape[1])]

    # A Wild 15 that has joined the suit has none of its own.
    is_of_another_suit = (category == PLAIN) & (suit != first_suit) & (suit != NO_SUIT)
    power = np.where(is_of_another_suit, _POWER_OF_ANOTHER_SUIT, _POWER[tricks])
    captures = (category == MERMAID) & _includes(category_bits, KING, CON)
    power[captures] = _POWER_OF_A_CAPTURING_MERMAID
    return power


def _winner_by_last_monster(tricks: Array, winner: Array, power: Array) -> Array:
    """Return each trick's winner, as the last sea monster that is left in it rules.

    `winner` is who wins without the monsters, and `power` is that card's power.
    """
    backwards = tricks[::-1]
    monster_position, has_monster = _first_highest(_IS_MONSTER[backwards])
    monster = CATEGORY[backwards[monster_position, np.arange(len(winner))]]

    # The Whale lets the highest number win, and the Stingray the lowest. The 1 and the
    # 20 keep every number's power above the 0 that all other cards get.
    number_power = np.where(monster == WHALE, 1 + RANK[tricks], 20 - RANK[tricks])
    best_number, has_number = _first_highest(number_power * IS_NUMBER[tricks])

    # Each ruling below overrides the ones before it.
    escape_wins = (monster == STINGRAY) & (power == _POWER_BY_CATEGORY[ESCAPE])
    ruling = np.where(escape_wins, winner, DESTROYED)
    ruling = np.where(has_number, best_number, ruling)
    ruling = np.where(monster == KRAKEN, DESTROYED, ruling)
    return np.where(has_monster, ruling, winner)


def _bonus(
    prizes: _Prizes, winning: Array, has_king: Array, classic: Array, worth: Array
) -> Array:
    """Return each trick's bonus, given the category of its winning card."""
    # Scary Mary, the classic edition's Tigress, pays however she was declared.
    pirates = prizes.pirates + np.where(classic, prizes.escaped_tigresses, 0)
    captured_kings = (winning == MERMAID) & has_king
    captured_pirates = np.where(winning == KING, pirates, 0)
    captured_mermaids = np.where(winning == PIRATE, prizes.mermaids, 0)
    bonus: Array = (
        prizes.plain_fourteens * worth[POINTS[Point.FOURTEEN]]
        + prizes.black_fourteens * worth[POINTS[Point.BLACK_FOURTEEN]]
        + captured_kings * worth[POINTS[Point.SKULL_KING]]
        + captured_pirates * worth[POINTS[Point.PIRATE]]
        + captured_mermaids * worth[POINTS[Point.MERMAID]]
    )
    return bonus


def _extra(prizes: _Prizes, winning: Array, worth: Array) -> Array:
    """Return each trick's points for 7s, 8s and Con, given its winning category."""
    captured_cons = np.where((winning == KING) | (winning == MERMAID), prizes.cons, 0)
    extra: Array = (
        prizes.eights * worth[POINTS[Point.EIGHT]]
        - prizes.sevens * worth[POINTS[Point.SEVEN]]
        + captured_cons * worth[POINTS[Point.CON]]
    )
    return extra


def _first_highest(columns: Array) -> tuple[Array, Array]:
    """Return the row and the value of the first highest item in each column.

    This is several times quicker than `argmax` down short columns. Each item becomes a
    key, with the value in its high bits. The four lowest bits count the rows backwards,
    so that the earlier of two equal values has the greater key.
    """
    rows_backwards = np.arange(15, 15 - len(columns), -1, dtype="i2")
    keys = columns * np.int16(16) + rows_backwards[:, None]
    best_keys = keys.max(0)
    return 15 - (best_keys & 15), best_keys >> 4
