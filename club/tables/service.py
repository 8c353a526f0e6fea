"""The club's front door. Each change to a table waits its turn and is one transaction."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from club import outbox
from club.clocks.uptime import STORE, Uptime
from club.people import sql as players
from club.people.players import Person, Player, Preferences
from club.refusals import Reason, Refused
from club.store.database import Database
from club.store.files import StoreError
from club.tables import lobby, upkeep
from club.tables import sql as tables
from club.tables.change import Change, World
from club.tables.messages import Purpose, notices
from club.tables.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Action = Callable[[Change], object]
Listener = Callable[[Table, list[Purpose]], None]

CACHED_TABLES = 200


class Club:
    def __init__(self, db: Database, clock: Callable[[], float], world: World) -> None:
        self.db = db
        self.clock = clock
        self.world = world
        self.uptime = Uptime(db, clock, world)
        self.set_aside: set[str] = set()
        """Tables that cannot be loaded. They get another chance at the next start."""
        self.outbox = outbox.Outbox(db)
        self.listeners: list[Listener] = []
        """Told of each saved change, and of the messages that it left owed."""
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str | int, asyncio.Lock] = WeakValueDictionary()
        self._saving: set[asyncio.Task[Any]] = set()

    async def table(self, table_id: str) -> Table:
        if table := self._cache.get(table_id):
            return table
        async with self.lock(table_id):
            return await self._load(table_id)

    async def tables_of(self, user_id: int) -> list[Table]:
        return await self.those_that_load(await tables.of_user(self.db, user_id))

    async def tables_in(self, guild_id: int, place_id: int | None = None) -> list[Table]:
        return await self.those_that_load(await tables.open_in(self.db, guild_id, place_id))

    async def those_that_load(self, table_ids: Iterable[str]) -> list[Table]:
        loaded = []
        for table_id in table_ids:
            with suppress(Refused):
                loaded.append(await self.table(table_id))
        return loaded

    def draw_table(self, guild_id: int, channel_id: int, host: Person) -> Table:
        """A lobby that does not exist until it is passed to `open`."""
        return lobby.new_table(guild_id, channel_id, host, self.clock(), self.world.rng)

    async def open(self, table: Table, set_up: Action) -> Table:
        return await self._uncancellable(self._apply(None, table, set_up))

    async def change(self, table_id: str, action: Action) -> Table:
        """Run the action on a copy of the table and save what comes of it. If it raises, nothing changes."""

        async def in_turn() -> Table:
            async with self.lock(table_id):
                before = await self._load(table_id)
                return await self._apply(before, before.copy(), action)

        return await self._uncancellable(in_turn())

    async def wake(self, table_id: str) -> Table:
        return await self.change(table_id, _nothing)

    async def redraw(self, table: Table, purpose: Purpose, *, repost: bool = False) -> None:
        await self.db.write(outbox.owe(table.id, [purpose], repost=repost))
        self.tell(await self.table(table.id), [purpose])

    def tell(self, table: Table, owed: list[Purpose]) -> None:
        for listener in self.listeners:
            listener(table, owed)

    def forget(self, table_ids: Iterable[str]) -> None:
        """For tables whose rows were changed behind the cache's back."""
        for table_id in table_ids:
            self._cache.pop(table_id, None)

    async def person(self, user_id: int, name: str) -> Person:
        return Person(await players.find_or_add(self.db, user_id), name)

    async def preferences(self, user_id: int) -> Preferences:
        player = await players.find(self.db, user_id)
        return player.preferences if player else Preferences()

    async def set_preferences(self, user_id: int, *also_at: str, **changes: Any) -> Preferences:
        """They reach the user's open tables, those that have yet to tell of their end, and any named."""
        async with self.lock(user_id):
            player = await players.find_or_add(self.db, user_id)
            player = replace(player, preferences=replace(player.preferences, **changes))
            # Loaded first, so that each table's change sees the old preferences and the new.
            reached = [*await self.tables_of(user_id), *[await self.table(each) for each in also_at]]
            await players.save(self.db, player)
            reached += [
                table
                for table in self._cache.values()
                if any(seat.untold and seat.holder == player.id for seat in table.seats)
            ]
            for table_id in dict.fromkeys(table.id for table in reached):
                await self.change(table_id, lambda change: _update_player(change, player))
        return player.preferences

    async def beat(self) -> None:
        """Note that the bot is up."""
        await self.uptime.beat()
        await self.outbox.flush()

    async def finish_saving(self) -> None:
        await asyncio.gather(*self._saving, return_exceptions=True)

    async def _load(self, table_id: str) -> Table:
        if table_id in self.set_aside:
            raise Refused(Reason.TABLE_BROKEN)
        try:
            table = self._cache.get(table_id) or await tables.load(self.db, table_id)
        except Exception as error:
            if isinstance(error, StoreError) and error.may_pass:
                raise
            # Only the kind of error: its text could quote a hidden card.
            log.error("Table %s cannot be loaded (%s), and is set aside", table_id, type(error).__name__)
            self.set_aside.add(table_id)
            raise Refused(Reason.TABLE_BROKEN) from None
        if table is None:
            raise Refused(Reason.NO_SUCH_TABLE)
        self._remember(table)
        return table

    async def _apply(self, before: Table | None, table: Table, action: Action) -> Table:
        now = self.clock()
        change = Change(table, now, self.uptime.world(now))
        action(change)
        if table.game and len(table.present) < len(table.seats):
            # Computer players may have a hundred moves to make, and other tables must not wait for them.
            await asyncio.to_thread(upkeep.settle, change)
        else:
            upkeep.settle(change)
        if table == before and action is not _nothing:
            return table
        old, new = notices(before) if before else {}, notices(table)
        owed = [each for each in old | new if each not in old or each not in new or old[each] != new[each]]
        try:
            await self.db.write([*tables.save(before, change), *outbox.owe(table.id, owed)])
        except BaseException:
            self.uptime.lose(STORE)
            # The commit may have gone through all the same; only the file knows.
            self._cache.pop(table.id, None)
            raise
        self._remember(table)
        self.tell(table, owed)
        await self.uptime.regain(STORE)
        return table

    def _remember(self, table: Table) -> None:
        self._cache[table.id] = table
        self._cache.move_to_end(table.id)
        if len(self._cache) > CACHED_TABLES:
            self._cache.popitem(last=False)

    def lock(self, key: str | int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def _uncancellable(self, work: Coroutine[Any, Any, T]) -> T:
        """A cancelled commit still commits, so the cache update must not be cancelled either."""
        task = asyncio.create_task(work)
        self._saving.add(task)
        task.add_done_callback(self._saving.discard)
        return await asyncio.shield(task)


def _nothing(_: Change) -> None:
    """Always saved, because the stored time to wake may be earlier than the cached one."""


def _update_player(change: Change, player: Player) -> None:
    if person := change.table.people.get(player.id):
        change.admit(replace(person, player=player))
