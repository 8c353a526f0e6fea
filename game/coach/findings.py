"""The results of the coach's work: hints during a game, and reviews after one.

The coach judges a move by playing the round out many times, on random deals that fit
what the player knew. The chances and means below are taken over those deals.

These types have a module of their own, so that a screen can import them without loading
numpy and the neural network that the coach plays with.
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
    """The player's mean score in the round."""
    short: float
    """The chance of taking fewer tricks than were bid.

    If Harry's power changes the bid, `short`, `exact` and `over` go by the new bid.
    """
    exact: float
    """The chance of making the bid."""
    over: float
    """The chance of taking more tricks than were bid."""
    tricks: tuple[float, ...]
    """The chance of ending with each number of tricks, from 0 up."""
    bonus: float
    """The mean of the points that were paid in bonuses and Loot."""
    chance_of_a_trick: dict[Card, float]
    """For each card in the hand, the chance that it takes this trick or a later one."""


class Fact(Enum):
    """Something that is true of a card, at the moment when it could be played."""

    WINS = auto()
    """The card is sure to take this trick."""
    LOSES = auto()
    """The card cannot take this trick."""
    BOTH_LOSE = auto()
    """Neither of the two cards that are compared can take this trick."""
    ONLY_LOSES_TO = auto()
    """The card takes this trick, unless one of a few named cards comes after it."""
    MAY_WIN = auto()
    """Nothing certain can be said, and only the chance of taking the trick is given."""
    PLAYS_AGAIN = auto()
    """The card is the Last Volley, which lets its player add a second card."""
    WORTH_KEEPING = auto()
    """The card is likely to take a trick that is needed, if it is kept for later."""
    RISKY_TO_KEEP = auto()
    """The card may take a trick that is not wanted, if it is kept for later."""
    TAKES_TOO_MANY = auto()
    """Playing the card makes it likelier to end over the bid."""
    TAKES_TOO_FEW = auto()
    """Playing the card makes it likelier to end under the bid."""
    BRINGS_A_BONUS = auto()
    """Playing the card earns more bonus points than playing the other card does."""


class CoachReason(NamedTuple):
    """One reason for preferring a card, which a screen puts into a sentence."""

    fact: Fact
    card: Card
    figure: float = 0
    """The chance of what the fact speaks of, such as a trick or ending over the bid.

    For `BRINGS_A_BONUS`, it is the points gained instead.
    """
    threats: tuple[Card, ...] = ()
    """The cards that this one loses to, for `Fact.ONLY_LOSES_TO`."""


class Advice(NamedTuple):
    """A comparison of two moves that the player could make at one turn."""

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
        """Whether the two moves are about equally good.

        This is narrower than `not is_clear`: a middling difference is neither.
        """
        if self.worse is None:
            return False
        return self.points < max(MIN_POINTS_WORTH_TELLING / 2, self.error)


class Hint(NamedTuple):
    move: Move
    advice: Advice | None = None
    """The reasoning, or None if the move was chosen without playing the round out."""


class Tendency(Enum):
    """A way in which a player's moves differ from the coach's."""

    BIDS_LOW = auto()
    BIDS_HIGH = auto()
    TAKES_UNWANTED_TRICKS = auto()
    PASSES_UP_TRICKS = auto()
    TAKES_TOO_SOON = auto()
    """The player needs tricks, but goes for one that the coach would let pass."""
    KEEPS_HIGH_CARDS = auto()
    SPENDS_HIGH_CARDS = auto()
    AGREES = auto()
    """The player chose as the coach would. This is reported if no habit was costly."""


class Habit(NamedTuple):
    """A tendency, and in how many of the player's choices it showed."""

    tendency: Tendency
    times: int
    out_of: int


class Review(NamedTuple):
    """What the coach has to say of one player's whole game."""

    slips: list[Advice]
    """The turns at which the player made the `worse` move, the costliest first."""
    best: Advice | None
    """A turn at which the player made the `better` move, if one stands out."""
    habit: Habit | None
    """The costliest habit, or None if the player never had a choice to make."""
