"""How fast a table plays, and the time limits that follow from that."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from club.clocks.units import DAY, HOUR, MINUTE
from club.refusals import Reason, Refused

# In a live game, a person is pinged once their turn has lasted this long.
LIVE_PING_AFTER_SECONDS = 20
# A live game waits at most this long for its people to open their hands.
WARM_UP_SECONDS = 5 * MINUTE
# Each seat may pause a live game once, for this long.
PAUSE_SECONDS = 5 * MINUTE
# A stalled live game waits this long for its people, and then turns async.
STALL_SECONDS = HOUR
# A table with no clock closes after this long without a move.
ABANDONED_AFTER_SECONDS = 6 * HOUR
# At a table with no clock, a seat that keeps the game waiting for this long is idle,
# and votes are decided without it.
IDLE_AFTER_SECONDS = 15 * MINUTE
# In an async game, each seat may be away for this long in all.
AWAY_SECONDS_PER_GAME = 3 * DAY
# In an async game, a reminder comes at most this long before the deadline.
REMINDER_BEFORE_SECONDS = 3 * HOUR
# Someone who was active this recently is still at the table, and needs no ping.
STILL_PLAYING_SECONDS = 3 * MINUTE
TIMEOUTS_TO_LOSE_SEAT = 2


class Pace(StrEnum):
    LIVE = "live"
    AT_ONCE = "async"
    """The game is async, and all of its rounds are played side by side."""
    BY_ROUND = "async-rounds"
    """The game is async, and its rounds are played one after another."""

    @property
    def lobby_lifetime_seconds(self) -> int:
        """How long a lobby stays open while nothing happens in it."""
        return HOUR if self is Pace.LIVE else 7 * DAY

    @property
    def idle_warning_seconds(self) -> int:
        """How much warning the host gets before an idle lobby closes."""
        return 10 * MINUTE if self is Pace.LIVE else DAY


class LimitBounds(NamedTuple):
    """What one of the `Limits` may be."""

    unit_seconds: int
    allowed: range
    reason: Reason
    """The reason for refusing any other value."""


BOUNDS = {
    "move_seconds": LimitBounds(1, range(30, 601), Reason.BAD_MOVE_LIMIT),
    "turn_hours": LimitBounds(HOUR, range(1, 73), Reason.BAD_TURN_LIMIT),
    "reserve_hours": LimitBounds(HOUR, range(169), Reason.BAD_RESERVE),
}


@dataclass(frozen=True)
class Limits:
    """The time limits that a host can set. A value out of bounds raises `Refused`."""

    move_seconds: int = 90
    """The time for each move in a live game."""
    turn_hours: int = 12
    """The waking time for each turn in an async game."""
    reserve_hours: int = 24
    """The overtime that each seat may use over the whole of an async game."""

    def __post_init__(self) -> None:
        for name, bounds in BOUNDS.items():
            value = getattr(self, name)
            if value not in bounds.allowed:
                raise Refused(bounds.reason, str(value))
