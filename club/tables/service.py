"""The service through which tables are read, opened and changed."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AsyncExitStack, suppress

from club.changes.commits import Commits, Write
from club.changes.kind import Opening
from club.changes.routine import Changes
from club.clocks.uptime import Uptime
from club.outbox import MessageUpdate, Purpose
from club.people.players import Person
from club.refusals import Unavailable
from club.store.database import Database
from club.tables import lobby, sql
from club.tables.change import Action, Change, World, do_nothing
from club.tables.kind import TableKind
from club.tables.table import Table
from game.record import RecordedMove


class Tables:
    """All tables. Those that it returns are shared, and must not be altered."""

    def __init__(
        self,
        db: Database,
        clock: Callable[[], float],
        uptime: Uptime,
        world: World,
        commits: Commits,
        changes: Changes,
    ) -> None:
        self._db = db
        self._clock = clock
        self._world = world
        self._commits = commits
        self._changes = changes
        self._kind = TableKind(db, clock, uptime, world)
        changes.kinds.append(self._kind)

        self.hooks = self._kind.hooks
        self.listeners = self._kind.listeners
        """Each is called with every changed table, once that has been saved."""
        self.set_aside = self._kind.set_aside
        """The ids of the tables that cannot be loaded. A restart tries them again."""
        self.live_seats = self._kind.live_seats
        """Tells who is in a live game now."""

    async def start(self) -> None:
        await self._kind.refused_saves.load()

    async def get(self, table_id: str) -> Table:
        """Return a table, or raise `Unavailable`.

        This does not check who is asking. For that, use `club.access`.
        """
        table = self._kind.cache.get(table_id)
        if table:
            return table
        async with self._changes.lock(self._kind, table_id):
            return await self._kind.load(table_id)

    async def get_many(self, table_ids: Iterable[str]) -> list[Table]:
        """Return the tables, without any that is gone or cannot be loaded."""
        tables = []
        for table_id in table_ids:
            with suppress(Unavailable):
                tables.append(await self.get(table_id))
        return tables

    async def open_tables_of(
        self, user_id: int, unlisted_too: bool = False
    ) -> list[Table]:
        """Return the open tables at which the user holds a seat, oldest first.

        With `unlisted_too`, those that are not listed among their games, such as a
        daily deal, follow at the end.
        """
        table_ids = await sql.open_of_user(self._db, user_id)
        if unlisted_too:
            table_ids += await sql.unlisted_of_user(self._db, user_id)
        return await self.get_many(table_ids)

    async def open_ids_with(self, player_id: int, guild_id: int) -> list[str]:
        """Return the ids of a server's open tables that name the player in any seat."""
        return await sql.open_with_player(self._db, player_id, guild_id)

    async def has_played_elsewhere(self, user_id: int, table_id: str) -> bool:
        """Return whether the user has been dealt in at any table but that one."""
        return await sql.has_other_game(self._db, user_id, table_id)

    async def ids_in_server(
        self, guild_id: int, place_id: int | None = None
    ) -> list[str]:
        """Return the ids of the open tables in a server's channels, oldest first.

        With `place_id`, return only those in that channel or thread.
        """
        return await sql.open_in_channels(self._db, guild_id, place_id)

    async def in_server(self, guild_id: int) -> list[Table]:
        """Return the open tables in a server's channels, oldest first."""
        table_ids = await self.ids_in_server(guild_id)
        return await self.get_many(table_ids)

    async def places_in_server(self, guild_id: int) -> list[sql.TableReach]:
        """Return where a server's open tables are played, without loading them."""
        return await sql.load_table_reaches(self._db, guild_id)

    def with_deferred_ping_for(self, player_id: int) -> list[Table]:
        """Return the cached tables that hold a ping until the player may be pinged."""
        return [
            table for table in self._kind.cache if _has_untold_news(table, player_id)
        ]

    async def load_moves(self, table: Table) -> list[RecordedMove]:
        """Return all the stored moves of the table's game, in order."""
        return await sql.load_moves(self._db, table.id)

    def new_lobby(self, guild_id: int, channel_id: int, host: Person) -> Table:
        """Return a new lobby with a random id and seed. Only `open` stores it."""
        return lobby.new_table(
            guild_id, channel_id, host, self._clock(), self._world.rng
        )

    def opening(self, table: Table, set_up: Action) -> Opening[Table, Change]:
        """Return a request to open a new table, without carrying it out.

        An event or a queue puts this in `Settled.opens`, so that the table is stored in
        the same transaction as the change to that event or queue.
        """
        return Opening(self._kind, table.id, table, set_up)

    async def open(self, table: Table, set_up: Action) -> Table:
        """Run the first action on a new table, store it, and return it."""
        return await self._changes.open(self.opening(table, set_up))

    async def change(self, table_id: str, action: Action) -> Table:
        """Run the action on a copy of the table, save the outcome, and return it.

        If the action raises, nothing changes.
        """
        return await self._changes.change(self._kind, table_id, action)

    async def change_each(self, table_ids: Iterable[str], action: Action) -> bool:
        """Change each table that can be loaded, and return whether no change failed."""
        return await self._changes.change_each(self._kind, table_ids, action)

    async def wake(self, table_id: str) -> float | None:
        """Do what is due when a table's timer goes off, and return its next time."""
        table = await self.change(table_id, do_nothing)
        return table.times.wake_at

    async def redraw(
        self, table: Table, purpose: Purpose, *, repost: bool = False
    ) -> None:
        """Have one of the table's messages edited, or with `repost` sent anew."""
        await self._commits.commit([MessageUpdate(table.owner, purpose, repost)])

    async def delete(self, table_ids: Collection[str]) -> None:
        """Delete tables for good. Their messages in Discord stay where they are."""
        async with AsyncExitStack() as locks:
            writes: list[Write] = []
            for table_id in table_ids:
                lock = self._changes.lock(self._kind, table_id)
                await locks.enter_async_context(lock)
                self._kind.cache.drop(table_id)
                writes += sql.delete(table_id)
            await self._commits.commit(writes)

    async def drop_from_cache(self, table_ids: Iterable[str]) -> None:
        """Drop tables from the cache, after their rows have been changed directly."""
        for table_id in table_ids:
            # The lock waits for any load that has read the old rows, and is about to
            # cache them.
            async with self._changes.lock(self._kind, table_id):
                self._kind.cache.drop(table_id)


def _has_untold_news(table: Table, player_id: int) -> bool:
    return any(seat.holder == player_id and seat.pings.untold for seat in table.seats)
