"""The club's front door. Each change to a table waits its turn and is one transaction."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Collection, Coroutine, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from club import scrubbing
from club.clocks.steady import SteadyClock
from club.clocks.timeline import Span
from club.clocks.timers import Idle, Timer, Timers
from club.clocks.uptime import STORE, Uptime
from club.outbox import Outbox, OwedMessage, Purpose, owe_again
from club.people import sql as people
from club.people.players import Person, Player, Preferences
from club.refusals import Reason, Refused
from club.store.database import Database, keep
from club.store.errors import StoreError
from club.tables import absence, lobby, messages, sql, stoppage, upkeep
from club.tables.barriers import FindBarrier
from club.tables.change import Change, World
from club.tables.hooks import Hooks, Write
from club.tables.live_seats import DealtMeanwhile, LiveSeats
from club.tables.refused_saves import RefusedSaves
from club.tables.status import Status
from club.tables.table import KIND, Table
from game.record import RecordedMove

log = logging.getLogger(__name__)

T = TypeVar("T")
Action = Callable[[Change], object]

CACHED_TABLES = 100
PULSES_A_BEAT = 30
# In an outage each deadline keeps moving ahead, so one that is near would be woken without end.
PAUSE_IN_AN_OUTAGE = 2


class Club:
    def __init__(self, db: Database, clock: Callable[[], float], world: World) -> None:
        self.db = db
        self.clock = clock = SteadyClock(clock)
        self.world = world
        self.uptime = Uptime(db, clock)
        self.timers = Timers(db, clock)
        self.timers.handlers[KIND] = self._wake
        self.timers.handlers[scrubbing.KIND] = partial(scrubbing.scrub, db, clock)
        self.outbox = Outbox(db)
        self.hooks = Hooks(still_open={KIND: sql.OPEN})
        self.find_barrier: FindBarrier = lambda _location: None
        """The front end puts its own here."""
        self.listeners: list[Callable[[Table], None]] = []
        """Told of each change to a table, once it is saved."""
        self.records = asyncio.Lock()
        """Held to read settings or names and write what follows, so that no erasure comes between."""
        self.set_aside: set[str] = set()
        """Tables that cannot be loaded. They get another chance at the next start."""
        self.live_seats = LiveSeats(db, self.set_aside)
        self.stopping = Event()
        """Set when the bot is told to stop. Long work in a thread must look at it now and then."""
        self.state: dict[type, Any] = {}
        """What a feature keeps in memory, by its class."""
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._forgotten = 0
        self._refused_saves = RefusedSaves(db)
        self._locks: WeakValueDictionary[str | int, asyncio.Lock] = WeakValueDictionary()
        self._saving: set[asyncio.Task[Any]] = set()

    async def start(self) -> None:
        await self.uptime.start()
        await self._refused_saves.load()

    async def redraw_all_that_is_open(self) -> None:
        """Owe every message that can still change. Delivery must then be told to catch up."""
        await self.commit(owe_again(kind, keys) for kind, keys in self.hooks.still_open.items())

    async def commit(self, writes: Iterable[Write]) -> None:
        """In one transaction. The timers and messages among them are then set going."""
        writes = list(writes)
        await self.db.write(
            each.statement if isinstance(each, Timer | OwedMessage) else each for each in writes
        )
        for each in writes:
            if isinstance(each, Timer):
                self.timers.was_set(each)
            elif isinstance(each, OwedMessage):
                for listener in self.outbox.listeners:
                    listener(each)

    async def table(self, table_id: str) -> Table:
        if table := self._cache.get(table_id):
            return table
        async with self.lock(table_id):
            return await self._load(table_id)

    async def tables_of(self, user_id: int, private_too: bool = False) -> list[Table]:
        private = await sql.private_of_user(self.db, user_id) if private_too else ()
        return await self.those_that_load([*await sql.of_user(self.db, user_id), *private])

    async def tables_in(self, guild_id: int, place_id: int | None = None) -> list[Table]:
        return await self.those_that_load(await self.table_ids_in(guild_id, place_id))

    async def table_ids_in(self, guild_id: int, place_id: int | None = None) -> list[str]:
        return await sql.open_in(self.db, guild_id, place_id)

    async def moves(self, table: Table) -> list[RecordedMove]:
        return await sql.moves(self.db, table.id)

    async def newest_boards(self) -> list[tuple[str, int, int]]:
        await self.outbox.flush()
        return await sql.newest_boards(self.db)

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

    async def open_together(self, tables: Sequence[tuple[Table, Action]], cause: Iterable[Write]) -> None:
        """Open the tables, each with its set-up, in one transaction with the writes that call for them.

        Raises `DealtMeanwhile`, and saves nothing, if that would give anyone a second live game.
        """

        async def open_all() -> None:
            async with AsyncExitStack() as locks:
                for table, _set_up in tables:
                    await locks.enter_async_context(self.lock(table.id))
                changes = [await self._settled(table, set_up) for table, set_up in tables]
                writes = [write for change in changes for write in self._writes(None, change)]
                opened = [change.table for change in changes]
                dealt = [table for table in opened if _is_live_deal(None, table)]
                if any(self.live_seats.busy(table.holders) for table in dealt):
                    raise DealtMeanwhile
                with self.live_seats.saving(dealt):
                    await self._save(opened, [*writes, *cause])

        await self._uncancellable(open_all())

    async def change(self, table_id: str, action: Action) -> Table:
        """Run the action on a copy of the table and save what comes of it. If it raises, nothing changes."""

        async def in_turn() -> Table:
            async with self.lock(table_id):
                before = await self._load(table_id)
                return await self._apply(before, before.copy(), action)

        return await self._uncancellable(in_turn())

    async def change_each(self, table_ids: Iterable[str], action: Action) -> bool:
        """Change the tables one by one, and return whether every change could be saved.

        A table that cannot be loaded or saved does not hold up the rest.
        """
        all_saved = True
        for table_id in table_ids:
            try:
                await self.change(table_id, action)
            except Refused as refusal:
                if refusal.reason not in (Reason.TABLE_BROKEN, Reason.NO_SUCH_TABLE):
                    raise
            except StoreError as error:
                if not error.is_about_one_change:
                    raise
                log.error("Table %s cannot be saved: %s", table_id, error)
                all_saved = False
        return all_saved

    async def redraw(self, table: Table, purpose: Purpose, *, repost: bool = False) -> None:
        await self.commit([OwedMessage(table.owner, purpose, repost)])

    def forget(self, table_ids: Iterable[str]) -> None:
        """For tables whose rows were changed behind the cache's back."""
        self._forgotten += 1
        for table_id in table_ids:
            self._cache.pop(table_id, None)

    async def person(self, user_id: int, name: str) -> Person:
        return Person(await people.find_or_add(self.db, user_id), name)

    async def player_id(self, user_id: int) -> int:
        """One that matches nothing for someone who has never played, so that looking stores nothing."""
        player = await people.find(self.db, user_id)
        return player.id if player else -1

    async def user_ids(self, player_ids: Collection[int]) -> dict[int, int]:
        return await people.user_ids(self.db, player_ids)

    async def preferences(self, user_id: int) -> Preferences:
        player = await people.find(self.db, user_id)
        return player.preferences if player else Preferences()

    async def seen(self, guild_id: int, user_id: int, name: str) -> None:
        """They have used the bot in that server, under that name. Nearly always, nothing follows."""
        if writes := [each for hook in self.hooks.seen for each in hook(self.db, guild_id, user_id, name)]:
            with suppress(StoreError):  # Their next tap will do it.
                await self.commit(writes)

    async def parting(self, player_id: int, guild_id: int | None) -> list[Write]:
        """What follows when a player is gone from that server, or all. Hold `records` until it is saved."""
        return [write for hook in self.hooks.gone for write in await hook(player_id, guild_id)]

    async def set_preferences(self, user_id: int, *also_at: str, **changes: Any) -> Preferences:
        """They reach the user's open tables, those that have yet to tell of their end, and any named."""
        async with self.lock(user_id):
            player = await people.find_or_add(self.db, user_id)
            player = replace(player, preferences=replace(player.preferences, **changes))
            # Loaded first, so that each table's change sees the old preferences and the new.
            reached = [*await self.tables_of(user_id), *[await self.table(each) for each in also_at]]
            await people.save(self.db, player)
            for table in self._cache.values():
                reached += [table for seat in table.seats if seat.untold and seat.holder == player.id]
            table_ids = dict.fromkeys(table.id for table in reached)
            await self.change_each(table_ids, lambda change: _update_player(change, player))
        return player.preferences

    async def recall(self, key: str) -> str | None:
        return await self.db.recall(key)

    async def keep(self, key: str, value: str) -> None:
        await self.db.write([keep(key, value)])

    async def beat(self) -> None:
        """Note that the bot is up."""
        await self.uptime.beat()
        await self.outbox.flush()

    async def keep_beating(self, idle: Idle, seconds: float) -> None:
        while True:
            await idle(asyncio.sleep(seconds))
            try:
                await self.beat()
            except StoreError as error:
                log.error("Cannot write the heartbeat: %s", error)

    async def watch_for_freezes(self, idle: Idle, heartbeat: float) -> None:
        while True:
            if await self.uptime.pulse(heartbeat / PULSES_A_BEAT):
                self.timers.look_again()  # Their sleep may not have counted a laptop's.
            await idle(asyncio.sleep(heartbeat / PULSES_A_BEAT))

    async def finish_saving(self) -> None:
        await asyncio.gather(*self._saving, return_exceptions=True)

    async def _load(self, table_id: str) -> Table:
        if table_id in self.set_aside:
            raise Refused(Reason.TABLE_BROKEN)
        forgotten = self._forgotten
        try:
            table = self._cache.get(table_id) or await sql.load(self.db, table_id)
        except Exception as error:
            if isinstance(error, StoreError) and error.may_pass:
                raise
            # Only the kind of error: its text could quote a hidden card.
            log.error("Table %s cannot be loaded (%s), and is set aside", table_id, type(error).__name__)
            self.set_aside.add(table_id)
            raise Refused(Reason.TABLE_BROKEN) from None
        if table is None:
            raise Refused(Reason.NO_SUCH_TABLE)
        self._remember(table, forgotten)
        return table

    async def _apply(self, before: Table | None, table: Table, action: Action) -> Table:
        change = await self._settled(table, action)
        if table == before:
            return table
        dealt = [table] if _is_live_deal(before, table) else []
        try:
            with self.live_seats.saving(dealt):
                await self._save([table], self._writes(before, change))
        except StoreError as error:
            if before and error.is_about_one_change:
                await self._refused_saves.note_refusal(table.id, change.now)
            raise
        await self._refused_saves.note_success(table.id)
        if before is None or table.people.keys() - before.people.keys():
            await self._reload_if_erased(table)
        return table

    async def _reload_if_erased(self, table: Table) -> None:
        """A newcomer may have been erased since they were looked up. The save then left their name out."""
        named = [player_id for player_id, person in table.people.items() if person.player.user_id]
        if people.erased_among(self.db, named):
            self.forget([table.id])
            await self.commit([Timer(table.owner, 0)])

    async def _settled(self, table: Table, action: Action) -> Change:
        now = self.clock()
        world = replace(
            self.world, downtime=self.uptime.downtime(now), live_games_of=self.live_seats.games_of
        )
        change = Change(table, now, world)
        if table.rules.tiebreak and table.status is Status.PLAYING:
            change.earlier = await self.moves(table)
        if (since := self._refused_saves.since.get(table.id)) is not None:
            table.frozen += (Span(since, now),)  # Nobody could move meanwhile.
        absence.withdraw_the_erased(change)
        # A live deal is saved without a pause after its people are found free, so that none is dealt twice.
        is_live_lobby = table.live and table.game is None
        action(change)
        if table.origin.public and not table.status.over:
            stoppage.review(change, self.find_barrier(table.location))
        if table.game and not is_live_lobby and (table.hurried or len(table.present) < len(table.seats)):
            # Computer players may have a hundred moves to make, and other tables must not wait for them.
            await asyncio.to_thread(upkeep.settle, change)
        else:
            upkeep.settle(change)
        if change.moves and table.status is Status.FINISHED:
            change.earlier = change.earlier or await self.moves(table)
            table.forfeits = change.forfeits()
        if self.uptime.missing and table.wake_at is not None:
            table.wake_at = max(table.wake_at, now + PAUSE_IN_AN_OUTAGE)
        return change

    async def _save(self, tables: Sequence[Table], writes: Iterable[Write]) -> None:
        writes, forgotten = [*writes], self._forgotten
        # Others can read the commit before we hear of it, and must not pair that with the table as it was.
        # They wait for its lock instead. After an error, too, only the file knows how the table stands.
        for table in tables:
            self._cache.pop(table.id, None)
        try:
            await self.commit(writes)
        except StoreError as error:
            if not error.is_about_one_change:
                self.uptime.lose(STORE)
            raise
        for table in tables:
            table.has_snapshot = True
            self._remember(table, forgotten)
            for listener in self.listeners:
                listener(table)
        await self.uptime.regain(STORE)

    def _writes(self, before: Table | None, change: Change) -> Iterator[Write]:
        table = change.table
        yield from sql.save(before, change)
        yield Timer(table.owner, table.wake_at)
        yield from messages.owed(before, table)
        ends = table.status.over and not (before and before.status.over)
        moves = before and (before.place_id, before.in_thread) != (table.place_id, table.in_thread)
        for hooks, happens in (
            (self.hooks.opened, not before),
            (self.hooks.started, table.game and not (before and before.game)),
            (self.hooks.moved, moves),
            (self.hooks.reach_changed, before and before.barrier != table.barrier),
            (self.hooks.ended, ends),
        ):
            for hook in hooks if happens else ():
                yield from hook(table)

    async def _wake(self, table_id: str) -> float | None:
        return (await self.change(table_id, just_settle)).wake_at

    def _remember(self, table: Table, forgotten: int) -> None:
        """Unless `forget` has been called since that count was taken: it may hold an erased name."""
        if forgotten != self._forgotten:
            return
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


def just_settle(_change: Change) -> None:
    """Do nothing, so that the change only brings about what follows from the state and the time."""


def _is_live_deal(before: Table | None, table: Table) -> bool:
    was_dealt = before is not None and before.game is not None
    return table.live and table.game is not None and not was_dealt


def _update_player(change: Change, player: Player) -> None:
    if person := change.table.people.get(player.id):
        change.admit(replace(person, player=player))
