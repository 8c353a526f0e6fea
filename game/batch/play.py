"""Dealing and moving at many tables at once. The tables are changed in place.

A table is one round, as a record of an array. `tables.py` explains its fields.

`rows` always holds the indexes of the tables that a function is to work on, and the
function's other arrays have an item for each of those tables. An array named `tricks`
has a column for each table, and a row for each position in the trick.

A card such as the Tigress has an index for the printed card, and another for each way
to play it. Together, those are its forms.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch.cards import (
    CARD_SLOTS,
    FORMS,
    INDEX,
    IS_PRINTED,
    NO_CARD,
    NO_SUIT,
    OFFERED,
    PRINTED_CARD_OF,
    SUIT,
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
    SEAT_SLOTS,
    STRENGTH,
    TRICK_SLOTS,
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
from game.options.graybeard import GRAYBEARD
from game.options.powers import HARRY
from game.points import Point


class Hands(NamedTuple):
    """The hands of the seats whose turn it is, one table after another.

    Each array has an item for each way to play each of their cards.
    """

    table: Array
    card: Array
    legal: Array


def hands_to_move(tables: Array) -> Hands:
    """Return the cards of the seat to move at each table, and which are legal."""
    suit = tables["suit"]
    is_held = tables["holder"] == tables["turn"].astype("i1")[:, None]
    # `OFFERED` masks the forms in which cards can be played, given the suit to follow.
    is_offered = is_held & OFFERED.take(suit, axis=0)
    table, card = np.divmod(np.flatnonzero(is_offered), CARD_SLOTS)

    follows_suit = SUIT[card] == suit[table]
    can_follow = np.bincount(table[follows_suit], minlength=len(tables)) > 0
    must_follow = can_follow & (suit != NO_SUIT)
    is_special = SUIT[card] == NO_SUIT
    legal = follows_suit | is_special | ~must_follow[table]

    # If Mary's power has drawn a card from a hand, that hand can play nothing else.
    is_drawn = PRINTED_CARD_OF[card] == tables["drawn"][table]
    if is_drawn.any():
        legal = np.where(np.isin(table, table[is_drawn]), is_drawn, legal)

    is_asked_for_a_card = tables["asked"] == PLAY
    return Hands(table, card, legal & is_asked_for_a_card[table])


def forced_cards(tables: Array) -> Array:
    """Return each table's only legal card, or `NO_CARD` where there is a choice."""
    table, card, legal = hands_to_move(tables)
    some_legal_card = np.full(len(tables), NO_CARD)
    some_legal_card[table[legal]] = card[legal]
    legal_counts = np.bincount(table[legal], minlength=len(tables))
    return np.where(legal_counts == 1, some_legal_card, NO_CARD)


def if_played(tables: Array, rows: Array, cards: Array) -> Outcomes:
    """Return how each table's trick would stand with that card added to it."""
    next_position = tables["cards_in_trick"][rows]
    longest_trick = next_position.max(initial=0) + 1
    tricks = tables["trick"][:, :longest_trick].T.take(rows, 1)
    tricks[next_position, np.arange(len(rows))] = cards
    return judge(tricks, tables["classic"][rows], tables["worth"].T.take(rows, 1))


def deal(tables: Array, rng: Generator) -> None:
    """Deal a round at tables from `undealt_table`, with `size` and `opener` set."""
    in_deck = (tables["holder"] == HIDDEN) & IS_PRINTED
    # Sorting by a random number shuffles the deck, and the 1 puts all other cards last.
    # The second `argsort` turns that order into each card's depth in it. Indexing by
    # `PRINTED_CARD_OF` gives every form of a card the depth of the printed card.
    shuffle_keys = np.where(in_deck, rng.random(in_deck.shape, "f4"), 1)
    depth = shuffle_keys.argsort(1).argsort(1)[:, PRINTED_CARD_OF]

    size = tables["size"][:, None]
    hand_count = tables["hand_count"][:, None]
    hand = depth // size
    is_dealt = in_deck[:, PRINTED_CARD_OF] & (hand < hand_count)
    tables["holder"] = np.where(is_dealt, hand, tables["holder"])
    tables["depth"] = depth
    tables["tricks_left"] = tables["size"]
    tables["cards_held"] = np.where(np.arange(SEAT_SLOTS) < hand_count, size, 0)
    _give_the_lead(tables, np.arange(len(tables)), tables["opener"])


def move(tables: Array, rows: Array, choices: Array) -> None:
    """Make a move at each table. A choice is a card or a bid, as the table asks."""
    is_a_card = tables["asked"][rows] == PLAY
    if not is_a_card.all():
        _place_bids(tables, rows[~is_a_card], choices[~is_a_card])
    if is_a_card.any():
        _play_cards(tables, rows[is_a_card], choices[is_a_card])
    _play_for_graybeard(tables, rows)


