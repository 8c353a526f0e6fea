"""How fast a table plays, and the time limits that follow from that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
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
# Someone who looks in once a day, give or take two hours, stays away for up to 28
# hours. This leaves room for that, even on the day when summer time ends.
ONCE_A_DAY_SECONDS = 30 * HOUR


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
    """The time limits that a host can set. A value out of bounds raises `Refused`.

    The defaults are for reading stored limits. A new table gets `USUAL_LIMITS`.
    """

    move_seconds: int = 90
    """The time for each move in a live game."""
    turn_hours: int = 12
    """The waking time for each turn in an async game."""
    reserve_hours: int = 24
    """The overtime that each seat may use over the whole of an async game."""
    covers_a_day: bool = False
    """Whether a turn lasts at least `ONCE_A_DAY_SECONDS`, with any quiet hours."""

    def __post_init__(self) -> None:
        for name, bounds in BOUNDS.items():
            value = getattr(self, name)
            if value not in bounds.allowed:
                raise Refused(bounds.reason, str(value))

    @property
    def shortest_turn_seconds(self) -> int:
        """How long an async turn lasts for someone who has no quiet hours."""
        seconds = self.turn_hours * HOUR
        if self.covers_a_day:
            return max(seconds, ONCE_A_DAY_SECONDS)
        return seconds

    def with_typed(self, typed: Mapping[str, int]) -> "Limits":
        """Return these limits with the values that a host typed, by their names.

        A turn whose length was changed lasts what was typed, and no longer.
        """
        turn_hours = typed.get("turn_hours", self.turn_hours)
        return Limits(
            move_seconds=typed.get("move_seconds", self.move_seconds),
            turn_hours=turn_hours,
            reserve_hours=typed.get("reserve_hours", self.reserve_hours),
            covers_a_day=self.covers_a_day and turn_hours == self.turn_hours,
        )


class AsyncClock(StrEnum):
    """The async time limits that a host can pick by name, from the slowest."""

    ONCE_A_DAY = "once-a-day"
    BRISK = "brisk"
    RAPID = "rapid"

    def applied_to(self, limits: Limits) -> Limits:
        """Return this clock's limits, with the time for a live move left as it is."""
        return replace(_LIMITS_BY_CLOCK[self], move_seconds=limits.move_seconds)

    @classmethod
    def of(cls, limits: Limits) -> "AsyncClock | None":
        """Return the clock that has these limits, or None if they are custom."""
        for clock in cls:
            if clock.applied_to(limits) == limits:
                return clock
        return None


_LIMITS_BY_CLOCK = {
    AsyncClock.ONCE_A_DAY: Limits(turn_hours=22, reserve_hours=24, covers_a_day=True),
    AsyncClock.BRISK: Limits(turn_hours=12, reserve_hours=24),
    AsyncClock.RAPID: Limits(turn_hours=4, reserve_hours=8),
}

USUAL_LIMITS = _LIMITS_BY_CLOCK[AsyncClock.ONCE_A_DAY]
