"""Reading and changing events. `kind.py` has their steps in the change routine."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Self

from club.changes.commits import Write
from club.changes.kind import Opening
from club.clocks.timers import RETRY, Timer
from club.club import Club
from club.events import games, messages, organising, sql, upkeep
from club.events.event import KIND, Event, EventFormat, EventStage, ListedEvent
from club.events.kind import TABLES, EventDraft, EventKind, require_room
from club.events.upkeep import LookAtVenue
from club.outbox import OwedMessage
from club.owners import Owner
from club.people.players import Person
from club.tables.table import Table


def table_changed(table: Table) -> Iterator[Write]:
    if table.origin.kind == KIND:
        yield Timer(Owner(TABLES, table.origin.key), 0)


class Events:
    def __init__(self, club: Club, look_at_venue: LookAtVenue) -> None:
        self._club = club
        self.look_at_venue = look_at_venue
        self._kind = EventKind(club, look_at_venue)
        club.changes.kinds.append(self._kind)

    @classmethod
    def of(cls, club: Club) -> Self:
        return club.features[cls]

    async def get(self, event_id: str) -> Event:
        return await self._kind.load(event_id)

    async def listed(self, guild_id: int, user_id: int) -> list[ListedEvent]:
        return await sql.listed(self._club.db, guild_id, user_id)

    async def won_by(self, guild_id: int, user_id: int) -> list[tuple[str, int]]:
        return await sql.won_by(self._club.db, guild_id, user_id)

    async def require_room(self, guild_id: int) -> None:
        await require_room(self._club, guild_id)

    def draw(
        self,
        guild_id: int,
        channel_id: int,
        organiser: Person,
        name: str,
        kind: EventFormat,
    ) -> Event:
        """A draft that does not exist until it is passed to `add`."""
        return Event(
            id=f"{self._club.world.rng.getrandbits(64):016x}",
            guild_id=guild_id,
            channel_id=channel_id,
            organiser=organiser.player.id,
            people={organiser.player.id: organiser},
            name=organising.tidy_name(name),
            kind=kind,
            has_final=kind is EventFormat.NIGHT,
            scheduled_at=self._club.clock(),
        )

    async def add(self, draft: Event) -> None:
        """Store a draft, in the place of its organiser's last one."""
        async with self._drafts_lock(draft.guild_id):
            await self._club.changes.open(
                Opening(self._kind, draft.id, draft, lambda _draft: None)
            )

    async def change(self, event_id: str, action: Callable[[Event], object]) -> Event:
        """Run the action on a copy, and save what comes of it. If it raises, nothing changes."""
        guild_id = sql.server_of_draft(self._club.db, event_id)
        async with nullcontext() if guild_id is None else self._drafts_lock(guild_id):
            return await self._club.changes.change(
                self._kind, event_id, lambda draft: action(draft.event)
            )

    async def review(self, event_id: str) -> Event:
        """It looks at the time and at its channel again."""
        return await self.change(event_id, lambda _event: None)

    async def server_changed(self, guild_id: int) -> None:
        """Have each open event in the server look at its channel and its tables again."""
        if event_ids := await sql.open_in(self._club.db, guild_id):
            await self._club.commit(
                Timer(Owner(TABLES, event_id), 0) for event_id in event_ids
            )

    async def relist(self, event: Event) -> None:
        await self._club.commit([messages.relist(event)])

    async def repost(self, event: Event) -> None:
        await self._club.commit([OwedMessage(event.owner, messages.BOARD, repost=True)])

    async def wake(self, event_id: str) -> float | None:
        """Handle an event's timer. A draft's says when it expires, and any other is set by the change."""
        event = await sql.load(self._club.db, event_id)
        if event is None:
            return None
        if event.stage is not EventStage.DRAFT:
            await self.review(event_id)
            return None
        expiry = event.scheduled_at + upkeep.DRAFT_KEPT
        if expiry > self._club.clock():
            return expiry
        async with self._drafts_lock(event.guild_id):
            await self._club.commit([sql.delete_drafts(event)])
        return None

    async def follow_tables(self, event_id: str) -> float | None:
        """Carries out the event's orders at its tables, and takes in their threads and results."""
        if not (event := await sql.load(self._club.db, event_id)):
            return None
        orders = games.orders(event)
        all_obeyed = True
        for table_id, given in orders.items():
            all_obeyed &= await self._club.tables.change_each(
                [table_id], partial(games.carry_out, given)
            )
        running = [game.table_id for game in event.running]
        tables = {
            table.id: table for table in await self._club.tables.get_many(running)
        }
        lost = {
            table_id
            for table_id, given in orders.items()
            if given.hurry and table_id not in tables
        }
        await self._club.changes.change(
            self._kind, event_id, lambda draft: _take_in(draft, tables, lost)
        )
        return None if all_obeyed else self._club.clock() + RETRY

    def _drafts_lock(self, guild_id: int) -> asyncio.Lock:
        """A server's drafts take turns, so that none is deleted as it opens, or opens past the limit."""
        return self._club.locks[f"drafts of {guild_id}"]


def _take_in(draft: EventDraft, tables: dict[str, Table], lost: set[str]) -> None:
    """Only running games are looked at, so no result is counted twice."""
    event = draft.event
    for game in event.running:
        if table := tables.get(game.table_id):
            game.thread_id, game.wants_thread = (
                table.place.thread_id,
                table.place.in_thread,
            )
            if table.status.over and not event.over:
                upkeep.take_result(event, game, games.outcome(table), draft.now)
        elif game.table_id in lost and not event.over:
            # It cannot be loaded, and must not hold up the rest: a draw.
            upkeep.take_result(
                event, game, dict.fromkeys(game.players, games.DRAW), draft.now
            )
