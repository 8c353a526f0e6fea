"""The routine by which everything with a state, a timer and messages is changed.

    take its lock -> load it -> run the action on a draft -> take out whoever has been erased
                  -> settle what follows from the state and the time
                  -> one transaction: the erasure guard, its timer, the messages now owed, its rows

If one of its people was erased or dealt into another live game meanwhile, that is a `StaleChange`, and the
routine starts again from the load. So an action may be run more than once, and must alter only its draft.

A change to an event or a queue may take a table's lock. A change to a table takes no other lock.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from club.changes import sql
from club.changes.commits import Commits, StaleChange, Write
from club.changes.kind import ChangeKind, Draft, Moment, Opening, Settled, State
from club.clocks.timers import Timer
from club.clocks.uptime import STORE, Uptime
from club.locks import Locks
from club.outbox import owe_again, owed_across
from club.owners import Owner
from club.refusals import Unavailable
from club.store.database import Database
from club.store.errors import StoreError

log = logging.getLogger(__name__)

# Each further attempt takes another erasure or deal in the same instant, so only a fault gets this far.
MOST_ATTEMPTS = 20

Result = TypeVar("Result")


class _Prepared(NamedTuple):
    """One thing's part in a transaction."""

    kind: ChangeKind[Any, Any]
    before: Any
    settled: Settled[Any]
    writes: list[Write]


