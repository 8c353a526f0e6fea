"""Reading, opening and changing tables. `kind.py` has their steps in the change routine."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AsyncExitStack, suppress

from club.changes.commits import Commits
from club.changes.kind import Opening
from club.changes.routine import Changes
from club.clocks.uptime import Uptime
from club.outbox import OwedMessage, Purpose
from club.people.players import Person
from club.refusals import Unavailable
from club.store.database import Database
from club.tables import lobby, sql
from club.tables.change import Action, Change, World, just_settle
from club.tables.kind import TableKind
from club.tables.table import Table
from game.record import RecordedMove


class Tables:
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
        """Each is told of every change to a table, once it is saved."""
        self.set_aside = self._kind.set_aside
        """The ids of the tables that cannot be loaded. They get another chance at the next start."""
        self.live_seats = self._kind.live_seats

    async def start(self) -> None:
        await self._kind.refused_saves.load()

    async def get(self, table_id: str) -> Table:
        """Return a table, or raise `Unavailable`. `club.access` decides whether a person may see it."""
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

    async def of_user(self, user_id: int, unlisted_too: bool = False) -> list[Table]:
        """Return the open tables at which the user holds a seat, oldest first, and then any unlisted."""
        table_ids = await sql.of_user(self._db, user_id)
        if unlisted_too:
            table_ids += await sql.unlisted_of_user(self._db, user_id)
        return await self.get_many(table_ids)

    async def ids_in(self, guild_id: int, place_id: int | None = None) -> list[str]:
        """Return the ids of the open tables in a server's channels, or in one of them, oldest first."""
        return await sql.open_in(self._db, guild_id, place_id)

    async def in_server(self, guild_id: int) -> list[Table]:
        """Return the open tables in a server's channels, oldest first."""
        return await self.get_many(await self.ids_in(guild_id))

    async def places_in(self, guild_id: int) -> list[sql.TableReach]:
        """Return where a server's open tables are played, without loading them."""
        return await sql.places(self._db, guild_id)

    def with_news_for(self, player_id: int) -> list[Table]:
        """Return the tables in memory that are waiting for a time when the player may be pinged."""
        return [
            table
            for table in self._kind.cache
            if any(
                seat.pings.untold and seat.holder == player_id for seat in table.seats
            )
        ]

    async def moves(self, table: Table) -> list[RecordedMove]:
        return await sql.moves(self._db, table.id)

    def draw(self, guild_id: int, channel_id: int, host: Person) -> Table:
        """Return a new lobby, which does not exist until it is opened."""
        return lobby.new_table(
            guild_id, channel_id, host, self._clock(), self._world.rng
        )

    def opening(self, table: Table, set_up: Action) -> Opening[Table, Change]:
        """Return what the change of an event or a queue lists in order to open this table with it."""
        return Opening(self._kind, table.id, table, set_up)

    async def open(self, table: Table, set_up: Action) -> Table:
        return await self._changes.open(self.opening(table, set_up))

    async def change(self, table_id: str, action: Action) -> Table:
        """Run the action on a copy of the table and save what comes of it. If it raises, nothing changes."""
        return await self._changes.change(self._kind, table_id, action)

    async def change_each(self, table_ids: Iterable[str], action: Action) -> bool:
        """Change each table that can be loaded and saved, and return whether no save was refused."""
        return await self._changes.change_each(self._kind, table_ids, action)

    async def wake(self, table_id: str) -> float | None:
        """Handle a table's timer."""
        table = await self.change(table_id, just_settle)
        return table.times.wake_at

    async def redraw(
        self, table: Table, purpose: Purpose, *, repost: bool = False
    ) -> None:
        await self._commits.commit([OwedMessage(table.owner, purpose, repost)])

    async def delete(self, table_ids: Collection[str]) -> None:
        async with AsyncExitStack() as locks:
            for table_id in table_ids:
                await locks.enter_async_context(
                    self._changes.lock(self._kind, table_id)
                )
                self._kind.cache.drop(table_id)
            await self._commits.commit(
                write for table_id in table_ids for write in sql.delete(table_id)
            )

    async def forget(self, table_ids: Iterable[str]) -> None:
        """Drop tables from memory, because their rows have been changed without the routine."""
        for table_id in table_ids:
            # The lock waits for a load that has read the old rows, and is about to cache them.
            async with self._changes.lock(self._kind, table_id):
                self._kind.cache.drop(table_id)
