"""A seat at a table, and its named parts.

A seat is stored as one JSON object, with the fields of its parts side by side. So a
field's stored name must be unique among the parts, a new field needs a default, and no
stored name may change.

A copy of a seat shares its dicts, so they are always replaced and never altered.
"""

from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

import msgspec

from club.clocks.stops import ClockStops, StopCause
from club.clocks.timeline import SleepRoutine
from club.tables.news import Progress
from game.cards import Card
from game.computer.players import Level
from game.moves import Decision
from game.views import RoundView

T = TypeVar("T")


class Control(StrEnum):
    """Who plays a seat."""

    PERSON = "person"
    STAND_IN = "stand_in"
    """The computer plays until the seat's person comes back."""
    GIVEN_UP = "given_up"
    """The computer plays until somebody claims the seat."""
    COMPUTER = "computer"
    RESERVED = "reserved"
    """The seat is kept in a lobby for someone who has not joined yet."""


HELD_BY_A_PERSON = (Control.PERSON, Control.STAND_IN)


class Ping(StrEnum):
    """What a notification tells a seat's person."""

    TURN = "turn"
    """The game is waiting for them."""
    REMINDER = "reminder"
    """Their time will soon run out."""
    TIMED_OUT = "timed_out"
    """Their time ran out, and a stand-in moved for them."""
    REPLACED = "replaced"
    """They timed out so often that a stand-in has taken over."""
    ENDED = "ended"
    """The game is over."""


class OrderKind(StrEnum):
    CARD = "card"
    """Play one particular card."""
    BY_SUIT = "by_suit"
    """Play the card that was chosen for whichever suit is led."""
    LOSE = "lose"
    """Play a card that does not take the trick."""
    TAKE = "take"
    """Play the weakest card that takes the trick."""

    # The kinds above are dropped if no card suits them. Those below always play a card,
    # and play to lose if the bid is met by then.
    TRY_TO_WIN = "win"
    """Play as `Plan.MAKE_BID` would."""
    HOLD_BACK = "hold"
    """Try to lose, but keep the characters, such as Pirates, for later tricks."""
    TRY_TO_LOSE = "duck"
    """Play as `Plan.LOSE` would."""


@dataclass(frozen=True)
class Order:
    """A play that a person has queued for one trick."""

    trick: int
    kind: OrderKind
    card: str = ""
    """The id of the card to play, in an order of the kind `CARD`."""
    by_suit: dict[str, str] = field(default_factory=dict)
    """The id of the card to play for each suit, in an order of the kind `BY_SUIT`."""


class Plan(StrEnum):
    """An order that lasts for the rest of a round."""

    LOSE = "lose"
    """Lose every trick."""
    MAKE_BID = "make"
    """Take tricks cheaply until the bid is met, and then lose."""
    LOSE_ONCE_MET = "then-lose"
    """Let the person play until the bid is met, and then lose."""

    def fits(self, need: int) -> bool:
        """Return whether the plan is worth giving, with `need` tricks still to win."""
        if self is Plan.MAKE_BID:
            return need > 0
        if self is Plan.LOSE:
            return need <= 0
        return True

    def acts(self, need: int) -> bool:
        """Return whether the plan picks the card now, with `need` tricks still to win.

        If it does not, the person plays the card themselves.
        """
        if self is Plan.LOSE_ONCE_MET:
            return need <= 0
        return True


class MoveMadeForPerson(NamedTuple):
    """A move that was made for a person, by an order of theirs or by the stand-in."""

    round: int
    trick: int
    decision: Decision
    by_order: bool
    nth: int = 0
    """How many cards the seat had already played to that trick."""
    told: bool = False
    """Whether the person has been shown the move."""

    def card_in(self, round_: RoundView, seat: int) -> Card | None:
        """Return the card that this move played, or None if it played none."""
        if self.decision is not Decision.PLAY:
            return None
        cards = round_.cards_of(seat, self.trick)
        return cards[self.nth] if self.nth < len(cards) else None


@dataclass(frozen=True)
class Clock:
    """A seat's clock, which runs from the oldest decision that the seat owes.

    It keeps the allowance and the sleep routine that it started with, so that no change
    of settings can stretch it.
    """

    since: dict[int, float]
    """For each round that waits on the seat, the moment at which it began to wait."""
    allowance: float
    """The seconds that the seat may take before using any reserve of overtime."""
    routine: SleepRoutine | None = None
    """The nights during which the clock stands still."""
    charged_to: float = 0.0
    """The moment up to which overtime has already been taken from the reserve."""

    @property
    def started_at(self) -> float:
        return min(self.since.values())


