"""The bot's outages: the times when it was down, frozen, cut off, or unable to save.

Nobody could move during an outage, so it is a gap in every clock. Three things reveal
one:

- The heartbeat is a time that is regularly stored. At a start, it shows how long the
  bot was down.
- A pulse is a regular call of `check_for_freeze`. If one comes late, the process was
  frozen.
- Other code reports when a connection or the database is lost and regained.
"""

from contextlib import suppress

from club.clocks import sql
from club.clocks.steady import SteadyClock
from club.clocks.timeline import Span
from club.clocks.units import DAY
from club.store.database import Database, set_meta
from club.store.errors import StoreError

STORE = "store"
"""The name by which `note_failure` and `note_recovery` know the database."""
# Discord asks for a quick reconnection several times a day, and that is not worth
# remembering.
MIN_OUTAGE_SECONDS = 5


class Uptime:
    """Keeps track of past outages, and of what is out of order now."""

    def __init__(self, db: Database, clock: SteadyClock) -> None:
        self._db = db
        self._clock = clock
        self._past_outages: tuple[Span, ...] = ()
        self.out_of_order: set[object] = set()
        """What is out of order now: `STORE`, or any name for a connection."""
        self._out_of_order_since = 0.0
        self._pulse: Span | None = None
        """The time from the last pulse until the next one is due."""
        self._unsaved_freezes: list[Span] = []

    @property
    def connected(self) -> bool:
        """Whether every connection is up. The database may still be out of order."""
        return self.out_of_order <= {STORE}

    def downtime(self, now: float) -> tuple[Span, ...]:
        """Return all outages, including one that is still going on."""
        self._notice_freeze(now)
        if not self.out_of_order:
            return self._past_outages
        return self._past_outages + (Span(self._out_of_order_since, now),)

    async def start(self) -> None:
        """Record the time since the last run as an outage, and load the earlier ones.

        Timers whose handlers failed in the last run are made due at once.
        """
        last_heartbeat = await self._db.read_meta(sql.HEARTBEAT)
        stopped_at = last_heartbeat or self._clock()

        # If the last run stopped in the future, the system's clock has been set back.
        # A difference of a day or more is too much for a mix-up of time zones. We then
        # assume that the last run's clock was wrong, and trust the present one.
        seconds_in_the_future = stopped_at - self._clock()
        if 0 < seconds_in_the_future < DAY:
            self._clock.never_go_before(stopped_at)

        now = self._clock()
        await sql.record_outage(self._db, Span(stopped_at, now))
        await self._db.write([sql.retry_failed_timers(now)])
        self._past_outages = await sql.load_outages(self._db)

    def note_failure(self, what: object) -> None:
        """Note that a connection or `STORE` is out of order, which is an outage."""
        if not self.out_of_order:
            self._out_of_order_since = self._clock()
        self.out_of_order.add(what)

    async def note_recovery(self, what: object) -> None:
        """Note that something works, and end the outage if all else works too."""
        ends_outage = self.out_of_order == {what}
        outage = Span(self._out_of_order_since, self._clock())
        self.out_of_order.discard(what)
        if ends_outage and outage.end - outage.start >= MIN_OUTAGE_SECONDS:
            self._past_outages += (outage,)
            await self._try_to_save(outage)

    async def store_heartbeat(self) -> None:
        """Store the heartbeat, if the bot is connected. Raise `StoreError` on failure.

        After a crash, the outage is counted from the last heartbeat.
        """
        if not self.connected:
            return
        try:
            await self._db.write([set_meta(sql.HEARTBEAT, self._clock())])
        except StoreError:
            self.note_failure(STORE)
            raise
        await self.note_recovery(STORE)

    async def check_for_freeze(self, seconds_to_next: float) -> bool:
        """Note a sign of life, and return whether the process froze since the last.

        The caller promises to call again after `seconds_to_next`.
        """
        now = self._clock()
        self._notice_freeze(now)
        self._pulse = Span(now, now + seconds_to_next)

        freezes = self._unsaved_freezes
        self._unsaved_freezes = []
        for freeze in freezes:
            await self._try_to_save(freeze)
        return bool(freezes)

    def _notice_freeze(self, now: float) -> None:
        """Count the time since the last pulse as an outage, if the next is overdue.

        After a freeze a deadline may be checked before the next pulse comes, so
        `downtime` calls this too.
        """
        if self._pulse and now > self._pulse.end + MIN_OUTAGE_SECONDS:
            freeze = Span(self._pulse.start, now)
            self._pulse = None
            self._past_outages += (freeze,)
            self._unsaved_freezes.append(freeze)

    async def _try_to_save(self, outage: Span) -> None:
        # An outage that cannot be saved still counts until the next restart.
        with suppress(StoreError):
            await sql.record_outage(self._db, outage)
