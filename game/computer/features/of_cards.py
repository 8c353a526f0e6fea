"""The neural network's input for each card of the seat to move, which is called "me".

Every array here has an item for each way to play each held card, as `Hands` does. A
rival is "behind" me if they play after me in this trick, and has a void in a suit if
they hold none of it. Dividing a feature by a constant, as in `higher / 5`, only brings
it to about the size of the others.
"""

import numpy as np

from game.batch import cards
from game.batch.cards import (
    CATEGORY,
    CATEGORY_COUNT,
    INDEX,
    IS_NUMBER,
    NO_SUIT,
    SUIT,
    SUITS,
    Array,
    by_card,
    category_of,
    count_cards,
)
from game.batch.play import Hands, if_played
from game.batch.tricks import DESTROYED
from game.cards import WAYS, Card, Kind, as_held, ways_of
from game.computer.features.card_sets import BEATEN_BY, HIGHER, LOWER, SPECIALS_ABOVE
from game.computer.features.seat import SeatContext
from game.options.powers import HARRY


def _printed_features(card: Card) -> list[float]:
    """Return the features that a card has in every position."""
    features: list[float] = [
        category_of(card) == category for category in range(CATEGORY_COUNT)
    ]
    # The pack's second 7 costs points, and its second 8 earns them.
    sign_of_points = 0
    if card.kind is Kind.SECOND:
        sign_of_points = -1 if card.rank == 7 else 1
    return features + [
        card.rank / 7,
        card.rank == 14 and card.kind is Kind.NUMBER,
        as_held(card) in WAYS,
        card.kind is Kind.WILD,
        sign_of_points,
    ]


def _counts_for_the_hand(card: Card) -> bool:
    """Return False for the weaker ways to play a card, so that it counts only once."""
    printed_card = as_held(card)
    strongest_way = ways_of(printed_card)[0]
    return card in (printed_card, strongest_way)


_PRINTED_FEATURES = by_card(_printed_features, "f4").T.copy()
_COUNTS_FOR_THE_HAND = by_card(_counts_for_the_hand, "f4")
# The keys of `BEATEN_BY` are the characters: the King, Con, Pirates and Mermaids.
_CAN_WIN = np.isin(CATEGORY, (cards.PLAIN, cards.BLACK, *BEATEN_BY))
# In guessing whether a card wins, each rival is taken to choose from this many cards.
_CARDS_TO_CHOOSE_FROM = 1.6


