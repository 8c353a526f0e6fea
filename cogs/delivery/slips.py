"""Tells a tap that landed on buttons which had only just come up, as the second half of a double tap does."""

from collections import OrderedDict
from collections.abc import Callable


class Slips:
    def __init__(self, clock: Callable[[], float], window: float) -> None:
        self._clock, self._window = clock, window
        self._offered: OrderedDict[tuple[str, int], tuple[float, object]] = (
            OrderedDict()
        )

    def offer(self, table_id: str, user_id: int, decision: object) -> None:
        """The buttons for a decision have just come up under the thumb."""
        now = self._clock()
        self._offered.pop((table_id, user_id), None)  # The oldest stay first.
        while self._offered and next(iter(self._offered.values()))[0] <= now:
            self._offered.popitem(last=False)
        self._offered[table_id, user_id] = now + self._window, decision

    def is_slip(self, table_id: str, user_id: int, decision: object) -> bool:
        """A third tap counts."""
        until, offered = self._offered.pop((table_id, user_id), (0, None))
        return offered == decision and self._clock() < until
