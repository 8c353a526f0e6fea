"""The steps by which a table is loaded, copied for an action, settled and saved.

The routine in `club/changes` calls them, and its `kind.py` describes each step. To
settle a table is to do whatever is due at it, such as a computer's move or a timeout.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import asynccontextmanager

from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Settled
from club.clocks.stops import StopCause
from club.clocks.timeline import Span
from club.clocks.uptime import Uptime
from club.outbox import Purpose
from club.refusals import Reason, Refused, Unavailable
from club.store.database import Database
from club.store.errors import StoreError
from club.tables import absence, limits, out_of_reach, sql, upkeep
from club.tables.cache import TableCache
from club.tables.change import Change, World
from club.tables.hooks import TableHooks
from club.tables.hosted_lobbies import HostedLobbies
from club.tables.live_seats import LiveSeats, is_live_deal
from club.tables.messages import wanted_messages
from club.tables.refused_saves import RefusedSaves
from club.tables.status import Status
from club.tables.table import KIND, Table

log = logging.getLogger(__name__)

# During an outage every deadline keeps moving ahead. Without this minimum, a table
# whose deadline is near would be woken over and over.
MIN_SLEEP_IN_OUTAGE_SECONDS = 2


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
        """Each is called with every changed table, once that has been saved."""
        self.set_aside: set[str] = set()
        """The ids of the tables that have failed to load since the bot started."""
        self.live_seats = LiveSeats(db, self.set_aside)
        self._hosted_lobbies = HostedLobbies(db, self.set_aside)
        self.refused_saves = RefusedSaves(db)

    async def load(self, key: str) -> Table:
        if key in self.set_aside:
            raise Unavailable(Reason.TABLE_BROKEN)
        table = self.cache.get(key)
        if table is None:
            table = await self._read_from_database(key)
        self.cache.put(table)
        return table

    async def draft(self, key: str, state: Table, moment: Moment) -> Change:
        table = state.copy()
        change = Change(
            table=table,
            now=moment.now,
            world=self._world,
            outages=moment.outages,
            live_games_of=self.live_seats.games_of,
            has_room_to_host=self._hosted_lobbies.has_room,
        )

        # A seat that has forfeited must not cause a tiebreak round. So `Change.move`
        # works out the forfeits before the game's last card is played, and for that it
        # needs every earlier move.
        if table.rules.tiebreak and table.status is Status.PLAYING:
            change.earlier_moves = await sql.load_moves(self._db, key)

        # Nobody could move while the database refused this table's saves.
        refused_since = self.refused_saves.since.get(key)
        if refused_since is not None:
            time_without_saves = Span(refused_since, moment.now)
            table.stops = table.stops.with_past_stop(
                StopCause.NOT_SAVED, time_without_saves
            )
        return change

    async def settle(
        self, before: Table | None, draft: Change, moment: Moment
    ) -> Settled[Table] | None:
        table = draft.table
        if before is None and table.status is Status.LOBBY:
            if not self._hosted_lobbies.has_room(table.guild_id, table.host):
                raise Refused(Reason.TOO_MANY_LOBBIES, str(limits.MAX_LOBBIES_PER_HOST))

        # If the bot cannot use the table's channel, this stops the clocks. It comes
        # first, so that the upkeep times nobody out meanwhile.
        out_of_reach.check_reach(draft)
        if _should_settle_in_thread(before, table):
            await asyncio.to_thread(upkeep.settle, draft)
        else:
            upkeep.settle(draft)

        was_over = before is not None and before.status.is_over
        if table.game and table.status.is_over and not was_over:
            await self._complete_result(draft)

        is_in_outage = bool(self._uptime.out_of_order)
        if is_in_outage and table.times.wake_at is not None:
            earliest_wake = moment.now + MIN_SLEEP_IN_OUTAGE_SECONDS
            table.times.wake_at = max(table.times.wake_at, earliest_wake)

        if table == before:
            return None
        writes: list[Write] = list(sql.save(before, draft))
        writes += self.hooks.writes(before, table)
        return Settled(table, writes, wake_at=table.times.wake_at)

    async def _complete_result(self, draft: Change) -> None:
        """Add to the result of a game that has just ended what takes all its moves."""
        table = draft.table
        if not draft.earlier_moves:
            draft.earlier_moves = await sql.load_moves(self._db, table.id)
        table.result.stand_in_moves = draft.count_stand_in_moves()
        if table.status is Status.FINISHED:
            table.result.forfeits = draft.find_forfeits()

    def wanted_messages(self, state: Table) -> Mapping[Purpose, object]:
        return wanted_messages(state)

    def player_ids(self, draft: Change) -> Collection[int]:
        return draft.table.people.keys()

    def erase(self, draft: Change, player_id: int, user_id: int | None) -> None:
        absence.erase(draft, player_id, user_id)

    def withdraw(self, draft: Change, player_id: int) -> None:
        """Take away the seat of a player who has left the server.

        They keep a seat that is only reserved, and one at a table that is not listed
        among their games, such as a daily deal.
        """
        if draft.table.origin.listed and player_id in draft.table.holder_ids:
            absence.withdraw(draft, player_id)

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.all_open(self._db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return await sql.open_with_player(self._db, player_id, guild_id)

    @asynccontextmanager
    async def saving(self, before: Table | None, state: Table) -> AsyncIterator[None]:
        """Keep what is in memory in step with the save, and then tell the listeners."""
        with (
            self.live_seats.saving(before, state),
            self._hosted_lobbies.saving(before, state),
        ):
            # Another task can read the new rows before this one resumes, and must not
            # then get the old table from the cache. Finding none there, it waits for
            # the table's lock. After an error, the table is loaded from the database.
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

    async def _read_from_database(self, table_id: str) -> Table:
        """Return a stored table, or raise `Unavailable`. Set a damaged one aside."""
        try:
            table = await sql.load(self._db, table_id)
        except Exception as error:
            if isinstance(error, StoreError) and error.is_transient:
                raise
            # The error's text could quote a hidden card, so only its type is logged.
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


def _should_settle_in_thread(before: Table | None, table: Table) -> bool:
    """Return whether the computer may have many moves to make in this change.

    There can be a hundred, and other tables must not wait for them.
    """
    if table.game is None:
        return False
    # When a live game is dealt, settling checks that its people are in no other live
    # game. While we waited for a thread, another task could deal one of them in.
    if is_live_deal(before, table):
        return False
    computer_plays_a_seat = len(table.attended_seats) < len(table.seats)
    return table.stand_ins_must_finish or computer_plays_a_seat
