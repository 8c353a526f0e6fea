"""The features of the rules, the bids, the trick and the rivals."""

import numpy as np

from game.batch import cards
from game.batch.cards import (
    BLACK_SUIT,
    NO_SUIT,
    RANK,
    SORT,
    SORTS,
    Array,
    by_card,
    count,
    sort_of,
)
from game.batch.scoring import for_the_bid
from game.batch.tables import REBID
from game.batch.tricks import POINTS
from game.computer.features.card_sets import HIGHER, OF_SUIT, SPECIALS_ABOVE
from game.computer.features.seat import SeatContext
from game.points import MODERN, Point

_IN_TRICK = by_card(
    lambda card: [sort_of(card) == sort for sort in range(cards.LOOT, SORTS)], "i1"
)


def describe_rules(at: SeatContext) -> list[Array]:
    tables = at.tables
    points = (
        Point.TRICK,
        Point.MISS,
        Point.ZERO,
        Point.FOURTEEN,
        Point.PIRATE,
        Point.SKULL_KING,
    )
    worth = tables["worth"].T[[POINTS[point] for point in points]] / at.scale
    book = np.array([[MODERN[point]] for point in points], "f4")
    return [
        ~at.shown,
        tables["asked"] == REBID,
        *(tables[name] for name in ("classic", "rascal", "powers", "bonus_after_miss")),
        at.cannonball,
        tables["hands"] > tables["seats"],
        np.minimum(3, worth / book - 1),
        at.hands / 4 - 1,
        at.hands == 2,
        at.hands == 3,
        at.hands > 4,
        at.size / 5,
        at.left / 5,
        1 / at.left,
        at.left == 2,
        at.left == 3,
        at.left * (at.hands - 1) / at.unseen_count,
        at.place == 0,
        at.behind == 0,
        at.behind == 1,
        at.behind / 3,
        np.minimum(1, tables["cards_scored"] / np.float32(20)),
    ]


def describe_needs(at: SeatContext, expected: Array) -> list[Array]:
    tables, bid, need = at.tables, at.own(at.bids), at.own(at.needs)
    rivals = at.is_rival & at.has_bid
    hungry, full = rivals & (at.needs > 0), rivals & (at.needs <= 0)
    wanted = (at.needs * hungry).sum(0)
    gained = (
        at.own(tables["bonus"].T)
        + at.own(tables["extra"].T)
        + 2 * at.own(tables["wager"].T)
    )
    made, over = (
        for_the_bid(tables, bid, np.array([bid, bid + 1]), at.cannonball)
        * at.shown
        / (50 * at.scale)
    )
    return [
        bid / 3,
        at.shown & (bid == 0),
        np.maximum(-2, need) / 2,
        need < 0,
        need == -1,
        at.shown & (need == 0),
        need == 1,
        need == 2,
        np.clip(need / at.left, 0, 2),
        need > at.left,
        expected / 2,
        at.shown * np.clip(need - expected, -3, 3) / 2,
        made,
        over,
        np.minimum(5, gained / (30 * at.scale)),
        (tables["allies"] == at.me[:, None, None]).any((1, 2)),
        np.minimum(3, wanted / at.left),
        at.shown * np.clip(wanted + np.maximum(0, need) - at.left, -3, 3) / 2,
        hungry.sum(0) / 2,
        full.sum(0) / 2,
        (hungry & at.is_behind).sum(0) / 2,
        (full & at.is_behind).sum(0) / 2,
        at.stake,
        at.stake * (2 * at.own(at.standings.chances) - 1),
        at.stake * at.size * at.scale * 4 / at.standings.spread,
        tables["for_the_win"] & (tables["swing_to_come"] < 1),
    ]


def describe_trick(at: SeatContext) -> list[Array]:
    tables, best, winner = at.tables, at.winning_card, at.winner
    has_bid, need = at.has_bid[winner, at.each], at.needs[winner, at.each]
    in_suit, higher, specials = (
        count(at.unseen & sets).astype("f4")
        for sets in (
            OF_SUIT.take(tables["suit"], 1),
            HIGHER.take(best, 1),
            SPECIALS_ABOVE.take(best, 1),
        )
    )
    usual = np.array([30, 7, 3, 2, 2, 3, *[1] * (SORTS - 6)], "f4")
    return [
        tables["suit"] == NO_SUIT,
        tables["suit"] == BLACK_SUIT,
        SORT[best] == cards.PLAIN,
        SORT[best] == cards.BLACK,
        (SORT[best] == cards.ESCAPE) | (SORT[best] == cards.LOOT),
        RANK[best] / np.float32(7),
        (higher + specials) / 8,
        in_suit / 7,
        (in_suit > 0) * (1 - in_suit / at.unseen_count) ** at.left,
        has_bid & (need == 0),
        has_bid & (need > 0),
        has_bid & (at.bids[winner, at.each] == 0),
        at.threats[winner, at.each],
        _IN_TRICK.take(tables["trick"].T[: tables["played"].max() + 1], 0)
        .sum(0, "i1")
        .T,
        at.unseen_sorts / usual[:, None],
    ]


def describe_rivals(at: SeatContext) -> list[Array]:
    tables, near = at.tables, (at.near, at.each)
    there, has_bid, bid, need, voids = (
        each[near] for each in (at.is_rival, at.has_bid, at.bids, at.needs, at.voids)
    )
    scored = tables["cards_scored"] + np.float32(3)
    lead = tables["totals"].T[near] - at.own(tables["totals"].T)
    share = tables["cards_scored"] / at.hands
    return [
        at.is_behind[near],
        there & (at.near == at.winner),
        need < 0,
        has_bid & (need == 0),
        need == 1,
        np.clip(need, 0, 4) / 2,
        np.clip(need / at.left, 0, 1.5),
        has_bid & (bid == 0),
        has_bid * np.clip(bid - tables["spent"].T[near], -3, 4) / 2,
        voids >> tables["suit"].astype("u1") & 1,
        voids >> BLACK_SUIT & 1,
        3 * tables["missed_before"].T[near] / scored,
        there * 4 * (tables["bid_before"].T[near] - share) / scored,
        at.threats[near],
        there * at.stake * np.tanh(lead / (2 * at.standings.spread)),
        3
        * (tables["missed_before"].T * at.is_rival).sum(0)
        / (scored * (at.hands - 1)),
    ]
