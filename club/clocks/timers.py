"""Timers: a row with an owner and a time. It stays until its handler has done the work, whatever happens."""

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
"""Awaits something that may take long. A simulated Discord needs to be told of such waits."""

BATCH = 20
RETRY = 5 * MINUTE
RETRY_STORE = 5


async def sleep_for(seconds: float, sooner: asyncio.Event) -> None:
    with suppress(TimeoutError):
        # A millisecond over, so that rounding never wakes us just before the moment.
        async with asyncio.timeout(None if seconds == math.inf else seconds + 0.001):
            await sooner.wait()


def back_off(waited: float, shortest: float, longest: float) -> float:
    """Return the pause before the next look at something that has been wrong for so many seconds."""
    return min(max(waited / 10, shortest), longest)


class Timer(NamedTuple):
    """Committed, it sets its owner's one timer, or with no time clears it."""

    owner: Owner
    due: float | None

    @property
    def statement(self) -> Statement:
        return sql.set_timer(*self)


class Timers:
    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db, self._clock = db, clock
        self.handlers: dict[str, Callable[[str], Awaitable[float | None]]] = {}
        """By kind. Each gets the key, and says when to come again. It may be called early, or twice."""
        self._sleeping_until: dict[str, float] = {}
        self._earlier: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def was_set(self, timer: Timer) -> None:
        if timer.due is not None and timer.due < self._sleeping_until.get(
            timer.owner.kind, math.inf
        ):
            self._earlier[timer.owner.kind].set()

    def look_again(self) -> None:
        for event in self._earlier.values():
            event.set()

    async def run(self, kind: str, idle: Idle, in_touch: Callable[[], bool]) -> None:
        """One for each kind, so that a slow one holds up no other. None goes off while out of touch."""
        while True:
            self._earlier[kind].clear()
            self._sleeping_until[kind] = math.inf
            try:
                self._sleeping_until[kind] = await self._fire_those_due(kind, in_touch)
            except StoreError as error:
                log.error("Cannot run the %s timers: %s", kind, error)
                self._sleeping_until[kind] = self._clock() + RETRY_STORE
            await idle(
                sleep_for(
                    self._sleeping_until[kind] - self._clock(), self._earlier[kind]
                )
            )

    async def _fire_those_due(self, kind: str, in_touch: Callable[[], bool]) -> float:
        """Returns when the next one is due."""
        while in_touch() and (upcoming := await sql.earliest(self._db, kind, BATCH)):
            if upcoming[0]["due"] > self._clock():
                return float(upcoming[0]["due"])
            for timer in upcoming:
                if timer["due"] <= self._clock():
                    await self._fire(timer)
        return math.inf

    async def _fire(self, timer: Row) -> None:
        try:
            await sql.move_on(
                self._db, timer, await self.handlers[timer["kind"]](timer["key"])
            )
        except Exception as error:
            if isinstance(error, StoreError) and error.may_pass:
                raise
            if not isinstance(error, Refused):
                log.exception(
                    "The timer of %s %s failed, and will run again",
                    timer["kind"],
                    timer["key"],
                )
            await sql.move_on(self._db, timer, self._clock() + RETRY, failed=True)
