"""The features of each card in the hand."""

import numpy as np

from game.batch import cards
from game.batch.cards import (
    IS_NUMBER,
    NO_SUIT,
    SORT,
    SORTS,
    SUIT,
    SUITS,
    Array,
    by_card,
    count,
    sort_of,
)
from game.batch.play import HARRY, Hands, if_played
from game.batch.tricks import DESTROYED
from game.cards import WAYS, Kind, as_held, ways_of
from game.computer.features.card_sets import BEATEN_BY, HIGHER, LOWER, SPECIALS_ABOVE
from game.computer.features.seat import SeatContext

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
_CAN_WIN = np.isin(SORT, (cards.PLAIN, cards.BLACK, *BEATEN_BY))


def describe_cards(at: SeatContext, hands: Hands) -> tuple[list[Array], Array]:
    """The features, and a rough chance that each card takes a trick."""
    table, card, legal = hands
    unseen, mine, suit = at.unseen.take(table, 1), at.mine.take(table, 1), SUIT[card]
    above, below = HIGHER.take(card, 1), LOWER.take(card, 1)
    higher, lower, specials, mine_higher, mine_lower = (
        count(each).astype("f4")
        for each in (
            unseen & above,
            unseen & below,
            unseen & SPECIALS_ABOVE.take(card, 1),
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
        pays[legal] = np.minimum(
            4, (outcome.bonus + outcome.extra) / (30 * at.scale[table[legal]])
        )

    def none_of(copies: Array, among: Array) -> Array:
        """The chance that none of them is among that many cards."""
        chance: Array = np.exp(
            among * np.log1p(np.float32(-0.999) * np.minimum(1, copies / total))
        )
        return chance

    void = none_of(higher + lower, left) * is_number
    trumps = (SORT[card] == cards.PLAIN) * at.unseen_sorts[cards.BLACK][table] * void
    likely = none_of(higher + specials + trumps, rivals * 1.6) * _CAN_WIN[card]
    voids_behind = np.bitwise_or.reduce(at.voids * at.is_behind, 0)
    shift = suit.astype("u1")

    def least_in_its_suit(counts: Array) -> Array:
        least, own_suit = (
            np.full(len(at.each) * len(SUITS), np.inf, "f4"),
            table * len(SUITS) + suit,
        )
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
