"""A seat at a table. These classes are stored as JSON: add fields with defaults, and rename none."""

from dataclasses import dataclass, field
from enum import StrEnum

from club.timeline import Routine, Span
from game.computer.players import Level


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
    REPLACED = "replaced"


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

    active_at: float = 0.0
    seen: dict[int, int] = field(default_factory=dict)
    """For each round, how many tricks were complete when its person last looked."""
    seen_before_visit: dict[int, int] = field(default_factory=dict)
    ping: Ping | None = None
    pings_sent: int = 0

    orders: dict[int, Order] = field(default_factory=dict)
    """By round."""
    dropped_orders: dict[int, int] = field(default_factory=dict)
    """For each round, the last trick in which an order did not apply."""

    @property
    def holder(self) -> int | None:
        """The player who may see this seat's hand and move for it."""
        return self.occupants[-1] if self.control in _HELD else None
