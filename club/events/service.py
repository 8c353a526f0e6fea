"""Changing an event. Each change is one transaction, with the tables that it opens.

Changes take turns on `Club.records`, so that no erasure comes between reading a name and seating it.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from typing import Self, cast

from club.clocks.timers import Timer
from club.events import entering, games, messages, organising, sql, upkeep
from club.events.event import KIND, OPEN_IN_A_SERVER, Entry, Event, EventReason, Kind, Listed, Result, Stage
from club.events.upkeep import LookAtVenue
from club.outbox import OwedMessage
from club.owners import Owner
from club.people.players import Person
from club.refusals import Reason, Refused
from club.servers import roll
from club.tables.hooks import Write
from club.tables.service import Action, Club
from club.tables.table import Table

TABLES = "event tables"
"""A timer apart from the event's own, which a change to the event would overwrite."""


def table_changed(table: Table) -> Iterator[Write]:
    if table.origin.kind == KIND:
        yield Timer(Owner(TABLES, table.origin.key), 0)


class Events:
    def __init__(self, club: Club, look_at_venue: LookAtVenue) -> None:
        self._club, self.look_at_venue = club, look_at_venue

    @classmethod
    def of(cls, club: Club) -> Self:
        return cast(Self, club.state[cls])

    async def get(self, event_id: str) -> Event:
        if not (event := await sql.load(self._club.db, event_id)):
            raise Refused(EventReason.NO_SUCH_EVENT)
        return event

    async def listed(self, guild_id: int, user_id: int) -> list[Listed]:
        return await sql.listed(self._club.db, guild_id, user_id)

    async def won_by(self, guild_id: int, user_id: int) -> list[tuple[str, int]]:
        return await sql.won_by(self._club.db, guild_id, user_id)

    async def require_room(self, guild_id: int) -> None:
        if await sql.count_open(self._club.db, guild_id) >= OPEN_IN_A_SERVER:
            raise Refused(EventReason.TOO_MANY_EVENTS, str(OPEN_IN_A_SERVER))

    def draw(self, guild_id: int, channel_id: int, organiser: Person, name: str, kind: Kind) -> Event:
        """A draft that does not exist until it is passed to `add`."""
        return Event(
            id=f"{self._club.world.rng.getrandbits(64):016x}",
            guild_id=guild_id,
            channel_id=channel_id,
            organiser=organiser.player.id,
            people={organiser.player.id: organiser},
            name=organising.tidy_name(name),
            kind=kind,
            has_final=kind is Kind.NIGHT,
            scheduled_at=self._club.clock(),
        )

    async def add(self, draft: Event) -> None:
        """It takes the place of its organiser's last draft."""
        async with self._club.records:
            await self._club.commit(
                [sql.delete_drafts(draft), *self._writes(None, draft, self._club.clock())]
            )

    async def change(self, event_id: str, action: Callable[[Event], object]) -> Event:
        """Run the action on a copy, and save what comes of it. If it raises, nothing changes."""
        club = self._club
        async with club.records:
            before = await self.get(event_id)
            action(event := _copy(before))
            if before.stage is Stage.DRAFT and event.stage is Stage.OPEN:
                await self.require_room(event.guild_id)
            now, venue = club.clock(), self.look_at_venue(event.guild_id, event.channel_id)
            tables: list[tuple[Table, Action]] = []
            if upkeep.settle(event, now, club.uptime.downtime(now), venue):
                round_, tables = await games.draw_round(club, event, venue.takes_threads)
                upkeep.begin(event, round_, now)
            ask_again = [] if venue.is_known else [Timer(event.owner, now + upkeep.WHILE_UNKNOWN)]
            await club.open_together(tables, [*self._writes(before, event, now), *ask_again])
        return event

    async def review(self, event_id: str) -> Event:
        """It looks at the time and at its channel again."""
        return await self.change(event_id, lambda _event: None)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for each in await self.listed(guild_id, 0):
            if each.stage is Stage.OPEN and each.channel_id == channel_id:
                await self.review(each.id)

    async def relist(self, event: Event) -> None:
        await self._club.commit([messages.relist(event)])

    async def repost(self, event: Event) -> None:
        await self._club.commit([OwedMessage(event.owner, messages.BOARD, repost=True)])

    async def wake(self, event_id: str) -> float | None:
        """The change sets the timer again."""
        if event := await sql.load(self._club.db, event_id):
            if event.stage is not Stage.DRAFT:
                await self.review(event_id)
            elif (expiry := event.scheduled_at + upkeep.DRAFT_KEPT) > self._club.clock():
                return expiry
            else:
                await self._club.commit([sql.delete_drafts(event)])
        return None

    async def follow_tables(self, event_id: str) -> None:
        """Carries out the event's orders at its tables, and takes in their threads and results."""
        if not (event := await sql.load(self._club.db, event_id)):
            return
        running, orders, lost = [game.table_id for game in event.running], games.orders(event), set()
        frozen = (table.id for table in await self._club.those_that_load(running) if table.frozen_at)
        for table_id, given in (dict.fromkeys(frozen, games.NO_ORDERS) | orders).items():
            try:
                await self._club.change(table_id, partial(games.carry_out, given))
            except Refused as refusal:
                if refusal.reason not in (Reason.TABLE_BROKEN, Reason.NO_SUCH_TABLE):
                    raise
                lost |= {table_id} if given.hurry else set()
        tables = {table.id: table for table in await self._club.those_that_load(running)}
        await self.change(event_id, lambda event: _take_in(event, tables, lost, self._club.clock()))

    async def part_with(self, player_id: int, guild_id: int | None) -> list[Write]:
        writes: list[Write] = []
        for before in await sql.events_of(self._club.db, player_id, guild_id):
            if before.stage is Stage.OPEN:
                entering.step_out(event := _copy(before), player_id, Entry.GONE)
                writes += self._writes(before, event, self._club.clock())
                writes += [OwedMessage(event.owner, messages.BOARD), Timer(event.owner, 0)]
        return writes

    def _writes(self, before: Event | None, event: Event, now: float) -> Iterator[Write]:
        kept = {event.organiser, *event.entries}
        event.people = {player_id: each for player_id, each in event.people.items() if player_id in kept}
        yield Timer(event.owner, upkeep.wake_at(event, now))
        if event == before:
            return
        yield from sql.save(before, event)
        yield from messages.owed(before, event)
        for player_id in event.people.keys() - (before.people if before else ()):
            yield from roll.enrol(event.guild_id, player_id, now)
        if before and event.running and games.orders(event) != games.orders(before):
            yield Timer(Owner(TABLES, event.id), 0)


def _copy(event: Event) -> Event:
    """People and the rounds that are over never change, and are most of a large event."""
    shared = (*event.people.values(), *event.rounds[:-1])
    return deepcopy(event, {id(each): each for each in shared})


def _take_in(event: Event, tables: dict[str, Table], lost: set[str], now: float) -> None:
    """Only running games are looked at, so no result is counted twice."""
    for game in event.running:
        if table := tables.get(game.table_id):
            game.thread_id, game.wants_thread = table.thread_id, table.in_thread
            if table.status.over and not event.over:
                upkeep.take_result(event, game, games.outcome(table), now)
        elif game.table_id in lost and not event.over:
            # It cannot be loaded, and must not hold up the rest: a draw.
            upkeep.take_result(event, game, dict.fromkeys(game.players, Result(0, 1)), now)
