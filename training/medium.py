"""Plays the `medium` computer player at many tables at once, compiled by numba.

A table is one round, as a record of `game.batch.tables`. Start at `choose`. It builds
for each table the `Position` that the bot would build in a real game, and gives it to
the bot's own `best_choice`.

A tuning is the set of constants that `medium` plays by. It is passed around as a flat
array of numbers, so that each table can have its own, and so that `training.tune` can
do arithmetic on it.
"""

from inspect import isfunction

import numpy as np
from numba import njit
from numba.extending import register_jitable

from game.batch.cards import (
    CARD_SLOTS,
    CARDS,
    IS_PRINTED,
    NO_CARD,
    PRINTED_CARD_OF,
    SUITS,
)
from game.batch.play import hands_to_move, if_played
from game.batch.scoring import for_the_bid
from game.batch.tables import BID, GONE, REBID, TRICK_SLOTS
from game.computer import odds
from game.computer.look_alikes import AS_NUMBER, CATEGORY, CATEGORY_COUNT, NUMBER_CARDS
from game.computer.odds import TUNED, Curve, Curves, Tuning, best_choice
from game.computer.position import GRAYBEARD_MISS_RATE, Position
from game.rules import MAX_HAND

# Let compiled code call any function of the bot's arithmetic.
for _function in set(filter(isfunction, vars(odds).values())):
    register_jitable(_function)

# These are the tables of `look_alikes.py` as arrays, which compiled code can read.
_AS_NUMBER = np.array([[AS_NUMBER[suit][card] for card in CARDS] for suit in SUITS])
_CATEGORY = np.array(CATEGORY)

_TRICK_COUNTS = np.arange(MAX_HAND + 1, dtype="i2")
"""Every number of tricks that can be bid or won."""

_NUMBERS_PER_CURVE = len(Curve._fields)
_NUMBERS_PER_THREE_CURVES = 3 * _NUMBERS_PER_CURVE


def choose(tables: np.ndarray, tunings: np.ndarray | None = None) -> np.ndarray:
    """Return the card or the bid that `medium` chooses at each table.

    `tunings` has a flat tuning for each table, and is the bot's own by default. A seat
    that may change its bid with Harry's power keeps the bid that it has.
    """
    if tunings is None:
        tunings = np.tile(flatten_tuning(TUNED), (len(tables), 1))

    # These arrays list the hand of the seat to move at each table, one table after
    # another, with an item for each way to play each card.
    # `takes` is whether the card would be winning, and `pays` the trick's bonus.
    table_of_card, cards, legal = hands_to_move(tables)
    takes = np.zeros(len(cards), int)
    pays = np.zeros(len(cards), int)
    if legal.any():
        outcome = if_played(tables, table_of_card[legal], cards[legal])
        takes[legal] = outcome.winner == tables["cards_in_trick"][table_of_card[legal]]
        pays[legal] = outcome.bonus + outcome.extra
    # Table `n` has the items from `hand_starts[n]` up to `hand_starts[n + 1]`.
    hand_starts = table_of_card.searchsorted(np.arange(len(tables) + 1))

    current_bids = tables["bids"][np.arange(len(tables)), tables["turn"]]
    points = _tabulate_points(tables, current_bids)
    choices = _choose_at_each_table(
        tables, tunings, hand_starts, cards, legal.astype(int), takes, pays, points
    )
    return np.where(tables["asked"] == REBID, current_bids, choices)


def flatten_tuning(tuning: Tuning) -> np.ndarray:
    """Return the tuning's numbers in one array: the curves, and then the constants."""
    curves = (tuning.trying, tuning.ducking, tuning.in_this_trick)
    constants = (tuning.choice, tuning.void, tuning.captures, tuning.exact)
    return np.concatenate([np.ravel(curves), constants])


@register_jitable
def unflatten_tuning(flat: np.ndarray) -> Tuning:
    """Return the tuning that `flatten_tuning` turned into those numbers."""
    constants = flat[3 * _NUMBERS_PER_THREE_CURVES :]
    return Tuning(
        trying=_read_three_curves(flat),
        ducking=_read_three_curves(flat[_NUMBERS_PER_THREE_CURVES:]),
        in_this_trick=_read_three_curves(flat[2 * _NUMBERS_PER_THREE_CURVES :]),
        choice=constants[0],
        void=constants[1],
        captures=constants[2],
        exact=constants[3],
    )


@register_jitable
def _read_three_curves(flat: np.ndarray) -> Curves:
    return (
        _read_curve(flat),
        _read_curve(flat[_NUMBERS_PER_CURVE:]),
        _read_curve(flat[2 * _NUMBERS_PER_CURVE :]),
    )


@register_jitable
def _read_curve(flat: np.ndarray) -> Curve:
    return Curve(flat[0], flat[1], flat[2], flat[3], flat[4], flat[5])


def _tabulate_points(tables: np.ndarray, current_bids: np.ndarray) -> np.ndarray:
    """Return the scores of the seats to move, as `points[table, bid, won]`.

    Only a seat that is bidding needs the scores of every bid. For any other seat, only
    the row of its current bid is filled in.
    """
    rows = np.arange(len(tables))
    every_won = _TRICK_COUNTS[:, None]
    cannonball = tables["cannonball"][rows, tables["turn"]]
    points = np.empty((len(tables), len(_TRICK_COUNTS), len(_TRICK_COUNTS)), "f4")
    points[rows, current_bids] = for_the_bid(
        tables, current_bids, every_won, cannonball
    ).T

    is_bidding = tables["asked"] == BID
    if is_bidding.any():
        every_bid = _TRICK_COUNTS[:, None, None]
        by_bid_won_and_table = for_the_bid(
            tables[is_bidding], every_bid, every_won, cannonball=np.False_
        )
        points[is_bidding] = by_bid_won_and_table.transpose(2, 0, 1)
    return points


