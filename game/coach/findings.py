"""The results of the coach's work.

They are in a module of their own so that showing them does not load the network.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.moves import Move
from game.views import RoundView

MIN_POINTS_WORTH_TELLING = 3
"""A smaller difference between two moves is not worth a player's thought."""
MIN_STANDARD_ERRORS = 2
"""A difference of fewer standard errors than this may be only luck."""


class Prospect(NamedTuple):
    """How a move turned out, over many deals that fit what the player knew."""

    move: Move
    points: float
    """The mean score of the round."""
    short: float
    """The chance of ending under the bid, after any change by Harry."""
    exact: float
    over: float
    tricks: tuple[float, ...]
    """The chance of ending with each number of tricks."""
    bonus: float
    """The mean of the points that were paid in bonuses and Loot."""
    takes: dict[Card, float]
    """For each card in the hand, the chance that it takes a trick."""


class Fact(Enum):
    """Something that is true of a card in a position."""

    WINS = auto()
    """The card is sure to take this trick."""
    LOSES = auto()
    """The card cannot take this trick."""
    BOTH_LOSE = auto()
    """Neither of the two cards that are compared can take this trick."""
    ONLY_LOSES_TO = auto()
    """The card takes this trick unless one of a few others is played."""
    MAY_WIN = auto()
    PLAYS_AGAIN = auto()
    """The card is the Last Volley, which lets its player add another."""
    WORTH_KEEPING = auto()
    """The card is likely to take a trick that is needed, if it is kept for later."""
    RISKY_TO_KEEP = auto()
    """The card may take a trick that is not wanted, if it is kept for later."""
    TAKES_TOO_MANY = auto()
    """Playing the card more often leads to ending over the bid."""
    TAKES_TOO_FEW = auto()
    BRINGS_A_BONUS = auto()


class CoachReason(NamedTuple):
    """One reason for preferring a card, which a screen puts into a sentence."""

    fact: Fact
    card: Card
    figure: float = 0
    """The chance of what the fact says, or the points of a bonus."""
    threats: tuple[Card, ...] = ()
    """The cards that this one loses to, for `Fact.ONLY_LOSES_TO`."""


class Advice(NamedTuple):
    """A comparison of two moves in one position."""

    view: RoundView
    better: Prospect
    worse: Prospect | None
    """The other move, or None if there was none to compare with."""
    error: float = 0
    """The standard error of `points`."""
    reasons: tuple[CoachReason, ...] = ()

    @property
    def points(self) -> float:
        """The mean number of points by which the better move is ahead."""
        if self.worse is None:
            return 0
        return self.better.points - self.worse.points

    @property
    def is_clear(self) -> bool:
        """Whether the difference is both large enough to matter and more than luck."""
        threshold = max(MIN_POINTS_WORTH_TELLING, MIN_STANDARD_ERRORS * self.error)
        return self.points >= threshold

    @property
    def is_close(self) -> bool:
        """Whether the two moves are about equally good."""
        if self.worse is None:
            return False
        return self.points < max(MIN_POINTS_WORTH_TELLING / 2, self.error)


class Hint(NamedTuple):
    move: Move
    advice: Advice | None = None
    """The reasoning, or None if a rule of thumb decided or there was no choice."""


class Tendency(Enum):
    """A way in which a player's moves differ from the coach's."""

    BIDS_LOW = auto()
    BIDS_HIGH = auto()
    TAKES_UNWANTED_TRICKS = auto()
    PASSES_UP_TRICKS = auto()
    TAKES_TOO_SOON = auto()
    KEEPS_HIGH_CARDS = auto()
    SPENDS_HIGH_CARDS = auto()
    AGREES = auto()
    """The player chose as the coach would. This is told when no habit was costly."""


class Habit(NamedTuple):
    """A tendency, and in how many of the player's choices it showed."""

    tendency: Tendency
    times: int
    out_of: int


class Review(NamedTuple):
    slips: list[Advice]
    """The positions in which the player made the worse move, the costliest first."""
    best: Advice | None
    """A position in which the player made the better move."""
    habit: Habit | None
    """The costliest habit, or None if the player never had a choice to make."""
