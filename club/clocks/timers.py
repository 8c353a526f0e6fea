"""The one task that sleeps until the next table is due, and the one that records that the bot is up."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from club.clocks import sql as schedule
from club.refusals import Refused
from club.store.files import StoreError
from club.tables.messages import Purpose
from club.tables.pace import MINUTE
from club.tables.service import Club
from club.tables.table import Table

log = logging.getLogger(__name__)

Idle = Callable[[Awaitable[object]], Awaitable[object]]
"""Awaits something that may take long. A simulated Discord needs to be told of such waits."""

BATCH = 20
RETRY_TABLE = 5 * MINUTE
RETRY_STORE = 5
# In an outage each deadline keeps moving ahead, so one that is near would be woken without end.
PAUSE_IN_AN_OUTAGE = 2


async def sleep_until(moment: float, clock: Callable[[], float], sooner: asyncio.Event) -> None:
    with suppress(TimeoutError):
        # A millisecond over, so that rounding never wakes us just before the moment.
        async with asyncio.timeout(None if moment == math.inf else moment - clock() + 0.001):
            await sooner.wait()


class Alarm:
    def __init__(self, club: Club, idle: Idle, in_touch: Callable[[], bool]) -> None:
        """`in_touch` says whether anyone at all can reach the bot."""
        self._club, self._idle, self._in_touch = club, idle, in_touch
        self._sleeping_until = math.inf
        self._earlier = asyncio.Event()
        club.listeners.append(self._notice)

    def look_again(self) -> None:
        self._earlier.set()

    async def run(self) -> None:
        while True:
            self._earlier.clear()
            self._sleeping_until = math.inf
            try:
                self._sleeping_until = await self._wake_due_tables()
            except StoreError as error:
                log.error("Cannot wake tables: %s", error)
                self._sleeping_until = self._club.clock() + RETRY_STORE
            await self._idle(sleep_until(self._sleeping_until, self._club.clock, self._earlier))

    async def _wake_due_tables(self) -> float:
        """Returns when the next one is due."""
        club = self._club
        while self._in_touch() and (upcoming := await schedule.earliest(club.db, BATCH)):
            if upcoming[0][1] > club.clock():
                return upcoming[0][1]
            for table_id, due in upcoming:
                if due <= club.clock():
                    await self._wake(table_id)
            if club.uptime.missing:
                await self._idle(asyncio.sleep(PAUSE_IN_AN_OUTAGE))
        return math.inf

    async def _wake(self, table_id: str) -> None:
        try:
            await self._club.wake(table_id)
        except StoreError:
            raise
        except Refused:
            await schedule.postpone(self._club.db, table_id, self._club.clock() + RETRY_TABLE)
        except Exception:
            log.exception("Table %s could not be woken, and is set aside for now", table_id)
            await schedule.postpone(self._club.db, table_id, self._club.clock() + RETRY_TABLE)

    def _notice(self, table: Table, _owed: list[Purpose]) -> None:
        if table.wake_at is not None and table.wake_at < self._sleeping_until:
            self._earlier.set()


async def keep_beating(club: Club, idle: Idle, seconds: float) -> None:
    while True:
        await idle(asyncio.sleep(seconds))
        try:
            await club.beat()
        except StoreError as error:
            log.error("Cannot write the heartbeat: %s", error)
