"""Dealing and moving at many tables at once. The tables are changed in place."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch.cards import (
    FORMS,
    HELD,
    INDEX,
    IS_PRINTED,
    NO_CARD,
    NO_SUIT,
    OFFERED,
    SUIT,
    WIDTH,
    Array,
    indexes,
)
from game.batch.tables import (
    BID,
    GONE,
    HIDDEN,
    NO_BID,
    NOBODY,
    OVER,
    PLAY,
    REBID,
    SEATS,
    STRENGTH,
    TRICK,
)
from game.batch.tricks import (
    DESTROYED,
    POINTS,
    Outcomes,
    judge,
    monsters_in,
    suit_to_follow,
)
from game.cards import CON, LOCKER, LOOT, TIGRESS, TIGRESS_AS_ESCAPE, VOLLEY
from game.moves import Decision
from game.options.graybeard import GRAYBEARD
from game.options.powers import POWERS
from game.points import Point

HARRY = next(
    INDEX[card] for card, decision in POWERS.items() if decision is Decision.REBID
)


class Hands(NamedTuple):
    """A row for each way to play each card of the seats whose turn it is, table after table."""

    table: Array
    card: Array
    legal: Array


def hands_to_move(tables: Array) -> Hands:
    suit = tables["suit"]
    held = (tables["holder"] == tables["turn"].astype("i1")[:, None]) & OFFERED.take(
        suit, 0
    )
    table, card = np.divmod(np.flatnonzero(held), WIDTH)
    follows = SUIT[card] == suit[table]
    must_follow = (np.bincount(table[follows], minlength=len(tables)) > 0) & (
        suit != NO_SUIT
    )
    legal = follows | (SUIT[card] == NO_SUIT) | ~must_follow[table]
    if (drawn := HELD[card] == tables["drawn"][table]).any():
        legal = np.where(np.isin(table, table[drawn]), drawn, legal)
    return Hands(table, card, legal & (tables["asked"] == PLAY)[table])


def forced_cards(tables: Array) -> Array:
    """For each table, its only legal card, or `NO_CARD` where there is a choice."""
    table, card, legal = hands_to_move(tables)
    forced = np.full(len(tables), NO_CARD)
    forced[table[legal]] = card[legal]
    return np.where(
        np.bincount(table[legal], minlength=len(tables)) == 1, forced, NO_CARD
    )


def if_played(tables: Array, table: Array, card: Array) -> Outcomes:
    """How each trick would stand with that card added."""
    played = tables["played"][table]
    tricks = tables["trick"][:, : played.max(initial=0) + 1].T.take(table, 1)
    tricks[played, np.arange(len(table))] = card
    return judge(tricks, tables["classic"][table], tables["worth"].T.take(table, 1))


def deal(tables: Array, rng: Generator) -> None:
    """For tables that are `undealt`, and have been given their `size` and `opener`."""
    in_deck = (tables["holder"] == HIDDEN) & IS_PRINTED
    depth = (
        np.where(in_deck, rng.random(in_deck.shape, "f4"), 1)
        .argsort(1)
        .argsort(1)[:, HELD]
    )
    hand = depth // tables["size"][:, None]
    tables["holder"] = np.where(
        in_deck[:, HELD] & (hand < tables["hands"][:, None]), hand, tables["holder"]
    )
    tables["depth"], tables["left"] = depth, tables["size"]
    tables["held"] = tables["size"][:, None] * (
        np.arange(SEATS) < tables["hands"][:, None]
    )
    _give_the_lead(tables, np.arange(len(tables)), tables["opener"])


def move(tables: Array, rows: Array, choices: Array) -> None:
    """A choice is a card or a bid, as its table has asked."""
    playing = tables["asked"][rows] == PLAY
    if not playing.all():
        _bid(tables, rows[~playing], choices[~playing])
    if playing.any():
        _play(tables, rows[playing], choices[playing])
    _play_for_graybeard(tables, rows)


def resume(tables: Array, rows: Array) -> None:
    """After a decision between two tricks that is no move here, such as a wager."""
    tables["turn"][rows] = tables["order"][rows, 0]
    _play_for_graybeard(tables, rows)


def _play_for_graybeard(tables: Array, rows: Array) -> None:
    while len(
        rows := rows[
            (tables["turn"][rows] == tables["seats"][rows])
            & (tables["asked"][rows] == PLAY)
        ]
    ):
        his = (tables["holder"][rows] == GRAYBEARD) & IS_PRINTED
        top = np.where(his, tables["depth"][rows], WIDTH).argmin(1)
        _play(
            tables, rows, np.where(top == INDEX[TIGRESS], INDEX[TIGRESS_AS_ESCAPE], top)
        )


def _bid(tables: Array, rows: Array, bids: Array) -> None:
    tables["bids"][rows, tables["turn"][rows]] = bids
    to_bid = tables["bids"][rows] == NO_BID
    waiting = to_bid.any(1)
    tables["asked"][rows] = np.where(waiting, BID, PLAY)
    tables["turn"][rows] = np.where(waiting, to_bid.argmax(1), tables["order"][rows, 0])


def _play(tables: Array, rows: Array, cards: Array) -> None:
    seat, played, suit = (
        tables["turn"][rows],
        tables["played"][rows],
        tables["suit"][rows],
    )
    lacks = (
        (suit != NO_SUIT)
        & (SUIT[cards] != NO_SUIT)
        & (SUIT[cards] != suit)
        & (seat < tables["seats"][rows])
    )
    lacks &= HELD[cards] != tables["drawn"][rows]
    tables["voids"][rows, seat] |= (lacks << suit).astype("u1")
    tables["holder"][rows[:, None], FORMS[cards]] = GONE
    tables["held"][rows, seat] -= 1
    tables["spent"][rows, seat] += STRENGTH[cards]
    tables["trick"][rows, played] = cards
    if (again := (cards == INDEX[VOLLEY]) & (tables["held"][rows, seat] > 0)).any():
        tables["order"][
            rows[again], (tables["order"][rows[again]] == NOBODY).argmax(1)
        ] = seat[again]
    tables["played"][rows] = played + 1
    tables["turn"][rows] = following = tables["order"][rows, played + 1]
    tables["suit"][rows] = suit_to_follow(
        tables["trick"][rows, : played.max() + 2].T, tables["classic"][rows]
    )
    if len(full := rows[following == NOBODY]):
        _take(tables, full)


def _take(tables: Array, rows: Array) -> None:
    each, order, worth = (
        np.arange(len(rows)),
        tables["order"][rows].T,
        tables["worth"][rows].T,
    )
    tricks = tables["trick"][rows, : tables["played"][rows].max()].T
    outcome = judge(tricks, tables["classic"][rows], worth)
    taken, leader = outcome.winner != DESTROYED, order[outcome.leads, each]
    tables["won"][rows, leader] += taken
    tables["bonus"][rows, leader] += outcome.bonus.astype("i2")
    tables["extra"][rows, leader] += outcome.extra.astype("i2")
    position, at = np.nonzero(tricks == INDEX[LOCKER])
    sunk = monsters_in(tricks[:, at]) * worth[POINTS[Point.MONSTER], at]
    tables["extra"][rows[at], order[position, at]] += sunk.astype("i2")
    for number, loot in enumerate(indexes(LOOT)):
        position, at = np.nonzero(
            (tricks == loot) & taken & (order[: len(tricks)] != leader)
        )
        tables["allies"][rows[at], number] = np.transpose(
            [order[position, at], leader[at]]
        )
    tables["left"][rows] -= 1
    tables["trick"][rows], tables["played"][rows], tables["suit"][rows] = (
        NO_CARD,
        0,
        NO_SUIT,
    )
    _give_the_lead(tables, rows, leader)
    tables["asked"][rows] = np.where(tables["left"][rows], PLAY, OVER)
    tables["turn"][rows] = tables["order"][rows, 0]
    winning = tricks[outcome.leads, each]
    harry = (winning == HARRY) | (
        (winning == INDEX[CON]) & (outcome.left_in == HARRY).any(0)
    )
    if (
        harry := harry
        & taken
        & tables["powers"][rows]
        & (leader < tables["seats"][rows])
    ).any():
        _offer_a_new_bid(tables, rows[harry], leader[harry])


def _offer_a_new_bid(tables: Array, rows: Array, seat: Array) -> None:
    """With no card left, there is nothing to think about."""
    done = tables["held"][rows, seat] == 0
    tables["bids"][rows, seat] += done * np.sign(
        tables["won"][rows, seat] - tables["bids"][rows, seat]
    )
    tables["asked"][rows[~done]] = REBID


def _give_the_lead(tables: Array, rows: Array, leader: Array) -> None:
    hands, step = tables["hands"][rows, None], np.arange(TRICK)
    order = np.where(step < hands, (leader[:, None] + step) % hands, NOBODY)
    if (ghostly := hands[:, 0] > tables["seats"][rows]).any():
        his = leader[ghostly] == GRAYBEARD
        first = np.where(his, tables["opener"][rows[ghostly]], leader[ghostly])
        order[ghostly, :3] = np.transpose(
            [leader[ghostly], np.where(his, first, GRAYBEARD), 1 - first]
        )
    # After a Volley, its player has no card for the last trick.
    if (last := tables["left"][rows] == 1).any():
        out = tables["held"][rows[last, None], order[last]] == 0
        order[last] = np.take_along_axis(
            np.where(out, NOBODY, order[last]), out.argsort(1, kind="stable"), 1
        )
    tables["order"][rows] = order
