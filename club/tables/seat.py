"""A seat at a table, and its named parts.

A seat is stored as one JSON object, with the fields of its parts side by side. So a field's stored name
must be unique among the parts, a new field needs a default, and no stored name may change.
"""

from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

import msgspec

from club.clocks.stops import Cause, ClockStops
from club.clocks.timeline import Routine
from club.tables.news import Progress
from game.cards import Card
from game.computer.players import Level
from game.moves import Decision
from game.views import RoundView

T = TypeVar("T")


class Control(StrEnum):
    PERSON = "person"
    STAND_IN = "stand_in"
    """The computer plays until its person comes back."""
    GIVEN_UP = "given_up"
    """The computer plays until somebody claims it."""
    COMPUTER = "computer"
    RESERVED = "reserved"
    """Kept in a lobby for someone who has not joined yet."""


_HELD = (Control.PERSON, Control.STAND_IN)


class Ping(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    TIMED_OUT = "timed_out"
    REPLACED = "replaced"
    ENDED = "ended"


class OrderKind(StrEnum):
    CARD = "card"
    BY_SUIT = "by_suit"
    LOSE = "lose"
    TAKE = "take"


@dataclass(frozen=True)
class Order:
    """A play queued for one trick. Cards are ids."""

    trick: int
    kind: OrderKind
    card: str = ""
    by_suit: dict[str, str] = field(default_factory=dict)


class Plan(StrEnum):
    """An order that lasts for the rest of a round."""

    LOSE = "lose"
    MAKE_BID = "make"
    """Take tricks cheaply until the bid is met, then lose."""
    LOSE_ONCE_MET = "then-lose"
    """The same as `LOSE`, given ahead: until the bid is met, the person plays."""

    def fits(self, need: int) -> bool:
        """Whether it serves a seat that is this many tricks short of its bid."""
        return self is Plan.LOSE_ONCE_MET or (need > 0) == (self is Plan.MAKE_BID)

    def acts(self, need: int) -> bool:
        return self is not Plan.LOSE_ONCE_MET or need <= 0


class MadeFor(NamedTuple):
    """A move that was made for a person: by an order of theirs, or else by the stand-in."""

    round: int
    trick: int
    decision: Decision
    by_order: bool
    nth: int = 0
    """How many cards the seat had already played to that trick."""
    told: bool = False
    """Whether the person has been shown it."""

    def card_in(self, round_: RoundView, seat: int) -> Card | None:
        played = (
            round_.cards_of(seat, self.trick)[self.nth :]
            if self.decision is Decision.PLAY
            else []
        )
        return next(iter(played), None)


@dataclass(frozen=True)
class Clock:
    """Runs from the seat's oldest owed decision.

    It keeps the routine and allowance that it started with, so no change of settings can stretch it.
    """

    since: dict[int, float]
    """For each round that waits on the seat, since when."""
    allowance: float
    routine: Routine | None = None
    charged_to: float = 0.0
    """Overtime up to this moment has been taken from the reserve."""


class Timing(msgspec.Struct, kw_only=True):
    """A seat's clock, and how its person has kept time."""

    clock: Clock | None = None
    deadline: float | None = None
    reserve_used: float = 0.0
    timeouts: int = 0
    """How often the seat's time has run out in a row."""
    stops: ClockStops = msgspec.field(default_factory=ClockStops)
    """The times for which its person has been away, at which only this seat's clock stands still."""
    has_paused: bool = False
    is_idle: bool = False
    """At a table with no clock, whether the seat has long owed a move and its person has not looked in."""

    def is_late(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def come_back(self, now: float) -> None:
        """End the time away, if there is any left."""
        self.stops = self.stops.lifted(now, Cause.AWAY)


class Visits(msgspec.Struct, kw_only=True):
    """What a seat's person has seen, so that they can be told the rest."""

    active_at: float = 0.0
    unopened: bool = False
    """It is true from the deal until they first look at their hand."""
    seen: Progress = {}
    """How far each round had come when they last looked."""
    seen_before_visit: Progress = {}
    """Where their news starts: at their last move, or else at the end of their previous visit."""
    acted_after: dict[int, int] = {}
    """For each round, how many tricks were over when they last moved or gave an order in it."""
    made_for: tuple[MadeFor, ...] = ()
    """The moves made for them since their own last move or order, less those told on an earlier visit."""


class Pings(msgspec.Struct, kw_only=True):
    current: Ping | None = msgspec.field(default=None, name="ping")
    """The ping that is up now."""
    sent: int = msgspec.field(default=0, name="pings_sent")
    untold: Ping | None = None
    """News that waits for a time when the seat's person may be pinged."""

    def clear(self) -> None:
        self.current = None
        self.untold = None


class StandingOrders(msgspec.Struct, kw_only=True):
    """A seat's standing orders, each by the number of its round."""

    queued: dict[int, Order] = msgspec.field(default={}, name="orders")
    plans: dict[int, Plan] = {}
    dropped: dict[int, int] = msgspec.field(default={}, name="dropped_orders")
    """The last trick in which an order did not apply."""

    def unqueue(self, round_number: int) -> None:
        self.queued = without(self.queued, round_number)

    def cancel(self, round_number: int) -> None:
        self.unqueue(round_number)
        self.plans = without(self.plans, round_number)

    def cancel_all(self) -> None:
        self.queued = {}
        self.plans = {}


@dataclass(slots=True)
class Seat:
    control: Control
    occupants: tuple[int, ...] = ()
    """The ids of the players who have held it, the latest last."""
    computer: str = ""
    """Its name, if it has been a computer's from the start."""
    level: Level = Level.MEDIUM
    changes_of_mind: int = 0

    timing: Timing = field(default_factory=Timing)
    visits: Visits = field(default_factory=Visits)
    pings: Pings = field(default_factory=Pings)
    orders: StandingOrders = field(default_factory=StandingOrders)

    def copy(self) -> "Seat":
        return replace(
            self,
            timing=copy(self.timing),
            visits=copy(self.visits),
            pings=copy(self.pings),
            orders=copy(self.orders),
        )

    @property
    def holder(self) -> int | None:
        """The player who may see this seat's hand and move for it."""
        return self.occupants[-1] if self.control in _HELD else None

    @property
    def has_vanished(self) -> bool:
        """Its stand-in plays because its person timed out, and not because they asked."""
        return self.control is Control.STAND_IN and self.timing.timeouts > 0


def without(by_round: dict[int, T], round_number: int) -> dict[int, T]:
    return {
        number: value for number, value in by_round.items() if number != round_number
    }
