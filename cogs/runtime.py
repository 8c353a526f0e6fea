"""How the bot runs: its background tasks, and settings that the demo and tests vary."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import copy_context
from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom
from typing import Any

from club.clocks.timers import Idle, just_wait
from club.tables.limits import TAPS_PER_SECOND

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Runtime:
    """The settings that differ between production, the demo and tests.

    Do not rename the fields: `docs/stable-surface.md` promises that they stay.
    """

    computer_delay: float = 1.5
    """The seconds that the bot waits before it plays a card in a live game."""

    double_tap: float = 0.6
    """The seconds after new buttons appear in which a move counts as a double tap."""

    calls_per_second: float = 45
    """The pace of calls to Discord. Above 50, Discord would hold up every channel."""

    taps_per_second: float = TAPS_PER_SECOND
    """The rate limit on each person's use of buttons, menus, forms and commands."""

    heartbeat: float = 30
    """The seconds between the records that show that the bot is up."""

    patrol: float = 600
    """The minimum seconds between reposts of a board that keeps being deleted."""

    pictures: bool = True
    """Whether screens may have pictures."""

    emojis: bool = True
    """Whether the cards are uploaded as emojis."""

    threads: bool = True
    """Whether games may get threads of their own."""

    idle: Idle = just_wait
    """The wrapper around each background wait, so tests can tell the bot is idle."""

    rng: Random = field(default_factory=SystemRandom)
    """The source of random ids, seeds for deals, and orders of seats."""

    web_url: str = ""
    """The address of the card table in the browser, or "" if that page is off."""


class Background:
    """The background tasks. It keeps a reference to each, and logs any that fails."""

    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._cancelled = False
        self._context = copy_context()

    def adopt_current_context(self) -> None:
        """Start all later tasks with the context variables of the caller.

        A task thus inherits nothing, such as a language, from the tap or the page that
        happens to start it. A simulated Discord also knows the bot's work by them.
        """
        self._context = copy_context()

    def run(self, work: Coroutine[Any, Any, None], name: str) -> None:
        """Start the work as a task, or discard it if `cancel` has been called."""
        if self._cancelled:
            work.close()
            return
        task = self._context.copy().run(asyncio.create_task, work, name=name)
        self.tasks.add(task)
        task.add_done_callback(self._on_task_done)

    async def cancel(self) -> None:
        """Cancel every task, wait for them to end, and start no more."""
        self._cancelled = True
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if task.cancelled():
            return
        error = task.exception()
        if error:
            log.error("%s failed", task.get_name(), exc_info=error)
