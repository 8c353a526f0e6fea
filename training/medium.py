"""`medium` at many tables: the bot's own arithmetic, compiled with numba."""

from inspect import isfunction

import numpy as np
from numba import njit
from numba.extending import register_jitable

from game.batch.cards import CARDS, HELD, IS_PRINTED, NO_CARD, SUITS, WIDTH
from game.batch.play import hands_to_move, if_played
from game.batch.scoring import for_the_bid
from game.batch.tables import BID, GONE, REBID, TRICK
from game.computer import odds
from game.computer.look_alikes import AS_NUMBER, CATEGORY, CATEGORY_COUNT, NUMBER_CARDS
from game.computer.odds import TUNED, Curve, Tuning, best_choice
from game.computer.position import GRAYBEARD_MISS_RATE, Position
from game.rules import MAX_HAND

for _function in {each for each in vars(odds).values() if isfunction(each)}:
    register_jitable(_function)

_AS_NUMBER = np.array([[AS_NUMBER[suit][card] for card in CARDS] for suit in SUITS])
_SORT = np.array(CATEGORY)
_COUNTS = np.arange(MAX_HAND + 1, dtype="i2")


def flattened(tuning: Tuning) -> np.ndarray:
    return np.concatenate([np.ravel(tuning[:3]), tuning[3:]])


@register_jitable
def _curves(flat: np.ndarray) -> tuple[Curve, Curve, Curve]:
    return _curve(flat), _curve(flat[6:]), _curve(flat[12:])


@register_jitable
def _curve(flat: np.ndarray) -> Curve:
    return Curve(flat[0], flat[1], flat[2], flat[3], flat[4], flat[5])


@register_jitable
def unflattened(flat: np.ndarray) -> Tuning:
    return Tuning(
        _curves(flat),
        _curves(flat[18:]),
        _curves(flat[36:]),
        flat[54],
        flat[55],
        flat[56],
        flat[57],
    )


def choose(tables: np.ndarray, tunings: np.ndarray | None = None) -> np.ndarray:
    """A card or a bid for each table, by its own flattened tuning if given. Harry changes no bid."""
    if tunings is None:
        tunings = np.tile(flattened(TUNED), (len(tables), 1))
    table, card, legal = hands_to_move(tables)
    takes, pays = np.zeros((2, len(card)), int)
    if legal.any():
        outcome = if_played(tables, table[legal], card[legal])
        takes[legal], pays[legal] = (
            outcome.winner == tables["played"][table[legal]],
            outcome.bonus + outcome.extra,
        )
    starts = table.searchsorted(np.arange(len(tables) + 1))
    # Only a bidder needs the points of every bid.
    each, bidding = np.arange(len(tables)), tables["asked"] == BID
    bid, cannonball = (
        tables["bids"][each, tables["turn"]],
        tables["cannonball"][each, tables["turn"]],
    )
    points = np.empty((len(tables), len(_COUNTS), len(_COUNTS)), "f4")
    points[each, bid] = for_the_bid(tables, bid, _COUNTS[:, None], cannonball).T
    if bidding.any():
        by_bid = for_the_bid(
            tables[bidding], _COUNTS[:, None, None], _COUNTS[:, None], np.False_
        )
        points[bidding] = by_bid.transpose(2, 0, 1)
    choices = _choose(
        tables, tunings, starts, card, legal.astype(int), takes, pays, points
    )
    return np.where(tables["asked"] == REBID, bid, choices)


@njit(nogil=True, fastmath={"afn", "arcp", "contract"}, error_model="numpy")
def _choose(
    tables: np.ndarray,
    tunings: np.ndarray,
    starts: np.ndarray,
    cards: np.ndarray,
    legal: np.ndarray,
    takes: np.ndarray,
    pays: np.ndarray,
    points: np.ndarray,
) -> np.ndarray:
    choices = np.zeros(len(tables), np.int64)
    for row in range(len(tables)):
        if tables[row]["asked"] != REBID:
            own = slice(starts[row], starts[row + 1])
            at = _position(
                tables[row], cards[own], legal[own], takes[own], pays[own], points[row]
            )
            choice = best_choice(at, unflattened(tunings[row]))
            choices[row] = choice if at.bidding else cards[own][choice]
    return choices


@njit
def _position(
    table: np.void,
    cards: np.ndarray,
    legal: np.ndarray,
    takes: np.ndarray,
    pays: np.ndarray,
    points: np.ndarray,
) -> Position:
    me, hands, number = table["turn"], int(table["hands"]), _AS_NUMBER[table["suit"]]
    unseen, unseen_sorts, trick_sorts = (
        np.zeros(NUMBER_CARDS, np.int64),
        np.zeros(CATEGORY_COUNT, np.int64),
        np.zeros(CATEGORY_COUNT, np.int64),
    )
    for card in range(WIDTH):
        if (
            IS_PRINTED[card]
            and table["holder"][card] != me
            and table["holder"][card] != GONE
        ):
            unseen_sorts[_SORT[number[card]]] += 1
            if number[card] < NUMBER_CARDS:
                unseen[number[card]] += 1
    for card in table["trick"]:
        if card != NO_CARD:
            trick_sorts[_SORT[number[card]]] += 1
    # The seats in the order of play, each once: a Volley has a seat play twice, and then sit out.
    listed, behind, count = 0, 0, 0
    seats = np.zeros(hands, np.int64)
    for at in range(TRICK + hands):
        seat = table["order"][at] if at < TRICK else at - TRICK
        if seat < hands and not listed >> seat & 1:
            seats[count], count, listed = seat, count + 1, listed | 1 << seat
    waiting = 0
    for seat in table["order"][table["played"] :]:
        behind += waiting and seat < hands and seat != me
        waiting |= seat == me
    bidding, mine = table["asked"] == BID, (seats == me).argmax()
    bids, won, misses = (
        np.zeros(hands, np.int64),
        np.zeros(hands, np.int64),
        np.zeros(hands),
    )
    for step in range(hands):
        seat = seats[(mine + step) % hands]
        bids[step], won[step] = table["bids"][seat], table["won"][seat]
        misses[step] = table["missed_before"][seat] / (table["cards_scored"] + 3)
        if seat >= table["seats"]:
            bids[step], misses[step] = table["size"] // 3, GRAYBEARD_MISS_RATE
    return Position(
        int(table["size"]),
        int(table["left"]),
        bidding,
        hands - 1 - behind,
        int(table["bonus"][me] + table["extra"][me]),
        unseen,
        unseen_sorts,
        trick_sorts,
        number[cards],
        np.searchsorted(HELD[cards], HELD[cards]),
        legal,
        takes,
        pays,
        bids * (not bidding),
        won,
        misses,
        points[:, : table["size"] + 1],
    )
