"""What a rule option can do. Each overrides only what it changes."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from game.cards import Card
from game.errors import Conflict
from game.moves import Choose, Decision, Discard, Move
from game.outcomes import Outcome, Score, Tally, Trick
from game.round_state import RoundState

State = TypeVar("State", bound=RoundState)


class Option:
    name: str
    """Its switch in `Rules`, and in stored rules."""
    cards: tuple[Card, ...] = ()
    """What it adds to the deck."""
    words: Mapping[str, str] = {}
    """What people type for them in English, by code."""
    most_seats: tuple[int, Conflict] | None = None
    """With the reason for refusing more."""
    extra_hands = 0
    """They are dealt face down after the seats', and are played by `play`."""
    decisions: tuple[Decision, ...] = ()
    """Those that it may make a round owe."""

    def conflict(self, switches: Collection[str]) -> Conflict | None:
        """What is wrong with having those options on together."""
        return None

    def order(self, leader: int, opener: int) -> tuple[int, ...] | None:
        """Who plays after whom, if not clockwise. `opener` led the round's first trick."""
        return None

    def play(self, hand: tuple[Card, ...]) -> Card:
        """The card that its extra hand plays."""
        raise NotImplementedError

    def judge(self, trick: Sequence[Card], strongest: int) -> Outcome | None:
        """For a trick with one of its cards, which that position would otherwise win. Without bonuses."""
        return None

    def after_reveal(self, round_: State) -> State:
        return round_

    def after_trick(self, round_: State) -> State:
        return round_

    def answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        """The seat's legal moves while one of its decisions is pending."""
        raise NotImplementedError

    def apply(self, round_: State, move: Choose | Discard) -> State:
        """One of those answers."""
        raise NotImplementedError

    def count(self, tallies: list[Tally], tricks: Sequence[Trick]) -> list[Tally]:
        """By seat, with what it adds to each."""
        return tallies

    def score(self, tally: Tally, so_far: Score) -> Score:
        return so_far