class Timing(msgspec.Struct, kw_only=True):
    """A seat's clock, and how well its person has kept time."""

    clock: Clock | None = None
    """The clock, or None while the game is not waiting for the seat's person."""
    deadline: float | None = None
    reserve_used: float = 0.0
    """The seconds of overtime that the seat has used in an async game."""
    timeouts: int = 0
    """How many times in a row the seat's time has run out."""
    stops: ClockStops = msgspec.field(default_factory=ClockStops)
    """The person's times away, in which only this seat's clock stands still."""
    has_paused: bool = False
    """Whether the person has used the one pause that they get in a live game."""
    is_idle: bool = False
    """Whether a table with no clock has waited long for the person to show up."""

    def is_late(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def come_back(self, now: float) -> None:
        """End the person's time away, if any of it is left."""
        self.stops = self.stops.lifted(now, StopCause.AWAY)


class Visits(msgspec.Struct, kw_only=True):
    """What a seat's person has seen, so that they can be told the rest as news."""

    active_at: float = 0.0
    """When they last did anything here, or 0 if they have not since the deal."""
    unopened: bool = False
    """Whether they have yet to look at their hand for the first time since the deal."""
    seen: Progress = {}
    """How far each round had come when they last looked."""
    seen_before_visit: Progress = {}
    """Where their news starts: at their last move, or the end of their last visit."""
    acted_after: dict[int, int] = {}
    """For each round, how many tricks were over at their last move or order in it."""
    made_for: tuple[MoveMadeForPerson, ...] = ()
    """The moves made for them since their own last move or order.

    Those that they were told of on an earlier visit are left out.
    """
    rounds_done: int = 0
    """How many waiting rounds they have dealt with in this visit, while more wait."""


class Pings(msgspec.Struct, kw_only=True):
    """The notifications for a seat's person."""

    current: Ping | None = msgspec.field(default=None, name="ping")
    """The ping that is in Discord now."""
    sent: int = msgspec.field(default=0, name="pings_sent")
    """How many pings the seat has had. The count gives each ping its own message."""
    untold: Ping | None = None
    """News that waits for a time when the person may be pinged."""
    invitation: int = 0
    """The number of the lobby's invitation that calls a reserved seat, or else 0."""

    def clear(self) -> None:
        self.current = None
        self.untold = None


class StandingOrders(msgspec.Struct, kw_only=True):
    """A seat's standing orders. Each dict is keyed by the number of a round."""

    queued: dict[int, Order] = msgspec.field(default={}, name="orders")
    plans: dict[int, Plan] = {}
    dropped: dict[int, int] = msgspec.field(default={}, name="dropped_orders")
    """The last trick whose order was dropped, because it gave no legal card."""
    loses_the_rest: bool | None = None
    """Whether each bid brings `Plan.LOSE_ONCE_MET`, if that is settled for the game."""

    def unqueue(self, round_number: int) -> None:
        """Remove the round's order for one trick, but not its plan."""
        self.queued = without_round(self.queued, round_number)

    def cancel(self, round_number: int) -> None:
        """Remove both the round's order for one trick and its plan."""
        self.unqueue(round_number)
        self.plans = without_round(self.plans, round_number)

    def cancel_all(self) -> None:
        self.queued = {}
        self.plans = {}


@dataclass(slots=True)
class Seat:
    control: Control
    occupants: tuple[int, ...] = ()
    """The ids of the players who have held the seat, with the latest last."""
    computer: str = ""
    """The computer player's name, if the seat has been a computer's from the start."""
    level: Level = Level.MEDIUM
    """The strength with which the computer plays this seat."""
    changes_of_mind: int = 0
    """How often the seat has replaced a bid or another answer that it had given."""

    timing: Timing = field(default_factory=Timing)
    visits: Visits = field(default_factory=Visits)
    pings: Pings = field(default_factory=Pings)
    orders: StandingOrders = field(default_factory=StandingOrders)

    def copy(self) -> "Seat":
        """Return a copy whose parts can be altered."""
        return replace(
            self,
            timing=copy(self.timing),
            visits=copy(self.visits),
            pings=copy(self.pings),
            orders=copy(self.orders),
        )

    @property
    def holder(self) -> int | None:
        """The id of the player who may see this seat's hand and move for it."""
        return self.occupants[-1] if self.control in HELD_BY_A_PERSON else None

    @property
    def has_vanished(self) -> bool:
        """Whether a stand-in plays because the person timed out, and not by choice."""
        return self.control is Control.STAND_IN and self.timing.timeouts > 0


def without_round(by_round: dict[int, T], round_number: int) -> dict[int, T]:
    """Return a copy of the dict without any entry for that round."""
    return {
        number: value for number, value in by_round.items() if number != round_number
    }
