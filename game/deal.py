"""Dealing the cards of a round.

A shuffle sorts the deck by SHA-256, so a seed gives the same cards on every version of
Python, and anyone can check a deal in another language.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, Protocol

from game.cards import BY_ID, Card, sort_hand
from game.rules import Rules

_ID_BYTES = {card: card_id.encode() for card_id, card in BY_ID.items()}


class Deal(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    """A hand for each seat, and after those any extra hand, such as Graybeard's."""
    undealt: tuple[Card, ...] = ()
    """The rest of the deck, from the top."""


class Dealer(Protocol):
    def deal(self, rules: Rules, seats: int, round_number: int) -> Deal: ...

    def lots(self, rules: Rules, round_number: int) -> tuple[Card, ...]:
        """Return the deck in a second random order, for drawing cards by lot.

        Mary's power draws a random card from a hand. It takes whichever of the hand's
        cards comes first in this order. A dealer need not give an order: she then takes
        the first card of the hand.
        """
        return ()


@dataclass(frozen=True, repr=False)
class SeededDealer:
    """Shuffles by a secret seed, which its repr does not show."""

    seed: str

    def deal(self, rules: Rules, seats: int, round_number: int) -> Deal:
        deck = _shuffled(rules.deck, f"{self.seed}:{round_number}:")
        size = rules.hand_size(round_number, seats)

        hands = []
        for _seat in range(seats):
            hands.append(sort_hand(deck[:size]))
            deck = deck[size:]
        # An extra hand, such as Graybeard's, lies face down, so it is not sorted.
        for _extra_hand in rules.extra_hands:
            hands.append(deck[:size])
            deck = deck[size:]
        return Deal(tuple(hands), undealt=deck)

    def lots(self, rules: Rules, round_number: int) -> tuple[Card, ...]:
        return _shuffled(rules.deck, f"{self.seed}:{round_number}:lots:")


@dataclass(frozen=True, repr=False)
class StackedDealer:
    """Hands out prepared deals, as the tutorial and the tests need."""

    deals: Mapping[int, Deal]
    """The deal for each round number."""
    first_drawn: tuple[Card, ...] = ()
    """The cards that Mary draws from a hand before any other."""

    def deal(self, rules: Rules, seats: int, round_number: int) -> Deal:
        return self.deals[round_number]

    def lots(self, rules: Rules, round_number: int) -> tuple[Card, ...]:
        return self.first_drawn


def _shuffled(cards: tuple[Card, ...], salt: str) -> tuple[Card, ...]:
    """Return the cards, sorted by the SHA-256 of the salt followed by each id."""
    prefix = salt.encode()
    by_digest = {sha256(prefix + _ID_BYTES[card]).digest(): card for card in cards}
    return tuple([by_digest[digest] for digest in sorted(by_digest)])