class Changes:
    def __init__(
        self, db: Database, clock: Callable[[], float], uptime: Uptime, commits: Commits
    ) -> None:
        self._db = db
        self._clock = clock
        self._uptime = uptime
        self._commits = commits
        self.kinds: list[ChangeKind[Any, Any]] = []
        """Each takes part in erasures, in purges, and in the redrawing after a restore."""
        self._locks = Locks()
        self._under_way: set[asyncio.Task[Any]] = set()

    async def change(
        self,
        kind: ChangeKind[State, Draft],
        key: str,
        action: Callable[[Draft], object],
    ) -> State:
        """Run the action on a draft, and save what comes of it. If it raises, nothing changes."""

        async def attempt() -> State:
            before = await kind.load(key)
            prepared = await self._prepare(kind, key, before, before, action)
            if prepared is None:
                return before
            await self._save(prepared)
            return cast(State, prepared.settled.state)

        return await self._to_the_end(self._in_turn(kind, key, attempt))

    async def open(self, opening: Opening[State, Draft]) -> State:
        """Store something new."""

        async def attempt() -> State:
            prepared = await self._prepare_opening(opening)
            await self._save(prepared)
            return cast(State, prepared.settled.state)

        return await self._to_the_end(self._in_turn(opening.kind, opening.key, attempt))

    async def change_each(
        self,
        kind: ChangeKind[State, Draft],
        keys: Iterable[str],
        action: Callable[[Draft], object],
    ) -> bool:
        """Change several things one by one, and return whether none of them was damaged or refused.

        One that cannot be loaded or saved does not hold up the rest.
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
                # Only the kind of error is logged, because its text could quote a name or a hidden card.
                log.error(
                    "The %s %s cannot be changed (%s)",
                    kind.name,
                    key,
                    type(error).__name__,
                )
                all_saved = False
        return all_saved

    async def remove_erased(self, player_id: int) -> None:
        """Change all that is open and names a player whose erasure has begun. Any change takes them out."""
        for kind in self.kinds:
            keys = await kind.open_keys_with(player_id, None)
            await self.change_each(kind, keys, lambda _draft: None)

    async def withdraw(self, player_id: int, guild_id: int) -> None:
        """Take a player who has left a server out of all that is open there."""
        for kind in self.kinds:
            keys = await kind.open_keys_with(player_id, guild_id)
            await self.change_each(
                kind, keys, partial(kind.withdraw, player_id=player_id)
            )

    async def redraw_all_that_is_open(self) -> None:
        """Owe every message that can still change. Delivery must then be told to catch up."""
        writes = [
            owe_again(kind.name, await kind.open_keys(None)) for kind in self.kinds
        ]
        await self._commits.commit(writes)

    def lock(self, kind: ChangeKind[Any, Any], key: str) -> asyncio.Lock:
        """Return the lock that is held throughout each change of one thing."""
        return self._locks[f"{kind.name} {key}"]

    @asynccontextmanager
    async def none_in(self, guild_id: int) -> AsyncIterator[None]:
        """Keep everything that is open in a server from changing, so that its rows can be deleted."""
        async with AsyncExitStack() as locks:
            for kind in reversed(
                self.kinds
            ):  # Tables are the first kind, and their locks come last.
                for key in await kind.open_keys(guild_id):
                    await locks.enter_async_context(self.lock(kind, key))
            yield

    async def finish(self) -> None:
        """Wait for the changes that are under way."""
        await asyncio.gather(*self._under_way, return_exceptions=True)

    async def _to_the_end(self, work: Coroutine[Any, Any, Result]) -> Result:
        """Shield a change from cancelling. A cancelled commit still commits, and memory must follow it."""
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return await asyncio.shield(task)

    async def _in_turn(
        self,
        kind: ChangeKind[Any, Any],
        key: str,
        attempt: Callable[[], Coroutine[Any, Any, Result]],
    ) -> Result:
        async with self.lock(kind, key):
            for _ in range(MOST_ATTEMPTS - 1):
                with suppress(StaleChange):
                    return await attempt()
            return await attempt()

    async def _prepare(
        self,
        kind: ChangeKind[State, Draft],
        key: str,
        before: State | None,
        state: State,
        action: Callable[[Draft], object],
    ) -> _Prepared | None:
        """Work out a change and its writes, without saving anything. Return None if there are none."""
        now = self._clock()
        moment = Moment(now, self._uptime.downtime(now))
        draft = await kind.draft(key, state, moment)
        if before is not None:
            # The action must find what an erasure leaves behind, such as the mark of a hand that was seen.
            self._take_out_erased(kind, draft)
        action(draft)
        still_named = self._take_out_erased(kind, draft)

        settled = await kind.settle(before, draft, moment)
        if settled is None:
            return None

        owner = Owner(kind.name, key)
        old_messages = {} if before is None else kind.messages(before)
        new_messages = {} if settled.is_deleted else kind.messages(settled.state)
        writes: list[Write] = [sql.erasure_guard(still_named)]
        if not settled.keeps_timer:
            writes.append(Timer(owner, settled.wake_at))
        writes += owed_across(owner, old_messages, new_messages)
        writes += settled.writes
        return _Prepared(kind, before, settled, writes)

    def _take_out_erased(
        self, kind: ChangeKind[State, Draft], draft: Draft
    ) -> set[int]:
        """Take every erased player out of the draft, and return the ids of its other players."""
        named = set(kind.players(draft))
        erased = sql.erased_among(self._db, named)
        for player_id, user_id in erased.items():
            kind.erase(draft, player_id, user_id)
        return named - erased.keys()

    async def _prepare_opening(self, opening: Opening[Any, Any]) -> _Prepared:
        prepared = await self._prepare(
            opening.kind, opening.key, None, opening.state, opening.set_up
        )
        assert prepared is not None, "something new always needs saving"
        return prepared

    async def _save(self, prepared: _Prepared) -> None:
        """Commit a change in one transaction with whatever it opens."""
        async with AsyncExitStack() as stack:
            parts = []
            for opening in prepared.settled.opens:
                await stack.enter_async_context(self.lock(opening.kind, opening.key))
                parts.append(await self._prepare_opening(opening))
            parts.append(prepared)
            for part in parts:
                await stack.enter_async_context(
                    part.kind.saving(part.before, part.settled.state)
                )
            await self._commit([write for part in parts for write in part.writes])
        await self._uptime.regain(STORE)

    async def _commit(self, writes: list[Write]) -> None:
        try:
            await self._commits.commit(writes)
        except StoreError as error:
            if not error.is_about_one_change:
                self._uptime.lose(
                    STORE
                )  # Nobody can move anywhere, so every clock stands still.
            raise
