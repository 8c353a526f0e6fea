"""Spacing out the bot's calls to Discord, with a priority for urgent ones."""

import asyncio
import math

MAX_URGENT_IN_A_ROW = 4
"""After this many urgent calls an ordinary one goes, so that none waits for ever."""


class Pacer:
    """A rate limiter that gives callers their turns at even intervals.

    A caller that waits under a key can be made urgent later, with `promote`. No two
    callers may wait under the same key at once.
    """

    def __init__(self, calls_per_second: float) -> None:
        self._interval = 1 / calls_per_second
        self._urgent: dict[object, asyncio.Future[None]] = {}
        self._ordinary: dict[object, asyncio.Future[None]] = {}
        self._urgent_in_a_row = 0
        self._next_turn_at = -math.inf
        self._timer: asyncio.TimerHandle | None = None
        """The timer for the next turn. There is one whenever a caller is waiting."""

    @property
    def waiting(self) -> int:
        """The number of callers that are waiting for a turn."""
        return len(self._urgent) + len(self._ordinary)

    async def wait(self, key: object = None, *, urgent: bool = False) -> bool:
        """Wait until one call may be made, and return whether there was any wait."""
        turn = self.queue(key, urgent=urgent)
        if turn is None:
            return False
        await turn
        return True

    def queue(
        self, key: object = None, *, urgent: bool = False
    ) -> asyncio.Future[None] | None:
        """Ask for a turn. Return a future to await, or None if there is no wait."""
        if not self._interval:
            # There is no limit, as on a simulated Discord. Its loop tells the bot and
            # the pages different times, which must not be compared below.
            return None
        loop = asyncio.get_running_loop()
        if self._timer is None and loop.time() >= self._next_turn_at:
            self._next_turn_at = loop.time() + self._interval
            return None

        if not key:
            key = object()  # Every waiting caller needs a key of its own.
        turn: asyncio.Future[None] = loop.create_future()
        if urgent:
            self._urgent[key] = turn
        else:
            self._ordinary[key] = turn

        if self._timer is None:
            self._timer = loop.call_at(self._next_turn_at, self._give_next_turn)
        return turn

    def promote(self, key: object) -> None:
        """Make the caller that is waiting under this key urgent, if there is one."""
        turn = self._ordinary.pop(key, None)
        if turn is not None:
            self._urgent[key] = turn

    def _give_next_turn(self) -> None:
        turn = self._pop_next_turn()
        if not turn.done():  # Its caller may have been cancelled.
            turn.set_result(None)

        # Make up for a timer that ran a little late, but allow no burst after a stall.
        loop = asyncio.get_running_loop()
        self._next_turn_at = max(self._next_turn_at + self._interval, loop.time())
        if self.waiting:
            self._timer = loop.call_at(self._next_turn_at, self._give_next_turn)
        else:
            self._timer = None

    def _pop_next_turn(self) -> asyncio.Future[None]:
        """Remove and return the oldest turn from the queue that is to go next."""
        ordinary_is_due = self._urgent_in_a_row >= MAX_URGENT_IN_A_ROW
        ordinary_goes_first = ordinary_is_due and bool(self._ordinary)
        if ordinary_goes_first or not self._urgent:
            turns = self._ordinary
            self._urgent_in_a_row = 0
        else:
            turns = self._urgent
            self._urgent_in_a_row += 1
        oldest_key = next(iter(turns))
        return turns.pop(oldest_key)
