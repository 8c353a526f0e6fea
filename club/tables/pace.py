"""How fast a table plays, and every time limit that follows from it. Times are in seconds."""

from dataclasses import dataclass
from enum import StrEnum

from club.clocks.units import DAY, HOUR, MINUTE
from club.refusals import Reason, Refused

NUDGE_AFTER = 20
WARM_UP = 5 * MINUTE
PAUSE = 5 * MINUTE
STALL = HOUR
# A table with no clock closes after this long without a move.
ABANDONED_AFTER = 6 * HOUR
# Well before that, its votes stop waiting for whoever holds it up.
IDLE_AFTER = 15 * MINUTE
AWAY_PER_GAME = 3 * DAY
REMINDER_BEFORE = 3 * HOUR
# Someone who tapped this recently is still at the table, and needs no ping.
STILL_PLAYING = 3 * MINUTE
TIMEOUTS_TO_LOSE_SEAT = 2

# For each of the `Limits`: its unit, what it may be, and the reason for refusing anything else.
BOUNDS = {
    "move_seconds": (1, range(30, 601), Reason.BAD_MOVE_LIMIT),
    "turn_hours": (HOUR, range(1, 73), Reason.BAD_TURN_LIMIT),
    "reserve_hours": (HOUR, range(169), Reason.BAD_RESERVE),
}


class Pace(StrEnum):
    LIVE = "live"
    AT_ONCE = "async"
    BY_ROUND = "async-rounds"

    @property
    def lobby_lifetime(self) -> int:
        return HOUR if self is Pace.LIVE else 7 * DAY

    @property
    def idle_warning(self) -> int:
        """How long before an idle lobby closes its host is told."""
        return 10 * MINUTE if self is Pace.LIVE else DAY


@dataclass(frozen=True)
class Limits:
    move_seconds: int = 90
    turn_hours: int = 12
    reserve_hours: int = 24

    def __post_init__(self) -> None:
        for name, (_unit, allowed, reason) in BOUNDS.items():
            if getattr(self, name) not in allowed:
                raise Refused(reason, str(getattr(self, name)))
