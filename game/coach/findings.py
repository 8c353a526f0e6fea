"""The results of the coach's work: hints during a game, and reviews after one.

The coach judges a move by playing the round out many times, on random deals that fit
what the player knew. The chances and means below are taken over those deals.

These types have a module of their own, so that a screen can import them without loading
numpy and the neural network that the coach plays with.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.moves import Bid, Choose, Move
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
    """Something that speaks for the better of two moves, or against the worse."""

    # What becomes of a card in the current trick.
    WINS = auto()
    """The card is sure to take this trick."""
    LOSES = auto()
    """The card cannot take this trick."""
    ONLY_LOSES_TO = auto()
    """The card takes this trick, unless one of a few named cards comes after it."""
    PLAYS_AGAIN = auto()
    """The card is the Last Volley, which lets its player add a second card."""
    BOTH_LOSE = auto()
    """Neither of the two cards can take this trick."""
    LIKELIER_TO_WIN = auto()
    """The better card takes this trick more often, and the trick is needed."""
    LIKELIER_TO_LOSE = auto()
    """The better card takes this trick less often, and the trick is not wanted."""

    # What the cards that stay in the hand do later.
    CAN_WAIT = auto()
    """This trick can be let go, as the named cards are likely to take those needed."""
    WORTH_KEEPING = auto()
    """The card is likely to take a trick that is needed, if it is kept for later."""
    RISKY_TO_KEEP = auto()
    """The card may take a trick that is not wanted, if it is kept for later."""
    HARRY_RAISES_THE_BID = auto()
    """The trick is not needed, but Harry's power would make it count."""

    # How many tricks the hand is good for.
    COUNTS_ON = auto()
    """Each of the named cards is likely to take a trick, and they fill the bid."""
    REACHES_THE_BID = auto()
    """The hand is likely to reach the bid, though it is open with which cards."""
    HAS_THE_TRICKS = auto()
    """The player has already taken as many tricks as the better bid."""
    FEW_WINNERS = auto()
    """Only the named cards, which may be none, are likely to take a trick."""

    # How the round ends after each move.
    TAKES_TOO_MANY = auto()
    """The worse move ends over the bid more often."""
    TAKES_TOO_FEW = auto()
    """The worse move ends under the bid more often."""
    MAKES_THE_BID = auto()
    """The better move makes the bid a little more often."""
    BID_IS_SAFE = auto()
    """The bid is likely to be made, so higher stakes pay."""
    BID_IS_SHAKY = auto()
    """The bid is missed too often for higher stakes."""

    # What each move pays.
    MISSED_ZERO_COSTS = auto()
    """The worse move is a bid of zero, which loses the points if it is missed."""
    PAYS_MORE = auto()
    """The better bid pays the points if it is made, which is more than the worse."""
    BRINGS_A_BONUS = auto()
    """The better card earns that many more bonus points."""

    # These are given if nothing more can be said.
    LITTLE_BETWEEN_THEM = auto()
    SCORES_MORE = auto()
    BEST_HAND_LEFT = auto()
    """Of all discards, this one leaves the hand that the network values most."""
    NO_OTHER_CHOICE = auto()


class CoachReason(NamedTuple):
    """One reason for preferring a move, which a screen puts into a sentence."""

    fact: Fact
    cards: tuple[Card, ...] = ()
    """The player's cards that the fact is about."""
    points: int = 0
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
    """One or two reasons, all of which speak for the better move."""
    defies_the_need: bool = False
    """Whether the better card seems to go against what the player's bid calls for.

    It takes a trick that is not needed, or passes up one that is with no sure winners
    in reserve. To remind the player of their need would then argue for the other card.
    """

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        """The prospects of the moves that were tried, with the better one first."""
        if self.worse is None:
            return (self.better,)
        return (self.better, self.worse)

    @property
    def chances_agree(self) -> bool:
        """Whether the better move also makes the bid at least as often.

        If it does not, it gains in another way, and those chances would only mislead.
        """
        if self.better.exact == 0:
            return False
        return self.worse is None or self.better.exact >= self.worse.exact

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
        return self.worse is not None and self.points < MIN_POINTS_WORTH_TELLING


def bid_after(view: RoundView, move: Move) -> int:
    """Return the player's bid after a first bid, or after Harry's change to it."""
    if isinstance(move, Bid):
        return move.tricks
    assert isinstance(move, Choose)
    return (view.my_bid or 0) + move.number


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
