"""Many tables in one array, played a round at a time. They have no pirate powers and no Graybeard."""

import numpy as np
from numba import njit

from game.computer.features import CHOICES
from game.computer.position import (
    KRAKEN,
    LOOT,
    NO_SUIT,
    NOBODY,
    NUMBERS,
    RANKS,
    SORTS,
    TIGRESS,
    WHALE,
    Position,
)
from training.rules import SORTS_BY_CARD, judge, score, suit_to_follow

SEATS = 8
CARDS = len(SORTS_BY_CARD)
UNDEALT, GONE = -1, -2
LOOT_POINTS = 20

TABLE = np.dtype(
    [
        *((name, "?") for name in ("classic", "kraken", "whale", "loot", "rascal", "forgetful", "duel")),
        *((name, "i8") for name in ("seats", "number", "cards", "left", "bids_in", "leader", "played")),
        *((name, "i8", SEATS) for name in ("player", "bids", "won", "bonus", "voids", "trick", "points")),
        ("cannonball", "i8", SEATS),
        ("missed", "i8", SEATS),
        ("cards_scored", "i8"),
        ("allies", "i8", (2, 2)),
        ("alliances", "i8"),
        ("holder", "i8", CARDS),
    ],
    align=True,
)
Table = np.void
_COUNTS = range(CHOICES)
# By scoring (standard, Rascal, cannonball), hand size, bid and tricks taken.
_POINTS = np.array(
    [
        [
            [[score(size, bid, won, 0, way > 0, way > 1) for won in _COUNTS] for bid in _COUNTS]
            for size in _COUNTS
        ]
        for way in range(3)
    ],
    float,
)


@njit(cache=True)
def in_deck(table: Table, card: int) -> bool:
    sort = SORTS_BY_CARD[card]
    if card < NUMBERS:
        return not (table.classic and card % RANKS == RANKS - 1)
    if sort in (KRAKEN, WHALE):
        return table.kraken if sort == KRAKEN else table.whale
    return table.loot if sort == LOOT else not TIGRESS < card <= TIGRESS + 2


@njit(cache=True)
def deal(table: Table) -> None:
    deck = np.random.permutation(np.array([card for card in range(CARDS) if in_deck(table, card)]))
    table.cards = table.left = min(table.number, len(deck) // table.seats)
    table.holder[:] = GONE
    for at, card in enumerate(deck):
        table.holder[card] = at // table.cards if at < table.cards * table.seats else UNDEALT
    table.leader = (table.number - 1) % table.seats
    table.bids_in = table.played = table.alliances = 0
    table.bids[:] = table.won[:] = table.bonus[:] = table.voids[:] = 0


@njit(cache=True)
def whose_turn(table: Table) -> int:
    return table.bids_in if table.bids_in < table.seats else (table.leader + table.played) % table.seats


@njit(cache=True)
def position(table: Table) -> Position:
    me, seats, bidding = whose_turn(table), table.seats, table.bids_in < table.seats
    unseen = np.zeros(NUMBERS, np.int64)
    unseen_sorts, trick_sorts = np.zeros((2, SORTS), np.int64)
    held, legal, takes, pays = np.zeros((4, CHOICES), np.int64)
    bids, won, voids = np.zeros((3, seats), np.int64)
    suit, count, can_follow = suit_to_follow(table.trick[: table.played], table.classic), 0, False
    for card in range(CARDS):
        if table.holder[TIGRESS if TIGRESS < card <= TIGRESS + 2 else card] == me:
            held[count] = card
            count += card != TIGRESS
            can_follow |= card < NUMBERS and card // RANKS == suit
        elif table.holder[card] != GONE:
            unseen_sorts[SORTS_BY_CARD[card]] += 1
            if card < NUMBERS:
                unseen[card] = 1
    for index in range(0 if bidding else count):
        card = held[index]
        if not can_follow or card >= NUMBERS or card // RANKS == suit:
            table.trick[table.played] = card
            winner, _, pays[index] = judge(table.trick[: table.played + 1], table.classic)
            legal[index], takes[index] = 1, winner == table.played
    for card in table.trick[: table.played]:
        trick_sorts[SORTS_BY_CARD[card]] += 1
    misses = np.zeros(seats)
    for step in range(seats):
        seat = (me + step) % seats
        bids[step], won[step], voids[step] = (
            table.bids[seat] * (not bidding),
            table.won[seat],
            table.voids[seat],
        )
        misses[step] = table.missed[seat] / (table.cards_scored + 3)
    winner = judge(table.trick[: table.played], table.classic)[0] if table.played else NOBODY
    cannonball = table.cannonball[me] == 1 and not bidding
    return Position(
        table.cards,
        table.left,
        bidding,
        table.classic,
        table.rascal,
        cannonball,
        (me - table.leader) % seats,
        suit,
        NOBODY if winner == NOBODY else (table.leader + winner - me) % seats,
        0 if winner == NOBODY else table.trick[winner],
        table.bonus[me],
        table.alliances > 0 and (table.allies[: table.alliances] == me).any(),
        unseen,
        unseen_sorts,
        trick_sorts,
        held[:count],
        np.arange(count) - (held[:count] == TIGRESS + 2),
        legal[:count],
        takes[:count],
        pays[:count],
        bids,
        won,
        voids,
        misses,
        table.cards_scored,
        _POINTS[int(table.rascal) + int(cannonball), table.cards],
    )


@njit(cache=True)
def move(table: Table, choice: int) -> None:
    """`choice` is a bid, or a card."""
    me = whose_turn(table)
    if table.bids_in < table.seats:
        table.bids[me] = choice
        table.bids_in += 1
        return
    suit = suit_to_follow(table.trick[: table.played], table.classic)
    if suit != NO_SUIT and choice < NUMBERS and choice // RANKS != suit:
        table.voids[me] |= 1 << suit
    table.holder[TIGRESS if TIGRESS < choice <= TIGRESS + 2 else choice] = GONE
    table.trick[table.played] = choice
    table.played += 1
    if table.played == table.seats:
        _take_trick(table)
    if table.left == 0:
        _score_round(table)


@njit(cache=True)
def _take_trick(table: Table) -> None:
    winner, leads, bonus = judge(table.trick[: table.seats], table.classic)
    if winner != NOBODY:
        taker = (table.leader + winner) % table.seats
        table.won[taker] += 1
        table.bonus[taker] += bonus
        for at in range(table.seats):
            if SORTS_BY_CARD[table.trick[at]] == LOOT and at != winner:
                table.allies[table.alliances] = taker, (table.leader + at) % table.seats
                table.alliances += 1
    table.leader, table.played = (table.leader + leads) % table.seats, 0
    table.left -= 1


@njit(cache=True)
def _score_round(table: Table) -> None:
    for seat in range(table.seats):
        bid, won = table.bids[seat], table.won[seat]
        table.points[seat] = score(
            table.cards, bid, won, table.bonus[seat], table.rascal, table.cannonball[seat]
        )
        table.missed[seat] += abs(bid - won) * (not table.forgetful)
    table.cards_scored += table.cards * (not table.forgetful)
    for one, other in table.allies[: table.alliances]:
        if table.bids[one] == table.won[one] and table.bids[other] == table.won[other]:
            table.points[one] += LOOT_POINTS
            table.points[other] += LOOT_POINTS