def describe_cards(context: SeatContext, hands: Hands) -> tuple[list[Array], Array]:
    """Return the cards' features, and each card's rough chance of taking a trick."""
    # All three are arrays. `table` has the index of each card's table, so indexing by
    # it turns an array by table into an array by card.
    table, card, legal = hands
    is_number = IS_NUMBER[card]
    tricks_left = context.tricks_left[table]
    rivals = context.hand_count[table] - 1
    rivals_behind = context.rivals_behind[table]
    unseen_count = context.unseen_count[table]

    # These count the unseen cards that are above and below each card.
    unseen = context.unseen.take(table, 1)
    higher = _count(unseen & HIGHER.take(card, 1))
    lower = _count(unseen & LOWER.take(card, 1))
    specials = _count(unseen & SPECIALS_ABOVE.take(card, 1))

    def chance_of_none(targets: Array, draws: Array) -> Array:
        """Return the chance that `draws` random unseen cards miss every target.

        `targets` is the number of unseen cards that are being looked for.
        """
        share = np.minimum(1, targets / unseen_count)
        # This is (1 - share) ** draws. The 0.999 keeps the logarithm finite.
        chance: Array = np.exp(draws * np.log1p(np.float32(-0.999) * share))
        return chance

    # A plain number can be trumped only by a rival who lacks its suit.
    void_chance = chance_of_none(higher + lower, tricks_left) * is_number
    unseen_trumps = context.unseen_by_category[cards.BLACK][table]
    trumps = np.where(CATEGORY[card] == cards.PLAIN, unseen_trumps, 0) * void_chance
    threats = higher + specials + trumps
    win_chance = chance_of_none(threats, rivals * _CARDS_TO_CHOOSE_FROM)
    win_chance = win_chance * _CAN_WIN[card]

    features = [
        _PRINTED_FEATURES.take(card, 1),
        (card == INDEX[HARRY]) & context.tables["powers"][table],
        # How does the card stand against the unseen ones?
        higher / 5,
        lower / 5,
        specials / 5,
        is_number & (higher == 0),
        is_number & (lower == 0),
        is_number * higher / np.maximum(1, higher + lower),
        _least_in_its_suit(context, hands, higher) / 5,
        _least_in_its_suit(context, hands, lower) / 5,
    ]
    features += _describe_its_suit(context, hands)

    takes, destroys, pays = _if_played_now(context, hands)
    features += [
        # What would it do in this trick?
        legal,
        takes,
        destroys,
        pays,
        takes * chance_of_none(higher + specials, rivals_behind),
        takes * chance_of_none(higher, rivals_behind * tricks_left),
        takes * chance_of_none(specials, rivals_behind * tricks_left),
        # What is it likely to do later?
        is_number * chance_of_none(higher, rivals * tricks_left),
        is_number * chance_of_none(lower, tricks_left),
        void_chance,
        is_number * (1 - void_chance) ** rivals,
        win_chance,
    ]
    return features, win_chance * _COUNTS_FOR_THE_HAND[card]


def _describe_its_suit(context: SeatContext, hands: Hands) -> list[Array]:
    """Return the features that say what else I hold of the suit, and who lacks it."""
    table, card, _legal = hands
    suit = SUIT[card]
    is_number = IS_NUMBER[card]

    my_cards = context.my_cards.take(table, 1)
    my_higher = _count(my_cards & HIGHER.take(card, 1))
    my_lower = _count(my_cards & LOWER.take(card, 1))

    # A seat's voids have a bit for each suit.
    suit_bit = suit.astype("u1")
    neighbours_voids = context.of_neighbours(context.voids).take(table, 1)
    voids_behind = np.bitwise_or.reduce(context.voids * context.is_behind, 0)[table]
    return [
        my_higher / 2,
        my_lower / 2,
        is_number & (my_higher == 0),
        is_number & (my_lower == 0),
        is_number & (my_higher + my_lower == 0),
        (neighbours_voids >> suit_bit) & 1,
        (voids_behind >> suit_bit) & 1,
        (suit != NO_SUIT) & (suit == context.tables["suit"][table]),
    ]


def _if_played_now(context: SeatContext, hands: Hands) -> tuple[Array, Array, Array]:
    """Return whether each card would be winning, or destroy the trick, and its bonus.

    All three are 0 for a card that may not be played.
    """
    takes, destroys, pays = np.zeros((3, len(hands.card)), "f4")
    legal = hands.legal
    if legal.any():
        table = hands.table[legal]
        outcome = if_played(context.tables, table, hands.card[legal])
        takes[legal] = outcome.winner == context.my_position[table]
        destroys[legal] = outcome.winner == DESTROYED
        points = outcome.bonus + outcome.extra
        pays[legal] = np.minimum(4, points / (30 * context.scale[table]))
    return takes, destroys, pays


def _least_in_its_suit(context: SeatContext, hands: Hands, counts: Array) -> Array:
    """Return for each number card the least of `counts` among my cards of its suit."""
    group = hands.table * len(SUITS) + SUIT[hands.card]
    least_by_group = np.full(len(context.tables) * len(SUITS), np.inf, "f4")
    np.minimum.at(least_by_group, group, counts)
    return np.where(IS_NUMBER[hands.card], least_by_group[group], 0)


def _count(sets: Array) -> Array:
    return count_cards(sets).astype("f4")
