"""The time of day, but never running backwards."""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

SLOWER_BY = 0.05
WORTH_A_WARNING = 5


class SteadyClock:
    """When the system's clock is set back, this one carries on, a little slower until the two agree again."""

    def __init__(self, system: Callable[[], float]) -> None:
        self._system = system
        self._last_read = self._ahead = 0.0
        self.when_set_back: list[Callable[[], None]] = []

    def __call__(self) -> float:
        read = self._system()
        elapsed, self._last_read = read - self._last_read, read
        if elapsed < 0:
            self._ahead -= elapsed
        elif self._ahead:
            self._ahead = (
                0.0 if elapsed >= self._ahead else self._ahead - elapsed * SLOWER_BY
            )
        if elapsed < -WORTH_A_WARNING:
            log.warning(
                "The system's clock went back %d s; games keep their own time meanwhile",
                -elapsed,
            )
            for listener in self.when_set_back:
                listener()
        return read + self._ahead

    def as_system_time(self, moment: float) -> float:
        """Return what the system's clock will show when this one reaches the moment. Screens show that."""
        now = self()
        if not self._ahead:
            return moment
        seconds_to_go = max(0.0, moment - now) / (1 - SLOWER_BY)
        return min(moment, self._last_read + seconds_to_go)

    def carry_on_from(self, moment: float) -> None:
        """The last that an earlier run saw."""
        self._last_read, self._ahead = moment, 0.0
