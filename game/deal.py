"""Dealing. A shuffle is a sort by SHA-256, so a seed gives the same cards on every Python."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, Protocol

from game.cards import BY_ID, Card, sort_hand
from game.rules import Rules

_ID_BYTES = {card: card_id.encode() for card_id, card in BY_ID.items()}


class Deal(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    undealt: tuple[Card, ...] = ()


class Dealer(Protocol):
    def deal(self, rules: Rules, seats: int, round_number: int) -> Deal: ...

    def lots(self, rules: Rules, round_number: int) -> tuple[Card, ...]:
        """For drawing a card from a hand at random. It is asked only where an option does that."""
        return ()


@dataclass(frozen=True, repr=False)
class SeededDealer:
    seed: str

    def deal(self, rules: Rules, seats: int, round_number: int) -> Deal:
        deck = _shuffled(rules.deck, f"{self.seed}:{round_number}:")
        size = rules.hand_size(round_number, seats)
        hands = tuple(
            sort_hand(deck[seat * size : (seat + 1) * size]) for seat in range(seats)
        )
        for extra in range(seats, seats + len(rules.extra_hands)):
            hands += (
                tuple(deck[extra * size : (extra + 1) * size]),
            )  # Face down, so not sorted.
        return Deal(hands, tuple(deck[len(hands) * size :]))

    def lots(self, rules: Rules, round_number: int) -> tuple[Card, ...]:
        return tuple(_shuffled(rules.deck, f"{self.seed}:{round_number}:lots:"))


def _shuffled(cards: tuple[Card, ...], salt: str) -> list[Card]:
    prefix = salt.encode()
    by_digest = {sha256(prefix + _ID_BYTES[card]).digest(): card for card in cards}
    return [by_digest[digest] for digest in sorted(by_digest)]


@dataclass(frozen=True, repr=False)
class StackedDealer:
    """Hands out prepared deals, by round number."""

    deals: Mapping[int, Deal]
    first_drawn: tuple[Card, ...] = ()

    def deal(self, rules: Rules, seats: int, round_number: int) -> Deal:
        return self.deals[round_number]

    def lots(self, rules: Rules, round_number: int) -> tuple[Card, ...]:
        return self.first_drawn
