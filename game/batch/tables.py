"""A round as one record of an array: its rules, its cards, and how the game stands."""

from functools import lru_cache
from typing import Any

import numpy as np

from game.batch import cards
from game.batch.cards import (
    HELD,
    INDEX,
    NO_CARD,
    NO_SUIT,
    SUITS,
    WIDTH,
    Array,
    by_card,
    indexes,
    mask,
    sort_of,
)
from game.batch.tricks import POINTS
from game.cards import LOOT, Card
from game.moves import Bid, Choose, Decision, Discard, Move
from game.round_state import wagers
from game.rules import MOST_SEATS, Rules
from game.seating import opener
from game.views import RoundView

NOBODY = MOST_SEATS
"""A spare place in each row of seats."""
SEATS = MOST_SEATS + 1
TRICK = MOST_SEATS + 2
"""Room for a Volley's second card, and a gap after it."""
HIDDEN, GONE = -1, -2
NO_BID = -1
BID, PLAY, REBID, OVER = range(4)

TABLE = np.dtype(
    [
        ("worth", "f4", len(POINTS)),
        *((name, "?") for name in ("classic", "rascal", "powers", "bonus_after_miss")),
        # `hands` counts Graybeard, and `seats` does not. `left` is in tricks, with the current one.
        *((name, "i2") for name in ("seats", "hands", "size", "opener", "left")),
        *((name, "i2") for name in ("asked", "turn", "played", "suit")),
        (
            "drawn",
            "i1",
        ),  # A printed card that Mary has drawn, which its holder must play next.
        ("order", "i1", TRICK),
        ("trick", "i1", TRICK),
        ("holder", "i1", WIDTH),  # By card: a hand, `HIDDEN` or `GONE`.
        (
            "depth",
            "u1",
            WIDTH,
        ),  # By card: its place in the shuffled deck, which is Graybeard's order.
        *(
            (name, "i2", SEATS)
            for name in ("held", "bids", "won", "bonus", "extra", "wager")
        ),
        ("cannonball", "i1", SEATS),
        ("voids", "u1", SEATS),  # A bit for each suit.
        ("spent", "f4", SEATS),  # The `STRENGTH` of the cards that it has played.
        ("allies", "i1", (len(LOOT), 2)),
        # The game so far: totals, and sums of bids and of misses over `cards_scored` cards.
        *((name, "i2", SEATS) for name in ("totals", "bid_before", "missed_before")),
        ("cards_scored", "i2"),
        ("swing_to_come", "f4"),  # The sum of `swing` over the rounds after this one.
        ("for_the_win", "?"),  # Or else for points alone.
    ],
    align=True,
)

_STRENGTHS = {cards.MERMAID: 0.6, cards.PIRATE: 0.85, cards.CON: 0.85, cards.KING: 0.95}


def _strength(card: Card) -> float:
    if sort_of(card) == cards.BLACK:
        return 0.2 + card.rank / 25
    return _STRENGTHS.get(sort_of(card), 0.45 * (card.rank / 14) ** 4)


STRENGTH = by_card(_strength, "f4")
"""Roughly the tricks that a card is worth to a bidder."""


def swing(size: Any) -> Any:
    """The variance of a good player's score in a round of that size, or of each in an array."""
    return (10 + 4.5 * size) ** 2


@lru_cache(maxsize=64)
def _undealt(rules: Rules, seats: int) -> Array:
    tables = np.zeros(1, TABLE)
    table = tables[0]
    table["worth"] = [rules.worth[point] for point in POINTS]
    for name in ("classic", "rascal", "powers", "bonus_after_miss"):
        table[name] = getattr(rules, name)
    table["seats"], table["hands"] = seats, seats + len(rules.extra_hands)
    table["holder"] = np.where(mask(rules.deck)[HELD], HIDDEN, GONE)
    table["order"] = table["allies"] = NOBODY
    table["trick"], table["drawn"], table["suit"] = NO_CARD, NO_CARD, NO_SUIT
    table["bids"][:seats] = NO_BID
    return tables


def undealt(rules: Rules, seats: int) -> Array:
    """An array of one table, before its first round."""
    return _undealt(rules, seats).copy()


def as_seen(view: RoundView, *, for_the_win: bool = False) -> Array:
    """An array of one table, at which it is this seat's turn. All that the seat cannot see is `HIDDEN`."""
    seats = len(view.bids)
    tables = undealt(view.rules, seats)
    table = tables[0]
    table["size"], table["left"] = view.size, view.size - len(view.tricks)
    table["opener"], table["turn"] = opener(view.number, seats), view.seat
    table["asked"] = (
        REBID if view.pending is Decision.REBID else PLAY if view.revealed else BID
    )
    table["played"], table["suit"] = len(view.trick), SUITS.index(view.suit)
    table["order"][: len(view.order)] = view.order
    table["trick"][: len(view.trick)] = indexes(view.trick)
    table["drawn"] = next(iter(indexes(view.drawn)), NO_CARD)
    holder = np.where(mask(view.unseen), HIDDEN, GONE)
    holder[indexes(view.hand)] = view.seat
    table["holder"] = holder[HELD]
    table["bids"][:seats] = [NO_BID if bid is None else bid for bid in view.bids]
    table["cannonball"][: len(view.shots)] = [bool(shot) for shot in view.shots]
    for seat, wager in wagers(view.powers).items():
        table["wager"][seat] = wager
    table["voids"][: len(view.hands)] = [
        sum(1 << SUITS.index(suit) for suit in each) for each in view.voids
    ]
    _note_the_tricks(table, view)
    _note_the_results(table, view)
    table["for_the_win"] = for_the_win
    return tables


def as_choice(view: RoundView, move: Move) -> int:
    """A card's index or a bid, which Harry's change is too."""
    if isinstance(move, Choose):
        return (view.my_bid or 0) + move.number
    assert not isinstance(move, Discard)
    return move.tricks if isinstance(move, Bid) else INDEX[move.card]


def _note_the_tricks(table: Array, view: RoundView) -> None:
    held, spent = (
        [view.size * (seat in view.hands) for seat in range(SEATS)],
        [0.0] * SEATS,
    )
    for seats, played in (
        *((trick.seats, trick.cards) for trick in view.tricks),
        (view.order, view.trick),
    ):
        for seat, card in zip(seats, played, strict=False):
            held[seat] -= 1
            spent[seat] += STRENGTH[INDEX[card]]
    table["held"], table["spent"] = held, spent
    for trick in view.tricks:
        for position, bonus in trick.outcome.extras:
            table["extra"][trick.seats[position]] += bonus.points
        if (winner := trick.winner) is None:
            continue
        table["won"][winner] += 1
        table["bonus"][winner] += trick.outcome.bonus
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            if card in LOOT and seat != winner:
                table["allies"][LOOT.index(card)] = seat, winner


def _note_the_results(table: Array, view: RoundView) -> None:
    seats, sizes = len(view.bids), [result.size for result in view.results]
    for seat, scores in enumerate(
        zip(*(result.scores for result in view.results), strict=True)
    ):
        table["totals"][seat] = sum([score.points for score in scores])
        table["bid_before"][seat] = sum([score.bid for score in scores])
        table["missed_before"][seat] = sum(
            [abs(score.bid - score.won) for score in scores]
        )
    table["cards_scored"] = sum(sizes)
    numbers = range(1, len(view.rules.hand_sizes) + 1)
    in_all = sum(swing(view.rules.hand_size(number, seats)) for number in numbers)
    table["swing_to_come"] = max(0, in_all - sum(map(swing, (*sizes, view.size))))
