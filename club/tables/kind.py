"""A table's steps in the change routine."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import asynccontextmanager

from club.changes.kind import ChangeKind, Moment, Settled
from club.clocks.stops import Cause
from club.clocks.timeline import Span
from club.clocks.uptime import Uptime
from club.outbox import Purpose
from club.refusals import Reason, Unavailable
from club.store.database import Database
from club.store.errors import StoreError
from club.tables import absence, out_of_reach, sql, upkeep
from club.tables.cache import TableCache
from club.tables.change import Change, World
from club.tables.hooks import TableHooks
from club.tables.live_seats import LiveSeats, is_live_deal
from club.tables.messages import wanted_messages
from club.tables.refused_saves import RefusedSaves
from club.tables.status import Status
from club.tables.table import KIND, Table

log = logging.getLogger(__name__)

# In an outage each deadline keeps moving ahead, so one that is near would be woken without end.
PAUSE_IN_AN_OUTAGE = 2


class TableKind(ChangeKind[Table, Change]):
    name = KIND

    def __init__(
        self, db: Database, clock: Callable[[], float], uptime: Uptime, world: World
    ) -> None:
        self._db = db
        self._clock = clock
        self._uptime = uptime
        self._world = world
        self.cache = TableCache()
        self.hooks = TableHooks()
        self.listeners: list[Callable[[Table], None]] = []
        self.set_aside: set[str] = set()
        self.live_seats = LiveSeats(db, self.set_aside)
        self.refused_saves = RefusedSaves(db)

    async def load(self, key: str) -> Table:
        if key in self.set_aside:
            raise Unavailable(Reason.TABLE_BROKEN)
        table = self.cache.get(key) or await self._read(key)
        self.cache.put(table)
        return table

    async def draft(self, key: str, state: Table, moment: Moment) -> Change:
        table = state.copy()
        change = Change(
            table, moment.now, self._world, moment.outages, self.live_seats.games_of
        )
        if table.rules.tiebreak and table.status is Status.PLAYING:
            change.earlier = await sql.moves(self._db, key)
        refused_since = self.refused_saves.since.get(key)
        if refused_since is not None:
            table.stops = table.stops.plus_past(
                Cause.NOT_SAVED, Span(refused_since, moment.now)
            )
        return change

    async def settle(
        self, before: Table | None, draft: Change, moment: Moment
    ) -> Settled[Table] | None:
        table = draft.table
        out_of_reach.review(draft)
        if _may_take_long(before, table):
            await asyncio.to_thread(upkeep.settle, draft)
        else:
            upkeep.settle(draft)
        if draft.moves and table.status is Status.FINISHED:
            draft.earlier = draft.earlier or await sql.moves(self._db, table.id)
            table.result.forfeits = draft.forfeits()
        if self._uptime.missing and table.times.wake_at is not None:
            table.times.wake_at = max(
                table.times.wake_at, moment.now + PAUSE_IN_AN_OUTAGE
            )
        if table == before:
            return None
        writes = [*sql.save(before, draft), *self.hooks.writes(before, table)]
        return Settled(table, writes, table.times.wake_at)

    def messages(self, state: Table) -> Mapping[Purpose, object]:
        return wanted_messages(state)

    def players(self, draft: Change) -> Collection[int]:
        return draft.table.people.keys()

    def erase(self, draft: Change, player_id: int, user_id: int | None) -> None:
        absence.erase(draft, player_id, user_id)

    def withdraw(self, draft: Change, player_id: int) -> None:
        """A seat that is only reserved, or is at an unlisted table, waits for them to come back."""
        if draft.table.origin.listed and player_id in draft.table.holders:
            absence.withdraw(draft, player_id)

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.all_open(self._db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return await sql.open_with(self._db, player_id, guild_id)

    @asynccontextmanager
    async def saving(self, before: Table | None, state: Table) -> AsyncIterator[None]:
        with self.live_seats.saving(before, state):
            # Others can read the commit before we hear of it, and must not pair that with the table as it
            # was. With none in the cache, they wait for its lock. After an error, only the file is right.
            self.cache.drop(state.id)
            try:
                yield
            except StoreError as error:
                if before and error.is_about_one_change:
                    await self.refused_saves.note_refusal(state.id, self._clock())
                raise
        self.cache.put(state)
        for listener in self.listeners:
            listener(state)
        await self.refused_saves.note_success(state.id)

    async def _read(self, table_id: str) -> Table:
        try:
            table = await sql.load(self._db, table_id)
        except Exception as error:
            if isinstance(error, StoreError) and error.is_transient:
                raise
            # Only the kind of error is logged, because its text could quote a hidden card.
            log.error(
                "Table %s cannot be loaded (%s), and is set aside",
                table_id,
                type(error).__name__,
            )
            self.set_aside.add(table_id)
            raise Unavailable(Reason.TABLE_BROKEN) from None
        if table is None:
            raise Unavailable(Reason.NO_SUCH_TABLE)
        return table


def _may_take_long(before: Table | None, table: Table) -> bool:
    """Return whether computer players may have a hundred moves to make, for which no other table must wait.

    A live deal is never given to a thread. It is saved without a pause after its people are found to
    be free, so that none of them is dealt into another game in between.
    """
    if table.game is None or is_live_deal(before, table):
        return False
    return table.hurried or len(table.present) < len(table.seats)