def resume(tables: Array, rows: Array) -> None:
    """Give the turn to the leader, after a decision that `move` cannot make.

    A wager is such a decision. The caller writes it into the tables first.
    """
    tables["turn"][rows] = tables["order"][rows, 0]
    _play_for_graybeard(tables, rows)


def _play_for_graybeard(tables: Array, rows: Array) -> None:
    """Turn up Graybeard's top card wherever it is his turn, and again if he leads."""
    while True:
        # His hand comes after the players' hands, so its index is the number of seats.
        is_his_turn = tables["turn"][rows] == tables["player_count"][rows]
        rows = rows[is_his_turn & (tables["asked"][rows] == PLAY)]
        if len(rows) == 0:
            return
        is_his_card = (tables["holder"][rows] == GRAYBEARD) & IS_PRINTED
        top_card = np.where(is_his_card, tables["depth"][rows], CARD_SLOTS).argmin(1)
        top_card[top_card == INDEX[TIGRESS]] = INDEX[TIGRESS_AS_ESCAPE]
        _play_cards(tables, rows, top_card)


def _place_bids(tables: Array, rows: Array, bids: Array) -> None:
    """Place the bids, and ask the next bidder, or the leader if all have bid."""
    tables["bids"][rows, tables["turn"][rows]] = bids

    has_no_bid = tables["bids"][rows] == NO_BID
    is_still_bidding = has_no_bid.any(1)
    next_bidder = has_no_bid.argmax(1)
    leader = tables["order"][rows, 0]
    tables["asked"][rows] = np.where(is_still_bidding, BID, PLAY)
    tables["turn"][rows] = np.where(is_still_bidding, next_bidder, leader)


def _play_cards(tables: Array, rows: Array, cards: Array) -> None:
    seat = tables["turn"][rows]
    position = tables["cards_in_trick"][rows]
    _note_voids(tables, rows, seat, cards)

    tables["holder"][rows[:, None], FORMS[cards]] = GONE
    tables["cards_held"][rows, seat] -= 1
    # `spent` estimates how many tricks the seat's played cards were worth.
    tables["spent"][rows, seat] += STRENGTH[cards]
    tables["trick"][rows, position] = cards
    tables["cards_in_trick"][rows] = position + 1

    # The player of the Last Volley joins the end of the order once more.
    plays_again = (cards == INDEX[VOLLEY]) & (tables["cards_held"][rows, seat] > 0)
    if plays_again.any():
        volley_rows = rows[plays_again]
        end_of_order = (tables["order"][volley_rows] == NOBODY).argmax(1)
        tables["order"][volley_rows, end_of_order] = seat[plays_again]

    next_seat = tables["order"][rows, position + 1]
    tables["turn"][rows] = next_seat
    # `suit_to_follow` needs a `NO_CARD` after the last card of even the longest trick.
    tricks_and_a_gap = tables["trick"][rows, : position.max() + 2].T
    tables["suit"][rows] = suit_to_follow(tricks_and_a_gap, tables["classic"][rows])

    complete_rows = rows[next_seat == NOBODY]
    if len(complete_rows):
        _finish_tricks(tables, complete_rows)


def _note_voids(tables: Array, rows: Array, seat: Array, cards: Array) -> None:
    """Remember that a seat lacks the suit to follow, if its card shows that."""
    suit = tables["suit"][rows]
    is_off_suit = (suit != NO_SUIT) & (SUIT[cards] != NO_SUIT) & (SUIT[cards] != suit)
    is_graybeard = seat >= tables["player_count"][rows]
    was_drawn_by_mary = PRINTED_CARD_OF[cards] == tables["drawn"][rows]
    lacks_the_suit = is_off_suit & ~is_graybeard & ~was_drawn_by_mary
    tables["voids"][rows, seat] |= (lacks_the_suit << suit).astype("u1")


