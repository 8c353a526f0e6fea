"""A seat at a table. These classes are stored as JSON: add fields with defaults, and rename none."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeVar

from club.clocks.timeline import Routine, Span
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
        played = round_.cards_of(seat, self.trick)[self.nth :] if self.decision is Decision.PLAY else []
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


@dataclass
class Seat:
    control: Control
    occupants: tuple[int, ...] = ()
    """The ids of the players who have held it, the latest last."""
    computer: str = ""
    """Its name, if it has been a computer's from the start."""
    level: Level = Level.MEDIUM

    clock: Clock | None = None
    deadline: float | None = None
    reserve_used: float = 0.0
    timeouts: int = 0
    """In a row."""
    away: tuple[Span, ...] = ()
    has_paused: bool = False
    is_idle: bool = False
    """At a table with no clock: it has long owed a move, and its person has not looked in."""
    changes_of_mind: int = 0

    active_at: float = 0.0
    unopened: bool = False
    """From the deal until its person first looks at their hand."""
    seen: Progress = field(default_factory=dict)
    """When its person last looked."""
    seen_before_visit: Progress = field(default_factory=dict)
    """Where their news starts: at their last move, or else at the end of their previous visit."""
    acted_after: dict[int, int] = field(default_factory=dict)
    """For each round, how many tricks were over when they last moved or gave an order in it."""
    made_for: tuple[MadeFor, ...] = ()
    """The moves since their own last move or order, without those that an earlier visit told them of."""
    ping: Ping | None = None
    pings_sent: int = 0
    untold: Ping | None = None
    """News that waits for a time when they may be pinged."""

    orders: dict[int, Order] = field(default_factory=dict)
    """By round, as are the plans."""
    plans: dict[int, Plan] = field(default_factory=dict)
    dropped_orders: dict[int, int] = field(default_factory=dict)
    """For each round, the last trick in which an order did not apply."""

    @property
    def holder(self) -> int | None:
        """The player who may see this seat's hand and move for it."""
        return self.occupants[-1] if self.control in _HELD else None

    @property
    def has_vanished(self) -> bool:
        """Its stand-in plays because its person timed out, and not because they asked."""
        return self.control is Control.STAND_IN and self.timeouts > 0

    @property
    def untold_moves(self) -> tuple[MadeFor, ...]:
        return tuple(move for move in self.made_for if not move.told)

    def drop_orders(self, round_number: int) -> None:
        self.orders, self.plans = without(self.orders, round_number), without(self.plans, round_number)


def without(by_round: dict[int, T], round_number: int) -> dict[int, T]:
    return {number: each for number, each in by_round.items() if number != round_number}