@njit(nogil=True, fastmath={"afn", "arcp", "contract"}, error_model="numpy")
def _choose_at_each_table(
    tables: np.ndarray,
    tunings: np.ndarray,
    hand_starts: np.ndarray,
    cards: np.ndarray,
    legal: np.ndarray,
    takes: np.ndarray,
    pays: np.ndarray,
    points: np.ndarray,
) -> np.ndarray:
    """Return each table's best card or bid, or 0 where Harry's new bid is asked for."""
    choices = np.zeros(len(tables), np.int64)
    for row in range(len(tables)):
        if tables[row]["asked"] == REBID:
            continue
        hand = slice(hand_starts[row], hand_starts[row + 1])
        position = _build_position(
            tables[row], cards[hand], legal[hand], takes[hand], pays[hand], points[row]
        )
        choice = best_choice(position, unflatten_tuning(tunings[row]))
        if position.bidding:
            choices[row] = choice
        else:
            choices[row] = cards[hand][choice]
    return choices


@njit
def _build_position(
    table: np.void,
    cards: np.ndarray,
    legal: np.ndarray,
    takes: np.ndarray,
    pays: np.ndarray,
    points: np.ndarray,
) -> Position:
    """Return what the seat to move sees, as `position_of` does for the bot."""
    me = table["turn"]
    hand_count = int(table["hand_count"])
    is_bidding = table["asked"] == BID
    # This turns a card's index in `game.batch` into its number in `look_alikes.py`.
    number_of = _AS_NUMBER[table["suit"]]

    unseen, unseen_by_category = _count_unseen_cards(table, number_of)
    trick_by_category = np.zeros(CATEGORY_COUNT, np.int64)
    for card in table["trick"]:
        if card != NO_CARD:
            trick_by_category[_CATEGORY[number_of[card]]] += 1

    # These three go in order of play, from this seat on.
    bids = np.zeros(hand_count, np.int64)
    won = np.zeros(hand_count, np.int64)
    miss_rates = np.zeros(hand_count)
    seats = _list_seats_in_order(table)
    my_place = (seats == me).argmax()
    for step in range(hand_count):
        seat = seats[(my_place + step) % hand_count]
        bids[step] = table["bids"][seat]
        won[step] = table["won"][seat]
        # The 3 keeps one miss in the first small rounds from looking like a habit.
        miss_rates[step] = table["missed_before"][seat] / (table["cards_scored"] + 3)
        is_graybeard = seat >= table["player_count"]
        if is_graybeard:
            # Graybeard never bids, so he is taken to want a third of the tricks.
            bids[step] = table["size"] // 3
            miss_rates[step] = GRAYBEARD_MISS_RATE
    if is_bidding:
        bids[:] = 0  # The bids are still secret.

    # The ways to play one card lie side by side and share a `PRINTED_CARD_OF` index, so
    # searching the hand for that index finds the card's first way.
    first_way = np.searchsorted(PRINTED_CARD_OF[cards], PRINTED_CARD_OF[cards])
    seats_before_me = hand_count - 1 - _count_rivals_behind(table)
    return Position(
        size=int(table["size"]),
        tricks_left=int(table["tricks_left"]),
        bidding=is_bidding,
        turn=seats_before_me,
        bonus=int(table["bonus"][me] + table["extra"][me]),
        unseen=unseen,
        unseen_by_category=unseen_by_category,
        trick_by_category=trick_by_category,
        held=number_of[cards],
        first_way=first_way,
        legal=legal,
        takes=takes,
        pays=pays,
        bids=bids,
        won=won,
        miss_rates=miss_rates,
        points=points[:, : table["size"] + 1],
    )


@njit
def _count_unseen_cards(
    table: np.void, number_of: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Count the cards that somebody else may hold, by number card and by category."""
    by_number_card = np.zeros(NUMBER_CARDS, np.int64)
    by_category = np.zeros(CATEGORY_COUNT, np.int64)
    for card in range(CARD_SLOTS):
        holder = table["holder"][card]
        if IS_PRINTED[card] and holder != table["turn"] and holder != GONE:
            number = number_of[card]
            by_category[_CATEGORY[number]] += 1
            if number < NUMBER_CARDS:
                by_number_card[number] += 1
    return by_number_card, by_category


@njit
def _list_seats_in_order(table: np.void) -> np.ndarray:
    """Return every hand's seat once, in order of play.

    The Last Volley has a seat play twice, and later sit out a trick. So the table's
    order can have a seat twice, or lack one, which then goes last.
    """
    hand_count = int(table["hand_count"])
    seats = np.zeros(hand_count, np.int64)
    listed_count = 0
    listed_bits = 0  # Bit `n` is set once seat `n` is listed.
    # Go through the table's order, and then through all seats.
    for index in range(TRICK_SLOTS + hand_count):
        seat = table["order"][index] if index < TRICK_SLOTS else index - TRICK_SLOTS
        is_listed = listed_bits & (1 << seat)
        if seat < hand_count and not is_listed:
            seats[listed_count] = seat
            listed_count += 1
            listed_bits |= 1 << seat
    return seats


@njit
def _count_rivals_behind(table: np.void) -> int:
    """Return how many cards others play to the current trick after the seat to move."""
    me = table["turn"]
    count = 0
    is_after_me = False
    for seat in table["order"][table["cards_in_trick"] :]:
        if seat == me:
            is_after_me = True
        elif is_after_me and seat < table["hand_count"]:
            count += 1
    return count
