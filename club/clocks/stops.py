"""The one way to stop a clock: a `ClockStop` with its cause, kept in the `ClockStops` of whatever has the clock.

Tables, seats and events each keep theirs. The spans of the stops are the gaps of a `Timeline`, from
which deadlines are worked out. These classes are stored as JSON: add fields with defaults, and rename none.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from club.clocks.timeline import Span


class Cause(StrEnum):
    WARM_UP = "warm_up"
    """A live game has been dealt, and waits for its people to open their hands."""
    PAUSE = "pause"
    STALL = "stall"
    """A live game seems to have been abandoned, and waits for its people."""
    AWAY = "away"
    OUT_OF_REACH = "out_of_reach"
    """The bot cannot reach the server or the channel."""
    NOT_SAVED = "not_saved"
    """The database refused every change, so that nobody could move."""


@dataclass(frozen=True)
class ClockStop:
    cause: Cause
    start: float
    end: float | None = None
    """When it ended or is due to end, or None if it lasts until it is lifted."""
    is_lifted: bool = False
    """A stop stays in force until it is lifted, even if it is past its end."""
    by_seat: int | None = None
    """The seat that asked for it, in the case of a pause."""

    def span(self, now: float) -> Span:
        """Return the time that it takes off the clock. One with no end has lasted until now."""
        return Span(self.start, now if self.end is None else self.end)

    def lifted(self, now: float) -> "ClockStop":
        return replace(self, end=min(self.span(now).end, now), is_lifted=True)


@dataclass(frozen=True)
class ClockStops:
    """An immutable list of stops, oldest first. They may overlap."""

    all: tuple[ClockStop, ...] = ()

    def of(self, *causes: Cause) -> list[ClockStop]:
        return [stop for stop in self.all if stop.cause in causes]

    def in_force(self, *causes: Cause) -> ClockStop | None:
        """Return the stop for any of these causes that has not been lifted, if there is one."""
        for stop in self.all:
            if stop.cause in causes and not stop.is_lifted:
                return stop
        return None

    def spans(self, now: float, *causes: Cause) -> tuple[Span, ...]:
        """Return the times taken off the clock for these causes, or for any cause if none is named."""
        stops = self.of(*causes) if causes else self.all
        return tuple(stop.span(now) for stop in stops)

    def plus(self, stop: ClockStop) -> "ClockStops":
        return ClockStops((*self.all, stop))

    def plus_past(self, cause: Cause, span: Span) -> "ClockStops":
        """Add a stop that is already over, because we have only now learned of it."""
        return self.plus(ClockStop(cause, span.start, span.end, is_lifted=True))

    def lifted(self, now: float, *causes: Cause) -> "ClockStops":
        """Return these stops with none in force any more for those causes."""
        stops = []
        for stop in self.all:
            is_in_force = stop.cause in causes and not stop.is_lifted
            stops.append(stop.lifted(now) if is_in_force else stop)
        return ClockStops(tuple(stops))

    def prolonged(self, stop: ClockStop, end: float) -> "ClockStops":
        """Return these stops with a new end for one of them."""
        longer = replace(stop, end=end)
        return ClockStops(
            tuple(longer if other is stop else other for other in self.all)
        )
