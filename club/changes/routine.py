"""The routine that changes a table, an event, a queue or a score pad.

Each of those things has a state, a timer and messages. A change to one goes like this:

1. Take the thing's lock, and load it.
2. Run the action on a draft. Take out whoever is erased, having deleted their data.
3. Settle what follows from the new state and the time.
4. Save in one transaction the thing's own rows, its timer, and which of its messages
   are out of date. A guard fails the save if the thing names an erased player.

If one of its people has meanwhile been erased, dealt into another live game or made the
host of another lobby, the save raises `StaleChange`, and the routine starts again from
the load. An action may therefore be run more than once, and must alter nothing but its
draft.

A change to an event or a queue may take a table's lock. A change to a table takes no
other lock, so the two cannot deadlock.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from club.changes import sql
from club.changes.commits import Commits, StaleChange, Write
from club.changes.kind import ChangeKind, Draft, Moment, Opening, Settled, State
from club.clocks.timers import Timer
from club.clocks.uptime import STORE, Uptime
from club.locks import Locks
from club.outbox import mark_all_pending, writes_for_changed_messages
from club.owners import Owner
from club.refusals import Unavailable
from club.store.database import Database
from club.store.errors import StoreError

log = logging.getLogger(__name__)

# Each retry needs another erasure or deal in the same instant, so only a bug can use up
# all of these attempts.
MAX_ATTEMPTS = 20

Result = TypeVar("Result")


class _PreparedChange(NamedTuple, Generic[State]):
    """A change to one thing that has been worked out, but not yet saved."""

    kind: ChangeKind[State, Any]
    before: State | None
    settled: Settled[State]
    writes: list[Write]


class Changes:
    """Runs the routine for things of every kind."""

    def __init__(
        self, db: Database, clock: Callable[[], float], uptime: Uptime, commits: Commits
    ) -> None:
        self._db = db
        self._clock = clock
        self._uptime = uptime
        self._commits = commits
        self.kinds: list[ChangeKind[Any, Any]] = []
        """The kinds that take part in erasures, purges and redrawing."""
        self._locks = Locks()
        self._under_way: set[asyncio.Task[Any]] = set()

    async def change(
        self,
        kind: ChangeKind[State, Draft],
        key: str,
        action: Callable[[Draft], object],
    ) -> State:
        """Run the action on a draft, save what comes of it, and return the new state.

        If the action raises, nothing changes. Cancelling the caller does not stop the
        change.
        """

        async def attempt() -> State:
            before = await kind.load(key)
            prepared = await self._prepare(kind, key, before, action, is_new=False)
            if prepared is None:
                return before
            await self._save(prepared)
            return prepared.settled.state

        return await self._run_shielded(self._retry_under_lock(kind, key, attempt))

    async def open(self, opening: Opening[State, Draft]) -> State:
        """Run the first action on a new thing, store it, and return its state."""

        async def attempt() -> State:
            prepared = await self._prepare_opening(opening)
            await self._save(prepared)
            return prepared.settled.state

        return await self._run_shielded(
            self._retry_under_lock(opening.kind, opening.key, attempt)
        )

    async def change_each(
        self,
        kind: ChangeKind[State, Draft],
        keys: Iterable[str],
        action: Callable[[Draft], object],
    ) -> bool:
        """Change several things one by one, and return whether no change failed.

        A change that fails is logged, and does not hold up the rest. A thing that is
        `Unavailable` is skipped, and is not counted as a failure. Only trouble with the
        database as a whole is raised.
        """
        all_saved = True
        for key in keys:
            try:
                await self.change(kind, key, action)
            except Unavailable:
                continue
            except StoreError as error:
                if not error.is_about_one_change:
                    raise
                log.error("The %s %s cannot be saved: %s", kind.name, key, error)
                all_saved = False
            except Exception as error:
                # The error's text could quote a name or a hidden card.
                error_type = type(error).__name__
                log.error(
                    "The %s %s cannot be changed (%s)", kind.name, key, error_type
                )
                all_saved = False
        return all_saved

    async def remove_erased(self, player_id: int) -> None:
        """Take a player whose erasure has begun out of everything that is open.

        The action can be empty, since every change takes out whoever has been erased.
        """
        for kind in self.kinds:
            keys = await kind.open_keys_with(player_id, guild_id=None)
            await self.change_each(kind, keys, lambda _draft: None)

    async def withdraw(self, player_id: int, guild_id: int) -> bool:
        """Take a player out of everything that is open in a server.

        Return whether no change failed.
        """
        outcomes = []
        for kind in self.kinds:
            keys = await kind.open_keys_with(player_id, guild_id)
            withdraw_player = partial(kind.withdraw, player_id=player_id)
            all_saved = await self.change_each(kind, keys, withdraw_player)
            outcomes.append(all_saved)
        return all(outcomes)

    async def redraw_all_that_is_open(self) -> None:
        """Mark the messages of every open thing as pending.

        This wakes no delivery worker, so the caller must have them catch up.
        """
        writes = []
        for kind in self.kinds:
            keys = await kind.open_keys(guild_id=None)
            writes.append(mark_all_pending(kind.name, keys))
        await self._commits.commit(writes)

    def lock(self, kind: ChangeKind[Any, Any], key: str) -> asyncio.Lock:
        """Return the lock that is held throughout each change of one thing."""
        return self._locks[f"{kind.name} {key}"]

    @asynccontextmanager
    async def locking_all_in(self, guild_id: int) -> AsyncIterator[None]:
        """Lock every open thing in a server, so that its rows can be deleted."""
        async with AsyncExitStack() as locks:
            # Tables are the first kind, and their locks must be taken last.
            for kind in reversed(self.kinds):
                for key in await kind.open_keys(guild_id):
                    await locks.enter_async_context(self.lock(kind, key))
            yield

    async def wait_until_done(self) -> None:
        """Wait for the changes that are under way."""
        await asyncio.gather(*self._under_way, return_exceptions=True)

    async def _run_shielded(self, work: Coroutine[Any, Any, Result]) -> Result:
        """Run a change to its end, even if the caller is cancelled.

        The database commits a write even if the task that awaits it is cancelled. The
        rest of the change must then still run, to bring what is in memory up to date.
        """
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return await asyncio.shield(task)

    async def _retry_under_lock(
        self,
        kind: ChangeKind[Any, Any],
        key: str,
        attempt: Callable[[], Awaitable[Result]],
    ) -> Result:
        """Hold the thing's lock, and repeat the attempt for as long as it is stale."""
        async with self.lock(kind, key):
            for _ in range(MAX_ATTEMPTS - 1):
                with suppress(StaleChange):
                    return await attempt()
            return await attempt()  # The last attempt may raise `StaleChange`.

    async def _prepare(
        self,
        kind: ChangeKind[State, Draft],
        key: str,
        state: State,
        action: Callable[[Draft], object],
        *,
        is_new: bool,
    ) -> _PreparedChange[State] | None:
        """Work out a change without saving it. Return None if nothing needs saving."""
        before = None if is_new else state
        now = self._clock()
        moment = Moment(now, self._uptime.downtime(now))

        draft = await kind.draft(key, state, moment)
        if not is_new:
            # Erased players go first, because the action may need the notes that taking
            # them out leaves. A table, for example, notes that they have seen a hand.
            # If they return as a new player, that note keeps them out of other seats.
            self._take_out_erased(kind, draft)
        action(draft)
        # This is done after the action too, which may have added an erased player.
        remaining_player_ids = self._take_out_erased(kind, draft)

        settled = await kind.settle(before, draft, moment)
        if settled is None:
            return None

        owner = Owner(kind.name, key)
        old_messages = {} if before is None else kind.wanted_messages(before)
        new_messages = {} if settled.is_deleted else kind.wanted_messages(settled.state)

        writes: list[Write] = [sql.erasure_guard(remaining_player_ids)]
        if not settled.keeps_timer:
            writes.append(Timer(owner, settled.wake_at))
        writes += writes_for_changed_messages(owner, old_messages, new_messages)
        writes += settled.writes
        return _PreparedChange(kind, before, settled, writes)

    async def _prepare_opening(
        self, opening: Opening[State, Draft]
    ) -> _PreparedChange[State]:
        prepared = await self._prepare(
            opening.kind, opening.key, opening.state, opening.set_up, is_new=True
        )
        assert prepared is not None, "something new always needs saving"
        return prepared

    def _take_out_erased(
        self, kind: ChangeKind[State, Draft], draft: Draft
    ) -> set[int]:
        """Take every erased player out of the draft, and return the others' ids."""
        player_ids = set(kind.player_ids(draft))
        erased = sql.find_erased_among(self._db, player_ids)
        for player_id, user_id in erased.items():
            kind.erase(draft, player_id, user_id)
        return player_ids - erased.keys()

    async def _save(self, prepared: _PreparedChange[Any]) -> None:
        """Commit a change in one transaction with the new things that it opens."""
        async with AsyncExitStack() as stack:
            changes = []
            for opening in prepared.settled.opens:
                await stack.enter_async_context(self.lock(opening.kind, opening.key))
                changes.append(await self._prepare_opening(opening))
            changes.append(prepared)

            writes: list[Write] = []
            for change in changes:
                # This lets a kind update what it holds in memory once the save works.
                saving = change.kind.saving(change.before, change.settled.state)
                await stack.enter_async_context(saving)
                writes += change.writes
            await self._commit(writes)
        # The save has worked, which ends any outage of the database.
        await self._uptime.note_recovery(STORE)

    async def _commit(self, writes: list[Write]) -> None:
        """Commit the writes. If the whole database is failing, begin an outage."""
        try:
            await self._commits.commit(writes)
        except StoreError as error:
            if not error.is_about_one_change:
                # Nobody can move anywhere, so every clock must stand still.
                self._uptime.note_failure(STORE)
            raise
