"""The neural network's input for a whole table: rules, bids, trick and rivals.

"I" am the seat whose turn it is. A rival is "behind" me if they play after me in this
trick. A seat's need is its bid less the tricks that it has won.

Each function returns a list of arrays. An array with one axis is one feature, with an
item for each table. An array with two axes has a row for each of several features.
Most of the bare factors and bounds only keep a feature's size near 1.

`context.scale` is how large a table's point values are, where the rulebook's are 1. My
"stake" is the share of a point's worth that lies in helping me win the game. It is
divided among the rivals by their chances of winning, and each part is a "threat".
"""

import numpy as np

from game.batch import cards
from game.batch.cards import (
    BLACK_SUIT,
    CATEGORY,
    CATEGORY_COUNT,
    NO_SUIT,
    RANK,
    Array,
    by_card,
    category_of,
    count_cards,
)
from game.batch.scoring import for_the_bid
from game.batch.tables import REBID
from game.batch.tricks import POINTS
from game.cards import Card
from game.computer.features.card_sets import HIGHER, OF_SUIT, SPECIALS_ABOVE
from game.computer.features.seat import SeatContext
from game.points import MODERN, Point

_DESCRIBED_POINTS = (
    Point.TRICK,
    Point.MISS,
    Point.ZERO,
    Point.FOURTEEN,
    Point.PIRATE,
    Point.SKULL_KING,
)
_BOOK_POINTS = np.array([[MODERN[point]] for point in _DESCRIBED_POINTS], "f4")

# The count of the unseen cards of each category is divided by a count that is typical.
_TYPICAL_COUNTS = np.ones((CATEGORY_COUNT, 1), "f4")
_TYPICAL_COUNTS[cards.PLAIN] = 30
_TYPICAL_COUNTS[cards.BLACK] = 7
_TYPICAL_COUNTS[[cards.ESCAPE, cards.PIRATE]] = 3
_TYPICAL_COUNTS[[cards.LOOT, cards.MERMAID]] = 2


def _special_categories_of(card: Card) -> list[bool]:
    """Return whether the card is of each category, from Loot on."""
    categories = range(cards.LOOT, CATEGORY_COUNT)
    return [category_of(card) == category for category in categories]


_SPECIAL_CATEGORIES = by_card(_special_categories_of, "i1")


def describe_rules(context: SeatContext) -> list[Array]:
    """Return the features of the rules, and of how far the round has come."""
    tables = context.tables
    hand_count = context.hand_count
    tricks_left = context.tricks_left
    point_indexes = [POINTS[point] for point in _DESCRIBED_POINTS]
    points = tables["worth"].T[point_indexes] / context.scale
    has_graybeard = tables["hand_count"] > tables["player_count"]
    return [
        # What is asked, and by which rules?
        ~context.revealed,
        tables["asked"] == REBID,
        tables["classic"],
        tables["rascal"],
        tables["powers"],
        tables["bonus_after_miss"],
        context.my_cannonball,
        has_graybeard,
        np.minimum(3, points / _BOOK_POINTS - 1),
        # How large is the table?
        hand_count / 4 - 1,
        hand_count == 2,
        hand_count == 3,
        hand_count > 4,
        # How many cards are left, and what share of the unseen ones do the rivals hold?
        context.size / 5,
        tricks_left / 5,
        1 / tricks_left,
        tricks_left == 2,
        tricks_left == 3,
        tricks_left * (hand_count - 1) / context.unseen_count,
        # When do I play?
        context.my_position == 0,
        context.rivals_behind == 0,
        context.rivals_behind == 1,
        context.rivals_behind / 3,
        # How much has been seen of the rivals in earlier rounds?
        np.minimum(1, tables["cards_scored"] / np.float32(20)),
    ]


def describe_needs(context: SeatContext, expected_tricks: Array) -> list[Array]:
    """Return the features of what I and the rivals need, and of what is at stake."""
    tables = context.tables
    revealed = context.revealed
    tricks_left = context.tricks_left
    bid = context.mine(context.bids)
    need = context.mine(context.needs)

    exact_and_one_over = np.array([bid, bid + 1])
    points = for_the_bid(tables, bid, exact_and_one_over, context.my_cannonball)
    points_if_exact, points_if_over = points * revealed / (50 * context.scale)
    # A wager counts twice, since it is lost if it is not won.
    riding_on_my_bid = (
        context.mine(tables["bonus"].T)
        + context.mine(tables["extra"].T)
        + 2 * context.mine(tables["wager"].T)
    )
    has_an_ally = (tables["allies"] == context.me[:, None, None]).any((1, 2))

    is_a_bidding_rival = context.is_rival & context.has_bid
    wants_tricks = is_a_bidding_rival & (context.needs > 0)
    wants_none = is_a_bidding_rival & (context.needs <= 0)
    rivals_need = (context.needs * wants_tricks).sum(0)
    tricks_lacking = rivals_need + np.maximum(0, need) - tricks_left

    standings = context.standings
    stake = context.my_stake
    # `swing_to_come` is the variance of the scores of the later rounds.
    is_the_last_round = tables["swing_to_come"] < 1
    return [
        # What do I need?
        bid / 3,
        revealed & (bid == 0),
        np.maximum(-2, need) / 2,
        need < 0,
        need == -1,
        revealed & (need == 0),
        need == 1,
        need == 2,
        np.clip(need / tricks_left, 0, 2),
        need > tricks_left,
        expected_tricks / 2,
        revealed * np.clip(need - expected_tricks, -3, 3) / 2,
        # What is my bid worth?
        points_if_exact,
        points_if_over,
        np.minimum(5, riding_on_my_bid / (30 * context.scale)),
        has_an_ally,
        # What do the rivals need?
        np.minimum(3, rivals_need / tricks_left),
        revealed * np.clip(tricks_lacking, -3, 3) / 2,
        wants_tricks.sum(0) / 2,
        wants_none.sum(0) / 2,
        (wants_tricks & context.is_behind).sum(0) / 2,
        (wants_none & context.is_behind).sum(0) / 2,
        # How much does this round matter to winning the game?
        stake,
        stake * (2 * context.mine(standings.chances) - 1),
        stake * context.size * context.scale * 4 / standings.spread,
        tables["for_the_win"] & is_the_last_round,
    ]


