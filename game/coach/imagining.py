"""Deals that a seat could be in, for all that it knows. They are built from its view alone."""

import numpy as np
from numpy.random import Generator

from game.batch.cards import FORMS, IS_PRINTED, SUIT, WIDTH, Array
from game.batch.tables import HIDDEN, as_seen
from game.cards import as_held
from game.computer.features import describe
from game.computer.network import chances, evaluate
from game.seating import opener, playing_order
from game.views import RoundView

# For each rival this many hands are drawn, and one is kept by how well it explains their bid.
CANDIDATES = 4
# People do not bid as the network would, so no bid rules a hand out.
ANY_BID = 0.08


def imagine(view: RoundView, count: int, rng: Generator) -> Array:
    """That many tables, at which it is the seat's turn. Before the reveal, the others have not bid yet."""
    tables, each = as_seen(view).repeat(count), np.arange(count)
    tables["depth"] = rng.integers(WIDTH, size=(count, WIDTH))
    held, voids = tables["held"][0], tables["voids"][0]
    # Those who lack the most suits have the fewest cards to draw from, so they draw first.
    for seat in sorted(
        set(view.hands) - {view.seat}, key=lambda seat: -int(voids[seat]).bit_count()
    ):
        has_bid = view.revealed and seat < len(view.bids) and held[seat]
        free = (tables["holder"] == HIDDEN) & IS_PRINTED
        # Suits that it lacks come last, so it gets one only if nothing else is left.
        last = (voids[seat] >> SUIT.astype("u1") & 1) + 2 * ~free
        lots = rng.random(
            (CANDIDATES if has_bid else 1, count, WIDTH), "f4"
        ) + last.astype("f4")
        hands = lots.argpartition(held[seat])[..., : held[seat]]
        fits = _fits(view, seat, hands) if has_bid else np.ones((1, count))
        kept = (np.log(fits) + rng.gumbel(size=fits.shape)).argmax(0)
        tables["holder"][each[:, None, None], FORMS[hands[kept, each]]] = seat
    return tables


def _fits(view: RoundView, seat: int, hands: Array) -> Array:
    """How likely the seat's bid was with each of those, and the cards that it has played."""
    seats = len(view.bids)
    played = tuple(
        as_held(card)
        for trick in range(view.trick_number)
        for card in view.cards_of(seat, trick + 1)
    )
    order = playing_order(view.rules, view.number, seats, opener(view.number, seats))
    bidding = view.but(
        seat=seat,
        hand=played,
        order=order,
        revealed=False,
        owed=(),
        trick=(),
        tricks=(),
        shots=(),
        powers=(),
    )
    rows = hands.reshape(-1, hands.shape[-1])
    tables = as_seen(bidding).repeat(len(rows))
    tables["holder"][np.arange(len(rows))[:, None, None], FORMS[rows]] = seat
    likely = chances(evaluate(describe(tables)).preferences)[:, view.bid_after(seat, 0)]
    fits: Array = ANY_BID + likely.reshape(hands.shape[:2])
    return fits
