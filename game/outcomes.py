"""The values that say what came of a trick and of a round.

They are apart from `tricks.py` and `scoring.py` because the optional rules use them
too. A position is the index of a card in its trick, where the card that was led is 0.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.cards import LOOT, Card
from game.value import Value


class Prize(StrEnum):
    """The kinds of card that bring points when they are taken."""

    FOURTEEN = "fourteen"
    MERMAID = "mermaid"
    PIRATE = "pirate"
    SKULL_KING = "skull_king"
    SEVEN = "seven"
    EIGHT = "eight"
    CON = "con"
    MONSTER = "monster"


class Bonus(NamedTuple):
    """The points for taking one card."""

    prize: Prize
    card: Card
    points: int


class Extra(NamedTuple):
    """The points for a card of the Expansion Pack.

    Unlike other bonuses, they are never halved, and need not go to the trick's winner.
    """

    position: int
    """The position of the card whose player gets the points."""
    bonus: Bonus


class TakenOut(NamedTuple):
    """A card that the Plank or the Locker removed, so that it counts for nothing."""

    position: int
    by: int
    """The position of the card that removed it."""


class Why(StrEnum):
    """The rule that decided a trick."""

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
    """The ruling on a trick. It speaks of positions, and knows nothing of seats."""

    winner: int | None
    """The position of the winning card, or None if the trick is destroyed."""
    leads: int
    """The position of the card whose player leads next. It is `winner`, if any."""
    why: Why
    bonuses: tuple[Bonus, ...] = ()
    extras: tuple[Extra, ...] = ()
    taken_out: tuple[TakenOut, ...] = ()

    def extras_for(self, position: int | None) -> list[Bonus]:
        """Return the extras that go to the player of the card at that position."""
        return [extra.bonus for extra in self.extras if extra.position == position]

    @property
    def winners_points(self) -> int:
        """The points of the bonuses and the extras that go to the winner."""
        return self.bonus + sum(extra.points for extra in self.extras_for(self.winner))

    @property
    def bonus(self) -> int:
        """The points of the bonuses, without the extras."""
        return sum(bonus.points for bonus in self.bonuses)

    @property
    def captures(self) -> list[Bonus]:
        """The bonuses for captured characters, without those for 14s."""
        return [bonus for bonus in self.bonuses if bonus.prize is not Prize.FOURTEEN]


class Trick(Value, frozen=True):
    """A finished trick, in which `seats[i]` played `cards[i]`.

    With the Last Volley, a seat may play twice to a trick, or not at all.
    """

    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    outcome: Outcome

    @property
    def winner(self) -> int | None:
        """The seat that took the trick, or None if it was destroyed."""
        if self.outcome.winner is None:
            return None
        return self.seats[self.outcome.winner]

    @property
    def next_leader(self) -> int:
        return self.seats[self.outcome.leads]

    @property
    def left_in(self) -> list[Card]:
        """The cards that neither the Plank nor the Locker took out."""
        removed = {taken_out.position for taken_out in self.outcome.taken_out}
        return [
            card for position, card in enumerate(self.cards) if position not in removed
        ]

    @property
    def alliances(self) -> list[tuple[int, int]]:
        """Each seat that played Loot and did not win, paired with the winner."""
        winner = self.winner
        if winner is None:
            return []
        alliances = []
        for card in LOOT:
            if card in self.cards:
                seat = self.seats[self.cards.index(card)]
                if seat != winner:
                    alliances.append((seat, winner))
        return alliances


class Hauls(NamedTuple):
    """What the seats have taken in a round. The first three fields are by seat."""

    won: Sequence[int]
    """The number of tricks."""
    captured: Sequence[tuple[Bonus, ...]]
    """The bonuses in those tricks, including those for 14s."""
    extras: Sequence[tuple[Bonus, ...]]
    alliances: Iterable[tuple[int, int]]
    """The pairs of seats that Loot has allied.

    This may be a generator, which can be read only once. A game without Loot never
    reads it, and so is spared the search for alliances.
    """


class Tally(Value, frozen=True):
    """The facts from which one seat's round is scored."""

    cards_dealt: int
    bid: int
    won: int
    bonus: int = 0
    loot: int = 0
    """The points of the seat's Loot alliances in which both bids were made."""
    wager: int = 0
    """The points that the seat staked on its bid with Rascal's power."""
    cannonball: bool = False
    extra: int = 0
    """The points of the seat's `Extra`s."""


class Verdict(StrEnum):
    """How a bid turned out."""

    MADE = "made"
    MISSED = "missed"
    ZERO_MADE = "zero_made"
    ZERO_MISSED = "zero_missed"
    ONE_OFF = "one_off"
    """The bid was missed by one trick, which pays half in Rascal scoring."""


class Score(Value, frozen=True):
    """One seat's score in a round, item by item.

    `base`, `bonus`, `extra`, `loot` and `wager` hold only the points that count.
    `captured` lists the cards behind `bonus`, and `extras` lists those behind `extra`.
    """

    bid: int
    won: int
    verdict: Verdict
    base: int
    """The points for the bid itself."""
    bonus: int = 0
    loot: int = 0
    captured: tuple[Bonus, ...] = ()
    """The bonuses that the seat's tricks held, whether or not they counted."""
    wager: int = 0
    cannonball: bool = False
    extra: int = 0
    extras: tuple[Bonus, ...] = ()
    """The extras that the seat got, whether or not they counted."""

    @property
    def exact(self) -> bool:
        return self.bid == self.won

    @property
    def points(self) -> int:
        return self.base + self.bonus + self.extra + self.loot + self.wager
