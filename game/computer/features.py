"""What the network is told about the seat whose turn it is, at each of many tables.

It reads that seat's hand and what is public, and never who holds another card or has made a secret bid.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.batch import cards
from game.batch.cards import (
    BLACK_SUIT,
    IS_NUMBER,
    IS_PRINTED,
    NO_CARD,
    NO_SUIT,
    PRINTED,
    RANK,
    SORT,
    SORTS,
    SUIT,
    SUITS,
    Array,
    as_sets,
    by_card,
    count,
    mask,
    sort_of,
)
from game.batch.play import HARRY, Hands, hands_to_move, if_played
from game.batch.scoring import for_the_bid
from game.batch.tables import BID, GONE, NOBODY, PLAY, REBID, SEATS, TRICK
from game.batch.tricks import DESTROYED, POINTS
from game.cards import TRUMP, WAYS, Card, Kind, as_held, ways_of
from game.computer.standings import scale, standings
from game.points import Point
from game.rules import MAX_HAND

CHOICES = MAX_HAND + sum(len(ways) - 1 for ways in WAYS.values())
"""The most ways to play a hand, which is more than the bids."""
NO_CHOICE = -1
STATE_FEATURES, CARD_FEATURES, BID_FEATURES = 139, 50, 10
# Three rivals are described one by one: the next two, and the one before.
_NEAR = np.array([[1], [2], [-1]])


class Described(NamedTuple):
    state: Array
    """A row for each table."""
    choices: Array
    """For each table, `CHOICES` places with a legal card or bid, or `NO_CHOICE`."""
    cards: Array
    """A row for each way to play each held card, legal or not."""
    card_places: Array
    """Indexes into the flattened `choices`, ascending."""
    legal: Array
    bids: Array
    """A row for each legal bid."""
    bid_places: Array


def describe(tables: Array) -> Described:
    at, hands = _Seat(tables), hands_to_move(tables)
    card_facts, likely = _describe_cards(at, hands)
    expected = np.bincount(hands.table, likely, len(tables)).astype("f4")
    state = [
        *_describe_rules(at),
        *_describe_needs(at, expected),
        *_describe_trick(at),
        *_describe_rivals(at),
    ]
    card_places = hands.table * CHOICES + np.arange(len(hands.table)) - hands.table.searchsorted(hands.table)
    table, bid = _legal_bids(at)
    choices = np.full((len(tables), CHOICES), NO_CHOICE, "i1")
    choices.flat[card_places[hands.legal]] = hands.card[hands.legal]
    choices[table, bid] = bid
    bid_facts = _describe_bids(at, table, bid, expected)
    return Described(
        _rows(state),
        choices,
        _rows(card_facts),
        card_places,
        hands.legal,
        _rows(bid_facts),
        table * CHOICES + bid,
    )


def _rows(facts: Sequence[Array]) -> Array:
    """Each of `facts` is one feature, or several in rows."""
    return np.concatenate([each if each.ndim == 2 else each[None] for each in facts], dtype="f4").T


class _Seat:
    """What several descriptions need. An array by seat has a row for each seat."""

    def __init__(self, tables: Array) -> None:
        self.tables, self.each = tables, np.arange(len(tables))
        self.me, hands = tables["turn"].astype(np.intp), tables["hands"]
        self.hands, self.size = hands.astype("f4"), tables["size"].astype("f4")
        self.left, self.scale = tables["left"].astype("f4"), scale(tables)
        self.shown = tables["asked"] != BID
        self.is_rival = (np.arange(SEATS)[:, None] < hands) & (np.arange(SEATS)[:, None] != self.me)
        self.has_bid = self.shown & (np.arange(SEATS)[:, None] < tables["seats"])
        self.bids = np.where(self.has_bid, tables["bids"].T, 0).astype("f4")
        self.needs = np.where(self.has_bid, self.bids - tables["won"].T, 0)
        self.cannonball = tables["cannonball"][self.each, self.me] & self.shown
        self.voids = np.ascontiguousarray(tables["voids"].T)

        order, steps = tables["order"].T, np.arange(TRICK)[:, None]
        self.place = ((order == self.me) & (steps >= tables["played"])).argmax(0)
        self.is_behind = np.zeros((SEATS, len(tables)), bool)
        self.is_behind[np.where(steps > self.place, order, NOBODY), self.each] = True
        self.is_behind &= self.is_rival
        self.behind = self.is_behind.sum(0, "f4")
        self.near = np.where([hands > 2, hands > 3, hands > 1], (self.me + _NEAR) % hands, NOBODY)
        position = if_played(tables, self.each, np.full(len(tables), NO_CARD)).winner
        self.winning_card = np.where(position == DESTROYED, NO_CARD, tables["trick"][self.each, position])
        self.winner = np.where(position == DESTROYED, NOBODY, order[position, self.each])

        mine = tables["holder"] == self.me.astype("i1")[:, None]
        self.mine = as_sets(mine & IS_PRINTED)
        self.unseen = as_sets((tables["holder"] != GONE) & ~mine & IS_PRINTED)
        self.unseen_sorts = count(self.unseen[:, None] & _OF_SORT[:, :, None]).astype("f4")
        self.unseen_count = np.maximum(1, self.unseen_sorts.sum(0))
        self.standings = standings(tables)
        self.stake = self.own(self.standings.stakes)
        # What a point of each rival's costs this seat, as against one of its own.
        rivals_chances = self.standings.chances * self.is_rival
        self.threats = self.stake * rivals_chances / (rivals_chances.sum(0) + np.float32(1e-9))

    def own(self, by_seat: Array) -> Array:
        own: Array = by_seat[self.me, self.each]
        return own


def _sets_by_card(belongs: Callable[[Card, Card], bool]) -> Array:
    return as_sets(by_card(lambda card: mask(other for other in PRINTED if belongs(card, other)), bool))


def _same_suit(card: Card, other: Card) -> bool:
    wild = Kind.WILD in (card.kind, other.kind) and TRUMP not in (card.suit, other.suit)
    return card.role is other.role is Kind.NUMBER and (card.suit is other.suit or wild)


_BEATEN_BY = {
    cards.KING: (cards.MERMAID,),
    cards.CON: (cards.MERMAID, cards.KING),
    cards.PIRATE: (cards.CON, cards.KING, cards.PLANK),
    cards.MERMAID: (cards.PIRATE,),
}


def _special_beats(card: Card, other: Card) -> bool:
    characters = _BEATEN_BY.get(sort_of(card), (cards.MERMAID, cards.PIRATE, cards.CON, cards.KING))
    return sort_of(other) in (*characters, cards.KRAKEN, cards.WHALE, cards.STINGRAY)


_OF_SORT = as_sets(np.arange(SORTS)[:, None] == SORT)
_OF_SUIT = as_sets((np.arange(len(SUITS))[:, None] == SUIT) & (SUIT != NO_SUIT))
_HIGHER = _sets_by_card(lambda card, other: _same_suit(card, other) and other.rank > card.rank)
_LOWER = _sets_by_card(lambda card, other: _same_suit(card, other) and ways_of(other)[-1].rank < card.rank)
_SPECIALS_ABOVE = _sets_by_card(_special_beats)
_PRINTED_FACTS = by_card(
    lambda card: (
        *(sort_of(card) == sort for sort in range(SORTS)),
        card.rank / 7,
        card.rank == 14 and card.kind is Kind.NUMBER,
        as_held(card) in WAYS,
        card.kind is Kind.WILD,
        (card.kind is Kind.SECOND) * (2 * card.rank - 15),
    ),
    "f4",
).T.copy()
# A card with several ways to be played counts once, by the strongest.
_SHARE = by_card(lambda card: card in (as_held(card), ways_of(as_held(card))[0]), "f4")
_CAN_WIN = np.isin(SORT, (cards.PLAIN, cards.BLACK, *_BEATEN_BY))
_IN_TRICK = by_card(lambda card: [sort_of(card) == sort for sort in range(cards.LOOT, SORTS)], "i1")


def _describe_cards(at: _Seat, hands: Hands) -> tuple[list[Array], Array]:
    """The features, and a rough chance that each card takes a trick."""
    table, card, legal = hands
    unseen, mine, suit = at.unseen.take(table, 1), at.mine.take(table, 1), SUIT[card]
    above, below = _HIGHER.take(card, 1), _LOWER.take(card, 1)
    higher, lower, specials, mine_higher, mine_lower = (
        count(each).astype("f4")
        for each in (
            unseen & above,
            unseen & below,
            unseen & _SPECIALS_ABOVE.take(card, 1),
            mine & above,
            mine & below,
        )
    )
    total, left, behind, rivals = (
        each[table] for each in (at.unseen_count, at.left, at.behind, at.hands - 1)
    )
    is_number = IS_NUMBER[card]
    takes, destroys, pays = np.zeros((3, len(card)), "f4")
    if legal.any():
        outcome = if_played(at.tables, table[legal], card[legal])
        takes[legal] = outcome.winner == at.place[table[legal]]
        destroys[legal] = outcome.winner == DESTROYED
        pays[legal] = np.minimum(4, (outcome.bonus + outcome.extra) / (30 * at.scale[table[legal]]))

    def none_of(copies: Array, among: Array) -> Array:
        """The chance that none of them is among that many cards."""
        chance: Array = np.exp(among * np.log1p(np.float32(-0.999) * np.minimum(1, copies / total)))
        return chance

    void = none_of(higher + lower, left) * is_number
    trumps = (SORT[card] == cards.PLAIN) * at.unseen_sorts[cards.BLACK][table] * void
    likely = none_of(higher + specials + trumps, rivals * 1.6) * _CAN_WIN[card]
    voids_behind = np.bitwise_or.reduce(at.voids * at.is_behind, 0)
    shift = suit.astype("u1")

    def least_in_its_suit(counts: Array) -> Array:
        least, own_suit = np.full(len(at.each) * len(SUITS), np.inf, "f4"), table * len(SUITS) + suit
        np.minimum.at(least, own_suit, counts)
        of_each: Array = is_number * least[own_suit]
        return of_each

    facts = [
        _PRINTED_FACTS.take(card, 1),
        (card == HARRY) & at.tables["powers"][table],
        higher / 5,
        lower / 5,
        specials / 5,
        is_number & (higher == 0),
        is_number & (lower == 0),
        is_number * higher / np.maximum(1, higher + lower),
        least_in_its_suit(higher) / 5,
        least_in_its_suit(lower) / 5,
        mine_higher / 2,
        mine_lower / 2,
        is_number & (mine_higher == 0),
        is_number & (mine_lower == 0),
        is_number & (mine_higher + mine_lower == 0),
        at.voids[at.near, at.each].take(table, 1) >> shift & 1,
        voids_behind[table] >> shift & 1,
        (suit != NO_SUIT) & (suit == at.tables["suit"][table]),
        legal,
        takes,
        destroys,
        pays,
        takes * none_of(higher + specials, behind),
        takes * none_of(higher, behind * left),
        takes * none_of(specials, behind * left),
        is_number * none_of(higher, rivals * left),
        is_number * none_of(lower, left),
        void,
        is_number * (1 - void) ** rivals,
        likely,
    ]
    return facts, likely * _SHARE[card]


def _describe_rules(at: _Seat) -> list[Array]:
    tables = at.tables
    points = (Point.TRICK, Point.MISS, Point.ZERO, Point.FOURTEEN, Point.PIRATE, Point.SKULL_KING)
    worth = tables["worth"].T[[POINTS[point] for point in points]] / at.scale
    book = np.array([[20], [10], [10], [10], [30], [40]], "f4")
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


def _describe_needs(at: _Seat, expected: Array) -> list[Array]:
    tables, bid, need = at.tables, at.own(at.bids), at.own(at.needs)
    rivals = at.is_rival & at.has_bid
    hungry, full = rivals & (at.needs > 0), rivals & (at.needs <= 0)
    wanted = (at.needs * hungry).sum(0)
    gained = at.own(tables["bonus"].T) + at.own(tables["extra"].T) + 2 * at.own(tables["wager"].T)
    made, over = (
        for_the_bid(tables, bid, np.array([bid, bid + 1]), at.cannonball) * at.shown / (50 * at.scale)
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


def _describe_trick(at: _Seat) -> list[Array]:
    tables, best, winner = at.tables, at.winning_card, at.winner
    has_bid, need = at.has_bid[winner, at.each], at.needs[winner, at.each]
    in_suit, higher, specials = (
        count(at.unseen & sets).astype("f4")
        for sets in (_OF_SUIT.take(tables["suit"], 1), _HIGHER.take(best, 1), _SPECIALS_ABOVE.take(best, 1))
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
        _IN_TRICK.take(tables["trick"].T[: tables["played"].max() + 1], 0).sum(0, "i1").T,
        at.unseen_sorts / usual[:, None],
    ]


def _describe_rivals(at: _Seat) -> list[Array]:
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
        3 * (tables["missed_before"].T * at.is_rival).sum(0) / (scored * (at.hands - 1)),
    ]


def _legal_bids(at: _Seat) -> tuple[Array, Array]:
    bids, asked = np.arange(MAX_HAND + 1), at.tables["asked"]
    near = np.abs(bids - at.own(at.bids)[:, None]) <= 1
    legal = (asked != PLAY)[:, None] & (bids <= at.size[:, None]) & ((asked == BID)[:, None] | near)
    table, bid = np.nonzero(legal)
    return table, bid


def _describe_bids(at: _Seat, table: Array, bid: Array, expected: Array) -> list[Array]:
    """One head scores every bid from these, so what it learns of a common bid carries over to a rare one."""
    need = (bid - at.own(at.tables["won"].T)[table]).astype("f4")
    distance = np.clip(need - expected[table], -4, 4)
    points = for_the_bid(at.tables.take(table), bid, np.array([bid, bid + 1]), at.cannonball[table])
    return [
        need / 3,
        bid == 0,
        need < 0,
        need == 0,
        need == 1,
        np.minimum(2, need / at.left[table]),
        distance / 2,
        np.abs(distance) / 2,
        np.minimum(6, points / (50 * at.scale[table])),
    ]
