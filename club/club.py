"""The `Club`, through which everything that is stored is read and changed."""

from collections.abc import Callable, Iterable
from functools import partial
from threading import Event

from club import scrubbing
from club.changes.commits import Commits, Write
from club.changes.routine import Changes
from club.clocks.steady import SteadyClock
from club.clocks.timers import Timers
from club.clocks.uptime import Uptime
from club.features import Features
from club.hooks import Hooks
from club.locks import Locks
from club.outbox import Outbox
from club.people.service import People
from club.store.database import Database
from club.store.memos import Memos
from club.tables.change import World
from club.tables.service import Tables
from club.tables.table import KIND as TABLE_KIND


class Club:
    """The database, and the services that are built on it."""

    def __init__(self, db: Database, clock: Callable[[], float], world: World) -> None:
        self.db = db
        self.world = world
        """What the front end supplies, such as the source of random numbers."""
        self.clock = SteadyClock(clock)
        self.uptime = Uptime(db, self.clock)
        """The record of the bot's outages."""
        self.memos = Memos(db)
        """Texts that are stored by key."""
        self.locks = Locks()
        self.hooks = Hooks()
        self.features = Features()
        self.stopping = Event()
        """This is set when the bot is told to stop. Long work in a thread checks it."""

        self.timers = Timers(db, self.clock)
        self.outbox = Outbox(db)
        self._commits = Commits(db, self.timers, self.outbox)
        self.changes = Changes(db, self.clock, self.uptime, self._commits)
        self.people = People(db, self._commits, self.hooks)
        self.tables = Tables(
            db, self.clock, self.uptime, world, self._commits, self.changes
        )

        self.timers.handlers[TABLE_KIND] = self.tables.wake
        scrub = partial(scrubbing.scrub_log, db, self.clock)
        self.timers.handlers[scrubbing.TIMER_KIND] = scrub

    async def start(self) -> None:
        """Pick up where the last run stopped. Call this before making any change."""
        await self.uptime.start()
        await self.people.start()
        await self.tables.start()

    async def commit(self, writes: Iterable[Write]) -> None:
        """Save the writes in one transaction.

        Use `changes` instead for a table, an event, a queue or a score pad.
        """
        await self._commits.commit(writes)
