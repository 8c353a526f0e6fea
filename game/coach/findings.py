"""What the coach finds. It stands apart so that showing it does not load the coach's network."""

from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.moves import Move
from game.views import RoundView

LEAST_POINTS = 3
"""A smaller difference is not worth a player's thought."""
CLEAR_ERRORS = 2


class Prospect(NamedTuple):
    """How a move turned out, over deals that fit what the player knew."""

    move: Move
    points: float
    short: float
    exact: float
    over: float
    """The chances of ending under the bid, on it and over it, after any change by Harry."""
    tricks: tuple[float, ...]
    """The chance of ending with each number of tricks."""
    bonus: float
    """The mean that is paid in bonuses and Loot."""
    takes: dict[Card, float]
    """For each card in the hand, the chance that it takes a trick."""


class Fact(Enum):
    """Something that is true of a card in a position."""

    WINS = auto()
    LOSES = auto()
    BOTH_LOSE = auto()
    ONLY_LOSES_TO = auto()
    MAY_WIN = auto()
    PLAYS_AGAIN = auto()
    WORTH_KEEPING = auto()
    RISKY_TO_KEEP = auto()
    TAKES_TOO_MANY = auto()
    TAKES_TOO_FEW = auto()
    BRINGS_A_BONUS = auto()


class CoachReason(NamedTuple):
    fact: Fact
    card: Card
    figure: float = 0
    """The chance of what the fact says, or the points of a bonus."""
    threats: tuple[Card, ...] = ()


class Advice(NamedTuple):
    """One move against another. Where nothing was compared, `worse` is None."""

    view: RoundView
    better: Prospect
    worse: Prospect | None
    error: float = 0
    """The standard error of `points`."""
    reasons: tuple[CoachReason, ...] = ()

    @property
    def points(self) -> float:
        return self.better.points - self.worse.points if self.worse else 0

    @property
    def is_clear(self) -> bool:
        return self.points >= max(LEAST_POINTS, CLEAR_ERRORS * self.error)

    @property
    def is_close(self) -> bool:
        return self.worse is not None and self.points < max(
            LEAST_POINTS / 2, self.error
        )


class Hint(NamedTuple):
    move: Move
    advice: Advice | None = None
    """None where a rule of thumb decides, or there is nothing to choose."""


class Tendency(Enum):
    BIDS_LOW = auto()
    BIDS_HIGH = auto()
    TAKES_UNWANTED_TRICKS = auto()
    PASSES_UP_TRICKS = auto()
    TAKES_TOO_SOON = auto()
    KEEPS_HIGH_CARDS = auto()
    SPENDS_HIGH_CARDS = auto()
    AGREES = auto()
    """No other was costly, so this counts the choices that were the coach's too."""


class Habit(NamedTuple):
    tendency: Tendency
    times: int
    out_of: int


class Review(NamedTuple):
    slips: list[Advice]
    """The player made the worse move. The costliest comes first."""
    best: Advice | None
    """The player made the better move."""
    habit: Habit | None
    """None if the player had no choice to make."""
