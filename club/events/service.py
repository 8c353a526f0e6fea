"""Changing an event. Each change is one transaction, with the tables that it opens.

Changes take turns on `Club.records`, so that no erasure comes between reading a name and seating it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Self, cast

from club.clocks.timers import RETRY, Timer
from club.events import entering, games, messages, organising, sql, surroundings, upkeep
from club.events.event import KIND, OPEN_IN_A_SERVER, Entry, Event, EventReason, Kind, Listed, Stage
from club.events.upkeep import LookAtVenue
from club.outbox import OwedMessage
from club.owners import Owner
from club.people.players import Person
from club.refusals import Refused
from club.servers import roll
from club.tables.hooks import Write
from club.tables.live_seats import DealtMeanwhile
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
        if len(await sql.open_in(self._club.db, guild_id)) >= OPEN_IN_A_SERVER:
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
        async with self._club.records:
            while True:
                with suppress(DealtMeanwhile):
                    return await self._change(event_id, action)

    async def _change(self, event_id: str, action: Callable[[Event], object]) -> Event:
        club = self._club
        before = await self.get(event_id)
        event = _copy(before)
        action(event)
        if before.stage is Stage.DRAFT and event.stage is Stage.OPEN:
            await self.require_room(event.guild_id)
        venue = await surroundings.venue_of(club, event, self.look_at_venue)
        await surroundings.look_at_people(club, event)
        now = club.clock()
        tables: list[tuple[Table, Action]] = []
        if upkeep.settle(event, now, club.uptime.downtime(now), venue):
            round_, tables = await games.draw_round(club, event, venue.takes_threads)
            upkeep.begin(event, round_, now, await surroundings.zone_of(club, event))
            for table, _set_up in tables:
                table.finish_by = event.round_ends_at
        await club.open_together(tables, [*self._writes(before, event, now)])
        return event

    async def review(self, event_id: str) -> Event:
        """It looks at the time and at its channel again."""
        return await self.change(event_id, lambda _event: None)

    async def server_changed(self, guild_id: int) -> None:
        """Have each open event in the server look at its channel and its tables again."""
        if event_ids := await sql.open_in(self._club.db, guild_id):
            await self._club.commit(Timer(Owner(TABLES, event_id), 0) for event_id in event_ids)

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

    async def follow_tables(self, event_id: str) -> float | None:
        """Carries out the event's orders at its tables, and takes in their threads and results."""
        if not (event := await sql.load(self._club.db, event_id)):
            return None
        orders = games.orders(event)
        all_obeyed = True
        for table_id, given in orders.items():
            all_obeyed &= await self._club.change_each([table_id], partial(games.carry_out, given))
        running = [game.table_id for game in event.running]
        tables = {table.id: table for table in await self._club.those_that_load(running)}
        lost = {table_id for table_id, given in orders.items() if given.hurry and table_id not in tables}
        await self.change(event_id, lambda event: _take_in(event, tables, lost, self._club.clock()))
        return None if all_obeyed else self._club.clock() + RETRY

    async def part_with(self, player_id: int, guild_id: int | None) -> list[Write]:
        writes: list[Write] = []
        for before in await sql.events_of(self._club.db, player_id, guild_id):
            if before.stage is Stage.OPEN:
                event = _copy(before)
                entering.step_out(event, player_id, Entry.GONE)
                if guild_id is None:
                    entering.remember_removal(event, player_id)
                writes += self._writes(before, event, self._club.clock())
                # Any of its messages may name them.
                writes += [OwedMessage(event.owner, purpose) for purpose in messages.wanted(event)]
                writes.append(Timer(event.owner, 0))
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
            upkeep.take_result(event, game, dict.fromkeys(game.players, games.DRAW), now)
