"""A round as one record of an array: its rules, its cards, and how the game stands.

Such a record is called a table. `tables["won"][3, 1]` is the number of tricks that
seat 1 has taken at table 3.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from game.batch import cards
from game.batch.cards import (
    CARD_SLOTS,
    INDEX,
    NO_CARD,
    NO_SUIT,
    PRINTED_CARD_OF,
    SUITS,
    Array,
    by_card,
    category_of,
    indexes,
    mask,
)
from game.batch.tricks import POINTS
from game.cards import LOOT, Card
from game.moves import Bid, Choose, Decision, Discard, Move
from game.round_state import wagers
from game.rules import MOST_SEATS, Rules
from game.seating import opener
from game.views import RoundView

NOBODY = MOST_SEATS
"""The seat that stands for no seat. Every array by seat has a spare place for it."""
SEAT_SLOTS = MOST_SEATS + 1
"""The length of an array by seat."""
TRICK_SLOTS = MOST_SEATS + 2
"""The length of a trick's array.

It has room for the Last Volley's second card, and for an empty place after that.
"""

# A card's holder is a seat, or one of these.
HIDDEN = -1
"""The card is undealt, or is in a hand that is not known."""
GONE = -2
"""The card has been played, or is known to be in nobody's hand."""

NO_BID = -1

# A table asks for a bid, a card or Harry's new bid, or its round is over.
BID, PLAY, REBID, OVER = range(4)

RULE_SWITCHES = ("classic", "rascal", "powers", "bonus_after_miss")
"""The attributes of `Rules` that a table has too."""

TABLE = np.dtype(
    [
        # The rules.
        ("worth", "f4", len(POINTS)),  # The value of each `Point`.
        ("classic", "?"),
        ("rascal", "?"),
        ("powers", "?"),
        ("bonus_after_miss", "?"),
        # The round.
        ("player_count", "i2"),  # This leaves Graybeard out.
        ("hand_count", "i2"),  # This counts Graybeard's hand too.
        ("size", "i2"),  # The number of cards dealt to each hand.
        ("opener", "i2"),  # The seat that leads the first trick.
        ("tricks_left", "i2"),  # This counts the current trick too.
        # The current trick.
        ("asked", "i2"),  # One of BID, PLAY, REBID and OVER.
        ("turn", "i2"),  # The seat that is asked.
        ("cards_in_trick", "i2"),
        ("suit", "i2"),  # The suit to follow.
        ("drawn", "i1"),  # The card that Mary drew, which its holder must play next.
        ("order", "i1", TRICK_SLOTS),  # The seats in order of play, and then NOBODY.
        ("trick", "i1", TRICK_SLOTS),  # The cards in order of play, and then NO_CARD.
        # These are by card.
        ("holder", "i1", CARD_SLOTS),  # The seat that holds it, or HIDDEN or GONE.
        ("depth", "u1", CARD_SLOTS),  # Graybeard plays his card of least depth first.
        # These are by seat.
        ("cards_held", "i2", SEAT_SLOTS),
        ("bids", "i2", SEAT_SLOTS),
        ("won", "i2", SEAT_SLOTS),
        ("bonus", "i2", SEAT_SLOTS),
        ("extra", "i2", SEAT_SLOTS),  # The points for the Expansion Pack's cards.
        ("wager", "i2", SEAT_SLOTS),
        ("cannonball", "i1", SEAT_SLOTS),
        ("voids", "u1", SEAT_SLOTS),  # A bit for each suit the seat is known to lack.
        ("spent", "f4", SEAT_SLOTS),  # The total STRENGTH of the seat's played cards.
        # For each Loot card, the two seats that it has allied, or NOBODY.
        ("allies", "i1", (len(LOOT), 2)),
        # The rounds that are over.
        ("totals", "i2", SEAT_SLOTS),
        ("bid_before", "i2", SEAT_SLOTS),  # The sum of the seat's bids.
        ("missed_before", "i2", SEAT_SLOTS),  # The total tricks its bids were off by.
        ("cards_scored", "i2"),  # The sum of the hand sizes.
        # What is still at stake.
        ("swing_to_come", "f4"),  # The sum of `score_variance` over the later rounds.
        ("for_the_win", "?"),  # Whether to play to win the game, or for points alone.
    ],
    align=True,
)

_STRENGTH_OF_CHARACTERS = {
    cards.MERMAID: 0.6,
    cards.PIRATE: 0.85,
    cards.CON: 0.85,
    cards.KING: 0.95,
}


def _strength(card: Card) -> float:
    category = category_of(card)
    if category in _STRENGTH_OF_CHARACTERS:
        return _STRENGTH_OF_CHARACTERS[category]
    if category == cards.BLACK:
        return 0.2 + card.rank / 25
    # Only the highest plain numbers count for much. Any other special card has rank 0.
    return 0.45 * (card.rank / 14) ** 4


STRENGTH = by_card(_strength, "f4")
"""For each card, roughly how many tricks a bidder can expect from it."""


def score_variance(size: Any) -> Any:
    """Return the variance of a good player's score in a round with that hand size.

    The size may be a number or an array.
    """
    return (10 + 4.5 * size) ** 2


def undealt_table(rules: Rules, seats: int) -> Array:
    """Return an array of one table, as it is before its first round is dealt."""
    return _cached_undealt(rules, seats).copy()


