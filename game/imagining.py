"""Rounds that a seat could be in, for all that it knows. They are built from its view alone."""

from numpy.random import Generator

from game.cards import Card, as_held, sort_hand
from game.computer import learned
from game.computer.network import chances
from game.moves import Decision, Owed
from game.round import Round
from game.round_state import Hands
from game.seating import opener, playing_order
from game.views import RoundView

# Deals are drawn this many at a time, and one is kept by how well it explains the others' bids.
CANDIDATES = 4
# People do not bid as the network would, so no bid rules a hand out.
ANY_BID = 0.08


def imagine(view: RoundView, rng: Generator) -> Round:
    """For a view that owes a bid or a card. Before the reveal, the others have not bid yet."""
    deals = [_deal(view, rng) for _ in range(CANDIDATES if view.revealed else 1)]
    fits = [_fit(view, hands) for hands, _undealt in deals] if view.revealed else [1.0]
    hands, undealt = deals[rng.choice(len(deals), p=[fit / sum(fits) for fit in fits])]
    deck = view.rules.deck
    return Round(
        hands=hands,
        order=view.order,
        trick=view.trick,
        tricks=view.tricks,
        choices=view.playable,
        rules=view.rules,
        number=view.number,
        size=view.size,
        undealt=undealt,
        bids=view.bids,
        revealed=view.revealed,
        shots=view.shots,
        powers=view.powers,
        lots=tuple(deck[index] for index in rng.permutation(len(deck))) if view.rules.draws_lots else (),
    )


def _deal(view: RoundView, rng: Generator) -> tuple[Hands, tuple[Card, ...]]:
    unseen, voids = view.unseen, view.voids
    cards = [unseen[index] for index in rng.permutation(len(unseen))]
    hands = [view.hand] * len(view.hands)
    for seat in sorted(set(view.hands) - {view.seat}, key=lambda seat: -len(voids[seat])):
        count = view.size - sum(len(view.cards_of(seat, number + 1)) for number in range(view.trick_number))
        # Suits that it lacks come last, so it gets one only if nothing else is left.
        hand = sorted(cards, key=lambda card: card.suit in voids[seat])[:count]
        hands[seat] = sort_hand(hand) if seat < len(view.bids) else tuple(hand)
        cards = [card for card in cards if card not in hand]
    known = [card for card in view.rules.deck if card not in unseen and _still_undealt(view, card)]
    return tuple(hands), (*cards, *known)


def _still_undealt(view: RoundView, card: Card) -> bool:
    """As far as Juanita showed it."""
    saw = {use.decision: use.seen for use in view.powers}
    return card in saw.get(Decision.PEEK, ()) and Decision.DISCARD not in saw


def _fit(view: RoundView, hands: Hands) -> float:
    fit, seats = 1.0, len(view.bids)
    played = [*((trick.seats, trick.cards) for trick in view.tricks), (view.order, view.trick)]
    for seat in set(range(seats)) - {view.seat}:
        gone = [as_held(card) for each in played for who, card in zip(*each, strict=False) if who == seat]
        bidding = view.but(
            seat=seat,
            hand=sort_hand([*hands[seat], *gone]),
            order=playing_order(view.rules, view.number, seats, opener(view.number, seats)),
            owed=(Owed(view.number, seat, Decision.BID),),
            revealed=False,
            playable=(),
            trick=(),
            tricks=(),
            shots=(),
            powers=(),
        )
        fit *= ANY_BID + float(chances(learned.preferences(bidding))[view.bid_after(seat, 0) or 0])
    return fit
