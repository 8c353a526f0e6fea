"""Who takes a trick, and why.

The first that applies wins: a Mermaid who meets the Skull King, the Skull King, the first Pirate,
the first Mermaid, the highest black, the highest card in the suit of the first number, the first card.

The Kraken destroys the trick. The White Whale lets the highest number win, whatever its suit, and
destroys a trick that has none. If both are there, the later one acts. After a destroyed trick,
whoever would have won without them leads.
"""

from collections.abc import Sequence
from enum import StrEnum

from game.bonuses import Bonus, Prize, trick_bonuses
from game.cards import KRAKEN, LOOT, SKULL_KING, TRUMP, WHALE, Card, Kind
from game.rules import Rules
from game.value import Value

# Looking a member up on its enum is slow in Python 3.11, and these are needed for every trick.
_MERMAID, _PIRATE = Kind.MERMAID, Kind.PIRATE


class Why(StrEnum):
    MERMAID_CAPTURES_KING = "mermaid_captures_king"
    SKULL_KING = "skull_king"
    FIRST_PIRATE = "first_pirate"
    FIRST_MERMAID = "first_mermaid"
    HIGHEST_TRUMP = "highest_trump"
    HIGHEST_OF_SUIT = "highest_of_suit"
    ALL_ESCAPED = "all_escaped"
    WHALE_HIGHEST_NUMBER = "whale_highest_number"
    WHALE_NO_NUMBER = "whale_no_number"
    KRAKEN = "kraken"


class Outcome(Value, frozen=True):
    """`winner` and `leads` are positions in the trick. A destroyed trick has no winner."""

    winner: int | None
    leads: int
    why: Why
    bonuses: tuple[Bonus, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(bonus.points for bonus in self.bonuses)

    @property
    def captures(self) -> list[Bonus]:
        """The bonuses for characters, without those for 14s."""
        return [bonus for bonus in self.bonuses if bonus.prize is not Prize.FOURTEEN]


class Trick(Value, frozen=True):
    """A finished trick: `seats[i]` played `cards[i]`."""

    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    outcome: Outcome

    @property
    def winner(self) -> int | None:
        """The seat that took it."""
        return None if self.outcome.winner is None else self.seats[self.outcome.winner]

    @property
    def next_leader(self) -> int:
        return self.seats[self.outcome.leads]

    @property
    def alliances(self) -> list[tuple[int, int]]:
        """One pair of seats for each Loot card that another seat took."""
        winner = self.winner
        return [
            (seat, winner)
            for card in LOOT
            if card in self.cards and winner is not None
            if (seat := self.seats[self.cards.index(card)]) != winner
        ]


def judge(rules: Rules, trick: Sequence[Card]) -> Outcome:
    """The outcome if the trick ended with these cards."""
    position, why = _strongest(trick)
    if KRAKEN in trick or WHALE in trick:
        monster = next(card for card in reversed(trick) if card in (KRAKEN, WHALE))
        if monster is KRAKEN:
            return Outcome(None, position, Why.KRAKEN)
        highest = max(trick, key=lambda card: card.rank)
        if not highest.suit:
            return Outcome(None, position, Why.WHALE_NO_NUMBER)
        position, why = trick.index(highest), Why.WHALE_HIGHEST_NUMBER
    return Outcome(position, position, why, trick_bonuses(rules, trick, trick[position]))


def _strongest(trick: Sequence[Card]) -> tuple[int, Why]:
    """The would-be winner: the Kraken and the Whale are passed over."""
    roles = [card.role for card in trick]
    if SKULL_KING in trick:
        if Kind.MERMAID in roles:
            return roles.index(Kind.MERMAID), Why.MERMAID_CAPTURES_KING
        return trick.index(SKULL_KING), Why.SKULL_KING
    if _PIRATE in roles:
        return roles.index(_PIRATE), Why.FIRST_PIRATE
    if _MERMAID in roles:
        return roles.index(_MERMAID), Why.FIRST_MERMAID
    best = _best_number(trick)
    if best:
        return trick.index(best), Why.HIGHEST_TRUMP if best.suit is TRUMP else Why.HIGHEST_OF_SUIT
    return roles.index(Kind.ESCAPE) if Kind.ESCAPE in roles else 0, Why.ALL_ESCAPED


def _best_number(trick: Sequence[Card]) -> Card | None:
    best = None
    for card in trick:
        if card.suit and (
            best is None or (card.rank > best.rank if card.suit is best.suit else card.suit is TRUMP)
        ):
            best = card
    return best