def describe_trick(context: SeatContext) -> list[Array]:
    """Return the features of the current trick, and of the cards that are unseen."""
    tables = context.tables
    winning_card = context.winning_card
    winning_category = CATEGORY[winning_card]

    def count_unseen(sets: Array) -> Array:
        return count_cards(context.unseen & sets).astype("f4")

    unseen_higher = count_unseen(HIGHER.take(winning_card, 1))
    unseen_specials = count_unseen(SPECIALS_ABOVE.take(winning_card, 1))
    unseen_of_suit = count_unseen(OF_SUIT.take(tables["suit"], 1))
    void_chance = (1 - unseen_of_suit / context.unseen_count) ** context.tricks_left

    winner_has_bid = context.of_winner(context.has_bid)
    winners_need = context.of_winner(context.needs)
    longest_trick = tables["cards_in_trick"].max()
    cards_by_position = tables["trick"].T[: longest_trick + 1]
    specials_in_trick = _SPECIAL_CATEGORIES.take(cards_by_position, 0).sum(0, "i1").T
    return [
        # What has to be followed, and what has to be beaten?
        tables["suit"] == NO_SUIT,
        tables["suit"] == BLACK_SUIT,
        winning_category == cards.PLAIN,
        winning_category == cards.BLACK,
        (winning_category == cards.ESCAPE) | (winning_category == cards.LOOT),
        RANK[winning_card] / np.float32(7),
        (unseen_higher + unseen_specials) / 8,
        unseen_of_suit / 7,
        np.where(unseen_of_suit > 0, void_chance, 0),
        # Does the seat that is winning want the trick, and does that matter to me?
        winner_has_bid & (winners_need == 0),
        winner_has_bid & (winners_need > 0),
        winner_has_bid & (context.of_winner(context.bids) == 0),
        context.of_winner(context.threats),
        # Which cards are in the trick, and which may still come?
        specials_in_trick,
        context.unseen_by_category / _TYPICAL_COUNTS,
    ]


def describe_rivals(context: SeatContext) -> list[Array]:
    """Return the features of each of my three neighbours, and one of all the rivals.

    My neighbours are the next two seats and the seat before me.
    """
    tables = context.tables
    exists = context.of_neighbours(context.is_rival)
    has_bid = context.of_neighbours(context.has_bid)
    bid = context.of_neighbours(context.bids)
    need = context.of_neighbours(context.needs)
    # `voids` has a bit for each suit that the seat is known to lack.
    voids = context.of_neighbours(context.voids)
    lacks_suit_to_follow = (voids >> tables["suit"].astype("u1")) & 1
    lacks_black = (voids >> BLACK_SUIT) & 1
    strength_played = context.of_neighbours(tables["spent"].T)

    # The 3 keeps one miss in the first small rounds from looking like a habit.
    cards_scored = tables["cards_scored"] + np.float32(3)
    missed_before = context.of_neighbours(tables["missed_before"].T)
    all_rivals_missed = (tables["missed_before"].T * context.is_rival).sum(0)
    fair_share_of_tricks = tables["cards_scored"] / context.hand_count
    overbid = context.of_neighbours(tables["bid_before"].T) - fair_share_of_tricks

    totals = tables["totals"].T
    spread = context.standings.spread
    points_ahead = context.of_neighbours(totals) - context.mine(totals)
    return [
        # Where do they stand in this trick?
        context.of_neighbours(context.is_behind),
        exists & (context.neighbours == context.winner),
        # What do they need, and what may they still hold?
        need < 0,
        has_bid & (need == 0),
        need == 1,
        np.clip(need, 0, 4) / 2,
        np.clip(need / context.tricks_left, 0, 1.5),
        has_bid & (bid == 0),
        has_bid * np.clip(bid - strength_played, -3, 4) / 2,
        lacks_suit_to_follow,
        lacks_black,
        # How have they bid in earlier rounds?
        3 * missed_before / cards_scored,
        exists * 4 * overbid / cards_scored,
        # How dangerous are they?
        context.of_neighbours(context.threats),
        exists * context.my_stake * np.tanh(points_ahead / (2 * spread)),
        # How often do all the rivals together miss?
        3 * all_rivals_missed / (cards_scored * (context.hand_count - 1)),
    ]
