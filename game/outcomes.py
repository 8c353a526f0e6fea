"""What comes of a trick and of a round. The rules and their options both work on these values."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.cards import LOOT, Card
from game.value import Value


class Prize(StrEnum):
    FOURTEEN = "fourteen"
    MERMAID = "mermaid"
    PIRATE = "pirate"
    SKULL_KING = "skull_king"
    SEVEN = "seven"
    EIGHT = "eight"
    CON = "con"
    MONSTER = "monster"


class Bonus(NamedTuple):
    prize: Prize
    card: Card
    points: int


class Extra(NamedTuple):
    """Points from an option's card. They are never halved, and need not go to the trick's winner."""

    position: int
    """Of the card whose player gets them."""
    bonus: Bonus


class TakenOut(NamedTuple):
    """Positions in a trick. The card counts for nothing."""

    position: int
    by: int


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
    CON = "con"
    MERMAID_CAPTURES_CON = "mermaid_captures_con"
    STINGRAY_LOWEST_NUMBER = "stingray_lowest_number"
    STINGRAY_NO_NUMBER = "stingray_no_number"
    NO_CARD_CAN_WIN = "no_card_can_win"


class Outcome(Value, frozen=True):
    """`winner` and `leads` are positions in the trick. A destroyed trick has no winner."""

    winner: int | None
    leads: int
    why: Why
    bonuses: tuple[Bonus, ...] = ()
    extras: tuple[Extra, ...] = ()
    taken_out: tuple[TakenOut, ...] = ()

    def extras_for(self, position: int | None) -> list[Bonus]:
        return [extra.bonus for extra in self.extras if extra.position == position]

    @property
    def haul(self) -> int:
        """All the points that go with the trick."""
        return self.bonus + sum(bonus.points for bonus in self.extras_for(self.winner))

    @property
    def bonus(self) -> int:
        return sum(bonus.points for bonus in self.bonuses)

    @property
    def captures(self) -> list[Bonus]:
        """The bonuses for characters, without those for 14s."""
        return [bonus for bonus in self.bonuses if bonus.prize is not Prize.FOURTEEN]


class Trick(Value, frozen=True):
    """A finished trick: `seats[i]` played `cards[i]`. An option may have a seat play twice, or not at all."""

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
    def left_in(self) -> list[Card]:
        """The cards that were not taken out."""
        gone = {each.position for each in self.outcome.taken_out}
        return [
            card for position, card in enumerate(self.cards) if position not in gone
        ]

    @property
    def alliances(self) -> list[tuple[int, int]]:
        """One pair of seats for each Loot card that another seat took."""
        winner = self.winner
        looters = (
            self.seats[self.cards.index(card)] for card in LOOT if card in self.cards
        )
        return [
            (seat, winner) for seat in looters if winner is not None and seat != winner
        ]


class Hauls(NamedTuple):
    """What each seat has taken in a round."""

    won: Sequence[int]
    captured: Sequence[tuple[Bonus, ...]]
    extras: Sequence[tuple[Bonus, ...]]
    alliances: Iterable[tuple[int, int]]
    """To be read once. Most games have no Loot, and never look for them."""


class Tally(Value, frozen=True):
    """What one seat's round is scored on."""

    cards_dealt: int
    bid: int
    won: int
    bonus: int = 0
    loot: int = 0
    """The Loot points whose ally made their bid."""
    wager: int = 0
    cannonball: bool = False
    extra: int = 0


class Verdict(StrEnum):
    MADE = "made"
    MISSED = "missed"
    ZERO_MADE = "zero_made"
    ZERO_MISSED = "zero_missed"
    ONE_OFF = "one_off"


class Score(Value, frozen=True):
    """One seat's round, itemised. `base`, `bonus`, `extra`, `loot` and `wager` are the points that count."""

    bid: int
    won: int
    verdict: Verdict
    base: int
    bonus: int = 0
    loot: int = 0
    captured: tuple[Bonus, ...] = ()
    """What its tricks held, whether or not that counted."""
    wager: int = 0
    cannonball: bool = False
    extra: int = 0
    extras: tuple[Bonus, ...] = ()
    """Like `captured`."""

    @property
    def exact(self) -> bool:
        return self.bid == self.won

    @property
    def points(self) -> int:
        return self.base + self.bonus + self.extra + self.loot + self.wager
