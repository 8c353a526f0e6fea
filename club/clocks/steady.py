"""A clock that follows the system's, but never runs backwards."""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

# While it is ahead of the system's clock, the steady clock runs this much slower.
SLOWDOWN = 0.05
# A smaller step back than this is neither logged nor told to the listeners.
NOTABLE_STEP_BACK_SECONDS = 5


class SteadyClock:
    """A clock that gives the seconds since the epoch when it is called.

    When the system's clock is set back, this one carries on from where it was. It then
    runs a little slower until the two agree again.
    """

    def __init__(self, system: Callable[[], float]) -> None:
        self._system_clock = system
        self._last_system_time = 0.0
        self._seconds_ahead = 0.0
        self.when_set_back: list[Callable[[], None]] = []
        """The listeners to call when the system's clock has been set back notably."""

    def __call__(self) -> float:
        system_time = self._system_clock()
        elapsed = system_time - self._last_system_time
        self._last_system_time = system_time

        if elapsed < 0:
            self._seconds_ahead += abs(elapsed)
        elif elapsed >= self._seconds_ahead:
            # The system's clock has passed the last time that we gave.
            self._seconds_ahead = 0.0
        else:
            self._seconds_ahead -= elapsed * SLOWDOWN

        if elapsed < -NOTABLE_STEP_BACK_SECONDS:
            self._report_step_back(abs(elapsed))
        return system_time + self._seconds_ahead

    def as_system_time(self, moment: float) -> float:
        """Return what the system's clock will show when this one reaches the moment.

        That is the time to put on a screen.
        """
        now = self()
        if not self._seconds_ahead:
            return moment
        system_seconds_to_go = max(0.0, moment - now) / (1 - SLOWDOWN)
        return min(moment, self._last_system_time + system_seconds_to_go)

    def never_go_before(self, moment: float) -> None:
        """Never give a time before `moment`, such as when the bot last stopped."""
        # If the system's clock is before the moment, the next call sees a step back.
        self._last_system_time = moment
        self._seconds_ahead = 0.0

    def _report_step_back(self, seconds: float) -> None:
        log.warning(
            "The system's clock went back %d s; games keep their own time meanwhile",
            seconds,
        )
        for listener in self.when_set_back:
            listener()
