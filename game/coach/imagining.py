"""Drawing random deals that agree with everything that one seat knows.

They are built from the seat's view alone, so the coach cannot give a hidden card away.
Each deal is a table, which is a record of `game.batch.tables`. A hand's fit to a bid is
the chance that the `hard` player's neural network would make that bid with that hand.
"""

import numpy as np
from numpy.random import Generator

from game.batch.cards import CARD_SLOTS, FORMS, IS_PRINTED, SUIT, Array
from game.batch.tables import HIDDEN, as_seen
from game.cards import Card, as_held
from game.computer.features import describe
from game.computer.network import chances, evaluate
from game.seating import opener, playing_order
from game.views import RoundView

# This many hands are drawn for a rival, and one is kept by how well it fits their bid.
CANDIDATE_HANDS = 4
# People do not bid as the network would, so this much is added to every fit.
MIN_FIT = 0.08


def imagine(view: RoundView, count: int, rng: Generator) -> Array:
    """Return that many tables that fit the view, each with the viewer to move.

    If the bids are not revealed yet, the other seats have not bid at these tables.
    """
    tables = as_seen(view).repeat(count)
    # This shuffles the order in which Graybeard turns up his cards.
    tables["depth"] = rng.integers(CARD_SLOTS, size=(count, CARD_SLOTS))

    # Those who lack the most suits have the fewest cards to draw from, so they go
    # first.
    voids = view.voids
    others = [seat for seat in view.hand_indexes if seat != view.seat]
    for seat in sorted(others, key=lambda seat: -len(voids[seat])):
        hands = _draw_hands(view, tables, seat, rng)
        _give_hands(tables, seat, hands)
    return tables


def _give_hands(tables: Array, seat: int, hands: Array) -> None:
    """Make the seat the holder of the cards in `hands[i]` at each table `i`."""
    # A card has a slot for each of its forms, such as the Tigress played as a Pirate.
    slots = FORMS[hands]  # The axes are table, card and form.
    table_indexes = np.arange(len(tables))[:, None, None]
    tables["holder"][table_indexes, slots] = seat


def _draw_hands(view: RoundView, tables: Array, seat: int, rng: Generator) -> Array:
    """Return a hand for the seat at each table, from the cards that nobody has yet."""
    count = len(tables)
    # Hand sizes and lacking suits are the same at every table, so row 0 serves for all.
    hand_size = tables["cards_held"][0, seat]
    is_graybeard = seat >= len(view.bids)  # He is a ghost who has a hand but no bid.
    has_a_known_bid = view.revealed and not is_graybeard and hand_size > 0
    candidates = CANDIDATE_HANDS if has_a_known_bid else 1

    # Each card gets a random key below 1, and a hand is the cards with the lowest keys.
    # A penalty of 1 on the suits that the seat lacks means that it gets such a card
    # only if nothing else is left. A penalty of 2 keeps out the cards that are not
    # free.
    lacked_suit_bits = tables["voids"][0, seat]
    is_lacked = (lacked_suit_bits >> SUIT.astype("u1")) & 1
    is_free = (tables["holder"] == HIDDEN) & IS_PRINTED
    penalties = is_lacked + np.where(is_free, 0, 2)
    keys = rng.random((candidates, count, CARD_SLOTS), "f4") + penalties.astype("f4")
    hands = keys.argpartition(hand_size)[..., :hand_size]

    # Adding Gumbel noise to the logarithms picks a candidate in proportion to its fit.
    fits = _fit_to_bid(view, seat, hands) if has_a_known_bid else np.ones((1, count))
    kept = (np.log(fits) + rng.gumbel(size=fits.shape)).argmax(0)
    kept_hands: Array = hands[kept, np.arange(count)]
    return kept_hands


def _fit_to_bid(view: RoundView, seat: int, hands: Array) -> Array:
    """Return how well each hand, with the cards played since, fits the seat's bid."""
    all_hands = hands.reshape(-1, hands.shape[-1])
    tables = as_seen(_view_while_bidding(view, seat)).repeat(len(all_hands))
    _give_hands(tables, seat, all_hands)

    chances_by_bid = chances(evaluate(describe(tables)).preferences)
    # This is the bid as it was made, before any change by Harry's power.
    first_bid = view.bid_after(seat, trick_number=0)
    fits: Array = MIN_FIT + chances_by_bid[:, first_bid].reshape(hands.shape[:2])
    return fits


def _view_while_bidding(view: RoundView, seat: int) -> RoundView:
    """Return that seat's view as it bid, holding only the cards it has played since."""
    played: list[Card] = []
    for trick_number in range(1, view.trick_number + 1):
        played += [as_held(card) for card in view.cards_of(seat, trick_number)]

    seats = len(view.bids)
    leader = opener(view.number, seats)
    return view.but(
        seat=seat,
        hand=tuple(played),
        order=playing_order(view.rules, view.number, seats, leader),
        revealed=False,
        owed=(),
        trick=(),
        tricks=(),
        shots=(),
        powers=(),
    )
