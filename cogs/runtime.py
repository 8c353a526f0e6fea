"""The knobs that differ between production, the demo and tests."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom
from typing import Any

from club.clocks.timers import Idle
from club.tables.limits import TAPS_A_SECOND

log = logging.getLogger(__name__)


async def _just_wait(awaitable: Awaitable[object]) -> object:
    return await awaitable


@dataclass(frozen=True)
class Runtime:
    computer_delay: float = 1.5
    double_tap: float = 0.6
    """A move this soon after the screen changed under the thumb is taken for a slip."""
    calls_per_second: float = 45
    """Discord allows 50. Reaching that would hold up every channel."""
    taps_per_second: float = TAPS_A_SECOND
    heartbeat: float = 30
    patrol: float = 600
    """The seconds between replacements of a table's board, once it has been deleted several times.

    The name is part of the stable surface.
    """
    pictures: bool = True
    emojis: bool = True
    threads: bool = True
    idle: Idle = _just_wait
    rng: Random = field(default_factory=SystemRandom)


class Background:
    """Keeps hold of running tasks, and logs any that fails."""

    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._cancelled = False

    def run(self, work: Coroutine[Any, Any, None], name: str) -> None:
        if self._cancelled:
            work.close()
            return
        task = asyncio.create_task(work, name=name)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    async def cancel(self) -> None:
        """Also whatever is handed over from now on."""
        self._cancelled = True
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)
