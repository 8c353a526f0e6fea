"""What a rule option can do. Each overrides only what it changes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.cards import Card, Kind
from game.errors import Conflict
from game.moves import Choose, Decision, Discard, Move
from game.outcomes import Extra, Outcome, Score, TakenOut, Tally, Why
from game.points import Point, Worth
from game.round_state import RoundState

State = TypeVar("State", bound=RoundState)


class Strongest(NamedTuple):
    """A trick's would-be winner."""

    position: int
    why: Why


class Option:
    name: str
    """Its switch in `Rules`, and in stored rules."""
    needs: tuple[str, Conflict] | None = None
    """The switch that it is part of."""
    is_house_rule = False
    """No book has it, and it goes with either edition."""
    record_version = 1
    """The first that knows it."""
    cards: tuple[Card, ...] = ()
    """What it adds to the deck."""
    leaves_out: tuple[Card, ...] = ()
    words: Mapping[str, str] = {}
    """What people type for its cards in English, by code."""
    leads_as_an_escape = False
    """Its cards leave the suit to the next."""
    points: Mapping[Point, int] = {}
    """What it pays, by the book."""
    idle_points: tuple[Point, ...] = ()
    """Those that cannot be earned with it."""
    most_seats: tuple[int, Conflict] | None = None
    """With the reason for refusing more. Of several, the lowest holds."""
    extra_hands = 0
    """They are dealt face down after the seats', and are played by `play`."""
    decisions: tuple[Decision, ...] = ()
    """Those that it may make a round owe, or takes unasked."""
    holds_up_the_trick = False
    """Its decision comes before the trick is taken, so everyone waits for it."""
    changes_scores = False
    """So much that they cannot be compared with those of a game without it."""
    ranks_above: Kind | None = None
    """If its cards can win: the strongest that they beat."""

    def conflict(
        self, switches: Collection[str], changed: Collection[Point]
    ) -> Conflict | None:
        """What is wrong with having those options on together, and those points changed."""
        return self.needs[1] if self.needs and self.needs[0] not in switches else None

    def draws_lots(self, deck: Collection[Card]) -> bool:
        """Whether a round needs its `lots`."""
        return False

    def one_more_round(self, totals: Sequence[int], added: int) -> bool:
        """After the last round, and after each added one. `totals` leaves out whoever has conceded."""
        return False

    # The play.

    def order(self, leader: int, opener: int) -> tuple[int, ...] | None:
        """Who plays after whom, if not clockwise. `opener` led the round's first trick."""
        return None

    def play(self, hand: tuple[Card, ...]) -> Card:
        """The card that its extra hand plays."""
        raise NotImplementedError

    def must_play(self, round_: RoundState, seat: int) -> tuple[Card, ...]:
        """What the seat has to play now, whatever the suit."""
        return ()

    def after_reveal(self, round_: State) -> State:
        return round_

    def after_card(self, round_: State) -> State:
        """One of its own."""
        return round_

    def before_judging(self, round_: State) -> State:
        """The trick's last card is down."""
        return round_

    def after_trick(self, round_: State) -> State:
        return round_

    def answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        """The seat's legal moves while one of its decisions is pending."""
        raise NotImplementedError

    def unasked(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        """What the seat may do at any moment of an open round."""
        return ()

    def apply(self, round_: State, move: Choose | Discard) -> State:
        """One of those moves."""
        raise NotImplementedError

    # Judging a trick that holds one of its cards, in this order. After the first step, a card that was
    # taken out has the one that did it standing in its place.

    def take_out(
        self, trick: Sequence[Card], singled_out: int | None
    ) -> list[TakenOut]:
        return []

    def rank(self, trick: Sequence[Card], strongest: Strongest) -> Strongest:
        """Where its card stands among those that can win."""
        return strongest

    def judge(self, trick: Sequence[Card], strongest: int) -> Outcome | None:
        """If it overrules that position. Of several, the card played last does. Without bonuses."""
        return None

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        """`trick` is as it was played."""
        return []

    # Scoring.

    def count(
        self, tallies: list[Tally], alliances: Iterable[tuple[int, int]], worth: Worth
    ) -> list[Tally]:
        """By seat, with what it adds to each."""
        return tallies

    def score(self, tally: Tally, so_far: Score) -> Score:
        return so_far
