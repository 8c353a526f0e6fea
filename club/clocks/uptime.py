"""When nobody could move, so no clock runs: the bot was down, frozen, cut off, or unable to save."""

from contextlib import suppress

from club.clocks import sql
from club.clocks.steady import SteadyClock
from club.clocks.timeline import Span
from club.clocks.units import DAY
from club.store.database import Database, keep
from club.store.errors import StoreError

STORE = "store"
# Discord asks for a quick reconnection several times a day, and that is not worth remembering.
SHORTEST_OUTAGE = 5


class Uptime:
    def __init__(self, db: Database, clock: SteadyClock) -> None:
        self._db, self._clock = db, clock
        self._outages: tuple[Span, ...] = ()
        self.missing: set[object] = set()
        """What is out of order now: `STORE`, or any name for a connection."""
        self._since = 0.0
        self._pulse: Span | None = None
        """From the last sign of life until the next one is due."""
        self._unsaved: list[Span] = []

    @property
    def connected(self) -> bool:
        return self.missing <= {STORE}

    def downtime(self, now: float) -> tuple[Span, ...]:
        """With the outage that is still going on, if there is one."""
        self._notice_a_freeze(now)
        return (
            (*self._outages, Span(self._since, now)) if self.missing else self._outages
        )

    async def start(self) -> None:
        stopped_at = await self._db.recall(sql.HEARTBEAT) or self._clock()
        # Further ahead than any mix-up of time zones, it is the earlier run's clock that was wrong.
        if 0 < stopped_at - self._clock() < DAY:
            self._clock.carry_on_from(stopped_at)
        now = self._clock()
        await sql.record_outage(self._db, Span(stopped_at, now))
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

    async def pulse(self, next_in: float) -> bool:
        """A sign of life, with the promise of the next. True if the process was frozen since the last."""
        now = self._clock()
        self._notice_a_freeze(now)
        self._pulse, frozen, self._unsaved = Span(now, now + next_in), self._unsaved, []
        for outage in frozen:
            with suppress(StoreError):
                await sql.record_outage(self._db, outage)
        return bool(frozen)

    def _notice_a_freeze(self, now: float) -> None:
        """Whatever runs first afterwards, the pulse or a deadline, must know of it."""
        if self._pulse and now > self._pulse.end + SHORTEST_OUTAGE:
            outage, self._pulse = Span(self._pulse.start, now), None
            self._outages += (outage,)
            self._unsaved.append(outage)

    async def beat(self) -> None:
        """After a crash, the outage is counted from the last of these."""
        if self.connected:
            try:
                await self._db.write([keep(sql.HEARTBEAT, self._clock())])
            except StoreError:
                self.lose(STORE)
                raise
            await self.regain(STORE)