def _finish_tricks(tables: Array, rows: Array) -> None:
    """Judge the complete tricks, pay for them, and start the next ones."""
    every_trick = np.arange(len(rows))
    order = tables["order"][rows].T
    tricks = tables["trick"][rows, : tables["cards_in_trick"][rows].max()].T
    outcome = judge(tricks, tables["classic"][rows], tables["worth"][rows].T)

    # The next leader is the winner, if there is one. A destroyed trick pays nothing.
    is_taken = outcome.winner != DESTROYED
    leader = order[outcome.leads, every_trick]
    tables["won"][rows, leader] += is_taken
    tables["bonus"][rows, leader] += outcome.bonus.astype("i2")
    tables["extra"][rows, leader] += outcome.extra.astype("i2")
    _pay_the_locker(tables, rows, tricks)
    _note_alliances(tables, rows, tricks, leader, is_taken)
    _start_next_tricks(tables, rows, leader)

    # Harry's power, a new bid, is won by Harry himself, or by Con if he beats Harry.
    winning_card = tricks[outcome.leads, every_trick]
    harry_is_left_in = (outcome.left_in == INDEX[HARRY]).any(0)
    harry_wins = winning_card == INDEX[HARRY]
    con_beats_harry = (winning_card == INDEX[CON]) & harry_is_left_in
    is_graybeard = leader >= tables["player_count"][rows]
    can_use_powers = tables["powers"][rows] & ~is_graybeard
    may_rebid = (harry_wins | con_beats_harry) & is_taken & can_use_powers
    if may_rebid.any():
        _offer_a_new_bid(tables, rows[may_rebid], leader[may_rebid])


def _pay_the_locker(tables: Array, rows: Array, tricks: Array) -> None:
    """Pay the Locker's player for each sea monster in the same trick."""
    position, column = np.nonzero(tricks == INDEX[LOCKER])
    locker_rows = rows[column]
    seat = tables["order"][locker_rows, position]
    points_per_monster = tables["worth"][locker_rows, POINTS[Point.MONSTER]]
    points = monsters_in(tricks[:, column]) * points_per_monster
    tables["extra"][locker_rows, seat] += points.astype("i2")


def _note_alliances(
    tables: Array, rows: Array, tricks: Array, winner: Array, is_taken: Array
) -> None:
    """Ally the player of each Loot card with the other seat that took it."""
    seats = tables["order"][rows, : len(tricks)].T  # Who played each card of `tricks`.
    for loot_number, loot in enumerate(indexes(LOOT)):
        makes_an_alliance = (tricks == loot) & is_taken & (seats != winner)
        position, column = np.nonzero(makes_an_alliance)
        pairs = np.transpose([seats[position, column], winner[column]])
        tables["allies"][rows[column], loot_number] = pairs


def _start_next_tricks(tables: Array, rows: Array, leader: Array) -> None:
    tables["tricks_left"][rows] -= 1
    tables["trick"][rows] = NO_CARD
    tables["cards_in_trick"][rows] = 0
    tables["suit"][rows] = NO_SUIT
    _give_the_lead(tables, rows, leader)
    tables["asked"][rows] = np.where(tables["tricks_left"][rows] > 0, PLAY, OVER)
    tables["turn"][rows] = tables["order"][rows, 0]


def _offer_a_new_bid(tables: Array, rows: Array, seat: Array) -> None:
    """Ask those seats, which have won Harry's power, for their new bids.

    A seat with no card left is not asked. Its bid is moved one step towards the tricks
    that it has won, which is all that it could want.
    """
    has_cards = tables["cards_held"][rows, seat] > 0
    best_change = np.sign(tables["won"][rows, seat] - tables["bids"][rows, seat])
    tables["bids"][rows, seat] += np.where(has_cards, 0, best_change)
    tables["asked"][rows[has_cards]] = REBID


def _give_the_lead(tables: Array, rows: Array, leader: Array) -> None:
    """Set the order of play for a trick that those seats lead."""
    hand_count = tables["hand_count"][rows, None]
    steps = np.arange(TRICK_SLOTS)
    clockwise = (leader[:, None] + steps) % hand_count
    order = np.where(steps < hand_count, clockwise, NOBODY)

    has_graybeard = tables["hand_count"][rows] > tables["player_count"][rows]
    if has_graybeard.any():
        opener = tables["opener"][rows[has_graybeard]]
        order[has_graybeard, :3] = _order_with_graybeard(leader[has_graybeard], opener)

    # Whoever has played the Last Volley has no card for the last trick. That seat is
    # taken out of the order, and those after it move up.
    is_last_trick = tables["tricks_left"][rows] == 1
    if is_last_trick.any():
        last_order = order[is_last_trick]
        sits_out = tables["cards_held"][rows[is_last_trick, None], last_order] == 0
        last_order[sits_out] = NOBODY
        players_first = sits_out.argsort(1, kind="stable")
        order[is_last_trick] = np.take_along_axis(last_order, players_first, 1)

    tables["order"][rows] = order


def _order_with_graybeard(leader: Array, opener: Array) -> Array:
    """Return the three hands in order. Graybeard plays second, unless he leads."""
    he_leads = leader == GRAYBEARD
    first_player = np.where(he_leads, opener, leader)
    second_hand = np.where(he_leads, first_player, GRAYBEARD)
    other_player = 1 - first_player
    return np.transpose([leader, second_hand, other_player])
