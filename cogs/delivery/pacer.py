"""Spaces out the bot's channel calls. Urgent ones go first, but never so often that the rest stand still."""

import asyncio
import math

URGENT_IN_A_ROW = 4


class Pacer:
    def __init__(self, calls_per_second: float) -> None:
        self._gap = 1 / calls_per_second
        self._urgent: dict[object, asyncio.Future[None]] = {}
        self._usual: dict[object, asyncio.Future[None]] = {}
        self._urgent_run = 0
        self._next_slot = -math.inf
        self._timer: asyncio.TimerHandle | None = None

    @property
    def waiting(self) -> int:
        return len(self._urgent) + len(self._usual)

    async def wait(self, key: object = None, *, urgent: bool = False) -> bool:
        """Until one call may be made. True if that was not at once."""
        if turn := self.queue(key, urgent=urgent):
            await turn
        return turn is not None

    def queue(
        self, key: object = None, *, urgent: bool = False
    ) -> asyncio.Future[None] | None:
        """None if one call may be made now, and else what to wait for."""
        loop = asyncio.get_running_loop()
        if not self._timer and loop.time() >= self._next_slot:
            self._next_slot = loop.time() + self._gap
            return None
        turn = (self._urgent if urgent else self._usual)[key or object()] = (
            loop.create_future()
        )
        self._timer = self._timer or loop.call_at(self._next_slot, self._release)
        return turn

    def promote(self, key: object) -> None:
        if turn := self._usual.pop(key, None):
            self._urgent[key] = turn

    def _release(self) -> None:
        loop = asyncio.get_running_loop()
        urgent = bool(self._urgent) and (
            self._urgent_run < URGENT_IN_A_ROW or not self._usual
        )
        self._urgent_run = self._urgent_run + 1 if urgent else 0
        queue = self._urgent if urgent else self._usual
        if not (turn := queue.pop(next(iter(queue)))).done():
            turn.set_result(None)
        # A timer that ran a little late is made up for, but a long stall earns no burst.
        self._next_slot = max(self._next_slot + self._gap, loop.time())
        self._timer = (
            loop.call_at(self._next_slot, self._release) if self.waiting else None
        )
