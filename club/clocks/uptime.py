"""When nobody could move, so no clock runs: the bot was down, cut off from Discord, or unable to save."""

from collections.abc import Callable
from contextlib import suppress

from club.clocks import sql
from club.clocks.timeline import Span
from club.store.database import Database, keep
from club.store.errors import StoreError

STORE = "store"
# Discord asks for a quick reconnection several times a day, and that is not worth remembering.
SHORTEST_OUTAGE = 5


class Uptime:
    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db, self._clock = db, clock
        self._outages: tuple[Span, ...] = ()
        self.missing: set[object] = set()
        """What is out of order now: `STORE`, or any name for a connection."""
        self._since = 0.0

    @property
    def connected(self) -> bool:
        return self.missing <= {STORE}

    def downtime(self, now: float) -> tuple[Span, ...]:
        """With the outage that is still going on, if there is one."""
        return (*self._outages, Span(self._since, now)) if self.missing else self._outages

    async def start(self) -> None:
        now = self._clock()
        await sql.record_outage(self._db, Span(await self._db.recall(sql.HEARTBEAT) or now, now))
        await self._db.write([sql.retry_failed(now)])
        self._outages = await sql.outages(self._db)

    def lose(self, what: object) -> None:
        if not self.missing:
            self._since = self._clock()
        self.missing.add(what)

    async def regain(self, what: object) -> None:
        ended, outage = self.missing == {what}, Span(self._since, self._clock())
        self.missing.discard(what)
        if ended and outage.end - outage.start >= SHORTEST_OUTAGE:
            self._outages += (outage,)
            with suppress(StoreError):  # Then it counts until the next restart.
                await sql.record_outage(self._db, outage)

    async def beat(self) -> None:
        """After a crash, the outage is counted from the last of these."""
        if self.connected:
            try:
                await self._db.write([keep(sql.HEARTBEAT, self._clock())])
            except StoreError:
                self.lose(STORE)
                raise
            await self.regain(STORE)