@lru_cache(maxsize=64)
def _cached_undealt(rules: Rules, seats: int) -> Array:
    tables = np.zeros(1, TABLE)
    table = tables[0]
    table["worth"] = [rules.worth[point] for point in POINTS]
    for name in RULE_SWITCHES:
        table[name] = getattr(rules, name)
    table["player_count"] = seats
    table["hand_count"] = seats + len(rules.extra_hands)

    # A way to play a card, such as the Tigress as a Pirate, has an index of its own.
    # Indexing by `PRINTED_CARD_OF` gives it the same holder as the card itself.
    table["holder"] = np.where(mask(rules.deck)[PRINTED_CARD_OF], HIDDEN, GONE)
    table["order"] = NOBODY
    table["allies"] = NOBODY
    table["trick"] = NO_CARD
    table["drawn"] = NO_CARD
    table["suit"] = NO_SUIT
    table["bids"][:seats] = NO_BID
    return tables


def as_seen(view: RoundView, *, for_the_win: bool = False) -> Array:
    """Return an array of one table that shows the view, and asks the viewer to move.

    Every card that somebody else may hold is `HIDDEN`.
    """
    seats = len(view.bids)
    tables = undealt_table(view.rules, seats)
    table = tables[0]
    table["size"] = view.size
    table["tricks_left"] = view.size - len(view.tricks)
    table["opener"] = opener(view.number, seats)
    table["for_the_win"] = for_the_win

    _copy_current_trick(table, view)
    _copy_cards(table, view)
    _copy_bids(table, view)
    _copy_finished_tricks(table, view)
    _copy_earlier_rounds(table, view)
    return tables


def as_choice(view: RoundView, move: Move) -> int:
    """Return the move as a table takes it: a card's index, or a bid.

    A `Choose` has to be Harry's change of bid, and becomes the bid that results.
    """
    assert not isinstance(move, Discard)
    if isinstance(move, Bid):
        return move.tricks
    if isinstance(move, Choose):
        return (view.my_bid or 0) + move.number
    return INDEX[move.card]


def _copy_current_trick(table: Array, view: RoundView) -> None:
    table["turn"] = view.seat
    if view.pending is Decision.REBID:
        table["asked"] = REBID
    elif view.revealed:
        table["asked"] = PLAY
    else:
        table["asked"] = BID

    table["cards_in_trick"] = len(view.trick)
    table["suit"] = SUITS.index(view.suit)
    table["order"][: len(view.order)] = view.order
    table["trick"][: len(view.trick)] = indexes(view.trick)
    if view.drawn:
        table["drawn"] = INDEX[view.drawn[0]]


def _copy_cards(table: Array, view: RoundView) -> None:
    """Copy all that the viewer knows of who holds what."""
    holder = np.where(mask(view.unseen), HIDDEN, GONE)
    holder[indexes(view.hand)] = view.seat
    # Each way to play a card has the same holder as the printed card.
    table["holder"] = holder[PRINTED_CARD_OF]

    for seat, suits in enumerate(view.voids):
        table["voids"][seat] = sum(1 << SUITS.index(suit) for suit in suits)

    plays: list[tuple[int, Card]] = []
    for trick in view.tricks:
        plays += zip(trick.seats, trick.cards, strict=True)
    plays += view.on_table

    held = [view.size if seat in view.hand_indexes else 0 for seat in range(SEAT_SLOTS)]
    spent = [0.0] * SEAT_SLOTS
    for seat, card in plays:
        held[seat] -= 1
        spent[seat] += STRENGTH[INDEX[card]]
    table["cards_held"] = held
    table["spent"] = spent


def _copy_bids(table: Array, view: RoundView) -> None:
    """Copy the bids, and the cannonballs and wagers that ride on them."""
    bids = [NO_BID if bid is None else bid for bid in view.bids]
    table["bids"][: len(bids)] = bids
    table["cannonball"][: len(view.shots)] = [bool(shot) for shot in view.shots]
    for seat, wager in wagers(view.powers).items():
        table["wager"][seat] = wager


def _copy_finished_tricks(table: Array, view: RoundView) -> None:
    for trick in view.tricks:
        for position, bonus in trick.outcome.extras:
            table["extra"][trick.seats[position]] += bonus.points

        winner = trick.winner
        if winner is None:
            continue
        table["won"][winner] += 1
        table["bonus"][winner] += trick.outcome.bonus
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            if card in LOOT and seat != winner:
                table["allies"][LOOT.index(card)] = (seat, winner)


def _copy_earlier_rounds(table: Array, view: RoundView) -> None:
    seats = len(view.bids)
    for seat in range(seats):
        scores = [result.scores[seat] for result in view.results]
        tricks_off = [abs(score.bid - score.won) for score in scores]
        table["totals"][seat] = sum([score.points for score in scores])
        table["bid_before"][seat] = sum([score.bid for score in scores])
        table["missed_before"][seat] = sum(tricks_off)

    scored_sizes = [result.size for result in view.results]
    table["cards_scored"] = sum(scored_sizes)

    round_numbers = range(1, len(view.rules.hand_sizes) + 1)
    all_sizes = [view.rules.hand_size(number, seats) for number in round_numbers]
    swing_in_all = sum(score_variance(size) for size in all_sizes)
    swing_so_far = sum(score_variance(size) for size in scored_sizes + [view.size])
    # A tiebreak round is in no schedule, and would make the difference negative.
    table["swing_to_come"] = max(0, swing_in_all - swing_so_far)
