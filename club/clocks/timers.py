"""Timers, which call a handler when a stored time has come.

A timer is a row with an owner and a time. The row stays until its handler has done the
work, so neither an error nor a crash can lose it.
"""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from club.clocks import sql
from club.clocks.units import MINUTE
from club.owners import Owner
from club.refusals import Refused
from club.store.database import Database, Row, Statement
from club.store.errors import StoreError

log = logging.getLogger(__name__)

Idle = Callable[[Awaitable[object]], Awaitable[object]]
"""A function that awaits something that may take long.

Such waits go through it because the simulated Discord of the tests must know of them.
"""

TimerHandler = Callable[[str], Awaitable[float | None]]
"""A function that is given the key of a timer's owner, and does what is due.

It returns when to be called again, or None to clear the timer. It may be called early,
or twice, so it must work from what is stored.
"""

TIMERS_PER_READ = 20
RETRY_SECONDS = 5 * MINUTE
"""The seconds until a timer whose handler has failed goes off again."""
RETRY_STORE_SECONDS = 5
"""The seconds until the next try, when the database itself is in trouble."""


class Timer(NamedTuple):
    """A write that sets its owner's only timer, or clears it if `due` is None."""

    owner: Owner
    due: float | None

    @property
    def statement(self) -> Statement:
        return sql.set_timer(self.owner, self.due)


class Timers:
    """Runs the stored timers.

    Each kind of timer has a task of its own, so that a slow kind holds up no other.
    """

    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db = db
        self._clock = clock
        # Each of these is keyed by the kind of the timers' owners.
        self.handlers: dict[str, TimerHandler] = {}
        self._sleeping_until: dict[str, float] = {}
        self._wake_early: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def note_committed(self, timer: Timer) -> None:
        """Wake the task for the timer's kind, if it would sleep past the new time."""
        if timer.due is None:
            return
        kind = timer.owner.kind
        if timer.due < self._sleeping_until.get(kind, math.inf):
            self._wake_early[kind].set()

    def wake_all(self) -> None:
        """Wake the task of every kind, so that it checks what is due."""
        for event in self._wake_early.values():
            event.set()

    async def run(
        self, kind: str, idle: Idle, is_connected: Callable[[], bool]
    ) -> None:
        """Fire the timers of one kind as they fall due, until this is cancelled.

        No timer goes off while `is_connected` returns false.
        """
        wake_early = self._wake_early[kind]
        while True:
            wake_early.clear()
            # With infinity here, `note_committed` sets `wake_early` for any timer that
            # is set while we work. We then go round again, and do not sleep past it.
            self._sleeping_until[kind] = math.inf
            try:
                next_due = await self._fire_those_due(kind, is_connected)
            except StoreError as error:
                log.error("Cannot run the %s timers: %s", kind, error)
                next_due = self._clock() + RETRY_STORE_SECONDS

            self._sleeping_until[kind] = next_due
            await idle(sleep_for(next_due - self._clock(), wake_early))

    async def _fire_those_due(
        self, kind: str, is_connected: Callable[[], bool]
    ) -> float:
        """Fire every timer of the kind that is due, and return when the next one is.

        Return infinity if there is no next one, or the bot is not connected.
        """
        while is_connected():
            rows = await sql.earliest_timers(self._db, kind, TIMERS_PER_READ)
            if not rows:
                break
            first_due = rows[0]["due"]
            if first_due > self._clock():
                return float(first_due)
            for row in rows:
                if row["due"] <= self._clock():
                    await self._fire(row)
        return math.inf

    async def _fire(self, row: Row) -> None:
        """Call a timer's handler and reschedule it. If that fails, retry it later.

        Raise `StoreError` if the trouble is with the database, and not with this timer.
        """
        kind = row["kind"]
        key = row["key"]
        try:
            next_due = await self.handlers[kind](key)
            await sql.reschedule(self._db, row, next_due)
        except Exception as error:
            if isinstance(error, StoreError) and error.is_transient:
                raise
            # A refusal, such as for a table that cannot be loaded, needs no traceback.
            if not isinstance(error, Refused):
                log.exception(
                    "The timer of %s %s failed, and will run again", kind, key
                )
            await sql.reschedule(
                self._db, row, self._clock() + RETRY_SECONDS, failed=True
            )


async def just_wait(awaitable: Awaitable[object]) -> object:
    """Await something. This is the `Idle` wherever Discord is not simulated."""
    return await awaitable


async def sleep_for(seconds: float, wake_early: asyncio.Event) -> None:
    """Sleep that long, which may be for ever, or until the event is set."""
    # The extra millisecond keeps rounding from waking us just before the moment.
    timeout = None if seconds == math.inf else seconds + 0.001
    with suppress(TimeoutError):
        async with asyncio.timeout(timeout):
            await wake_early.wait()


def backoff_seconds(waited: float, shortest: float, longest: float) -> float:
    """Return the seconds to wait before looking again at something that is wrong.

    The pause is a tenth of the seconds `waited` so far, kept within the two bounds.
    """
    return min(max(waited / 10, shortest), longest)
