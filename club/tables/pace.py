"""How fast a table plays, and every time limit that follows from it. Times are in seconds."""

from dataclasses import dataclass
from enum import StrEnum

from club.clocks.units import DAY, HOUR, MINUTE
from club.refusals import Reason, Refused

NUDGE_AFTER = 20
WARM_UP = 5 * MINUTE
PAUSE = 5 * MINUTE
STALL = HOUR
AWAY_PER_GAME = 3 * DAY
REMINDER_BEFORE = 3 * HOUR
# Someone who tapped this recently is still at the table, and needs no ping.
STILL_PLAYING = 3 * MINUTE
TIMEOUTS_TO_LOSE_SEAT = 2

MOVE_SECONDS = range(30, 601)
TURN_HOURS = range(1, 73)
RESERVE_HOURS = range(169)


class Pace(StrEnum):
    LIVE = "live"
    AT_ONCE = "async"
    BY_ROUND = "async-rounds"

    @property
    def lobby_lifetime(self) -> int:
        return HOUR if self is Pace.LIVE else 7 * DAY


@dataclass(frozen=True)
class Limits:
    move_seconds: int = 90
    turn_hours: int = 12
    reserve_hours: int = 24

    def __post_init__(self) -> None:
        if not (
            self.move_seconds in MOVE_SECONDS
            and self.turn_hours in TURN_HOURS
            and self.reserve_hours in RESERVE_HOURS
        ):
            raise Refused(Reason.LIMITS_OUT_OF_RANGE)
