"""When nobody could move, so no clock runs: the bot was down, cut off from Discord, or unable to save."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from club.clocks import sql as schedule
from club.clocks.timeline import Span
from club.store.database import Database
from club.store.files import StoreError
from club.tables.change import World

STORE = "store"
# Discord asks for a quick reconnection several times a day, and that is not worth remembering.
SHORTEST_OUTAGE = 5


class Uptime:
    def __init__(self, db: Database, clock: Callable[[], float], world: World) -> None:
        self._db, self._clock, self._world = db, clock, world
        self.missing: set[object] = set()
        """What is out of order now: `STORE`, or any name for a connection."""
        self._since = 0.0

    @property
    def connected(self) -> bool:
        return self.missing <= {STORE}

    def world(self, now: float) -> World:
        """With the outage that is still going on, if there is one."""
        if not self.missing:
            return self._world
        return replace(self._world, downtime=(*self._world.downtime, Span(self._since, now)))

    async def start(self) -> None:
        now = self._clock()
        await schedule.record_outage(self._db, Span(await schedule.last_heartbeat(self._db) or now, now))
        self._world.downtime = await schedule.outages(self._db)

    def lose(self, what: object) -> None:
        if not self.missing:
            self._since = self._clock()
        self.missing.add(what)

    async def regain(self, what: object) -> None:
        ended, outage = self.missing == {what}, Span(self._since, self._clock())
        self.missing.discard(what)
        if ended and outage.end - outage.start >= SHORTEST_OUTAGE:
            self._world.downtime += (outage,)
            with suppress(StoreError):  # Then it counts until the next restart.
                await schedule.record_outage(self._db, outage)

    async def beat(self) -> None:
        """After a crash, the outage is counted from the last of these."""
        if self.connected:
            try:
                await self._db.write([schedule.heartbeat(self._clock())])
            except StoreError:
                self.lose(STORE)
                raise
            await self.regain(STORE)
