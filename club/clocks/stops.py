"""Clock stops: the times for which a clock stands still, each with its cause.

This is the only way to stop a clock. Every table, seat and event keeps its own
`ClockStops`. Their spans become the gaps of a `Timeline`, on which deadlines are worked
out.

These classes are stored as JSON, so give a new field a default, and rename none.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from club.clocks.timeline import Span


class StopCause(StrEnum):
    """The reason that a clock stands still."""

    WARM_UP = "warm_up"
    """A live game has been dealt, and waits for its people to open their hands."""
    PAUSE = "pause"
    """A player has asked for a break in a live game."""
    STALL = "stall"
    """A live game seems to have been abandoned, and waits for its people."""
    AWAY = "away"
    """A player in an async game has said that they are away for a while."""
    OUT_OF_REACH = "out_of_reach"
    """The bot cannot write in the server or the channel."""
    NOT_SAVED = "not_saved"
    """The database refused every change, so that nobody could move."""


@dataclass(frozen=True)
class ClockStop:
    cause: StopCause
    start: float
    end: float | None = None
    """When the stop ended or is due to end, or None if it lasts until it is lifted."""
    is_lifted: bool = False
    """Whether the stop has been marked as over. Passing its `end` does not do that."""
    by_seat: int | None = None
    """The seat that asked for the stop, in the case of a pause."""

    def span(self, now: float) -> Span:
        """Return the time taken off the clock. A stop with no end lasts until now."""
        end = now if self.end is None else self.end
        return Span(self.start, end)

    def lifted(self, now: float) -> "ClockStop":
        """Return a copy that is no longer in force, and has ended by now."""
        end = min(self.span(now).end, now)
        return replace(self, end=end, is_lifted=True)


@dataclass(frozen=True)
class ClockStops:
    """An immutable list of clock stops, oldest first. They may overlap."""

    all: tuple[ClockStop, ...] = ()

    def with_causes(self, *causes: StopCause) -> list[ClockStop]:
        """Return the stops that have any of these causes, whether lifted or not."""
        return [stop for stop in self.all if stop.cause in causes]

    def in_force(self, *causes: StopCause) -> ClockStop | None:
        """Return the first stop that has one of these causes and is not lifted."""
        for stop in self.all:
            if stop.cause in causes and not stop.is_lifted:
                return stop
        return None

    def spans(self, now: float, *causes: StopCause) -> tuple[Span, ...]:
        """Return the times taken off the clock for these causes, or else for any."""
        stops = self.with_causes(*causes) if causes else self.all
        return tuple(stop.span(now) for stop in stops)

    def with_stop(self, stop: ClockStop) -> "ClockStops":
        """Return a copy with one more stop."""
        return ClockStops(self.all + (stop,))

    def with_past_stop(self, cause: StopCause, span: Span) -> "ClockStops":
        """Return a copy with a stop that was already over when we learned of it."""
        return self.with_stop(ClockStop(cause, span.start, span.end, is_lifted=True))

    def lifted(self, now: float, *causes: StopCause) -> "ClockStops":
        """Return a copy in which every stop with one of these causes is lifted."""
        stops = []
        for stop in self.all:
            if stop.cause in causes and not stop.is_lifted:
                stops.append(stop.lifted(now))
            else:
                stops.append(stop)
        return ClockStops(tuple(stops))

    def prolonged(self, stop: ClockStop, end: float) -> "ClockStops":
        """Return a copy in which one of the stops has a new end."""
        longer = replace(stop, end=end)
        stops = [longer if other is stop else other for other in self.all]
        return ClockStops(tuple(stops))
