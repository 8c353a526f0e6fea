"""An event's steps in the change routine."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass

from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Opening, Settled
from club.clocks.timers import Timer
from club.club import Club
from club.events import entering, games, messages, sql, surroundings, upkeep
from club.events.event import (
    KIND,
    OPEN_IN_A_SERVER,
    Attendance,
    Event,
    EventReason,
    EventStage,
)
from club.events.upkeep import LookAtVenue
from club.outbox import OwedMessage, Purpose
from club.owners import Owner
from club.people.players import ClubPlayer, Person
from club.refusals import Refused, Unavailable
from club.servers import membership
from club.tables.change import Change
from club.tables.table import Table

TABLES = "event tables"
"""The timer on which an event follows its tables. A change to the event would overwrite its own."""


@dataclass
class EventDraft:
    event: Event
    now: float
    somebody_is_gone: bool = False
    """If so, all of the event's messages are redrawn, since any of them may name that person."""


class EventKind(ChangeKind[Event, EventDraft]):
    name = KIND

    def __init__(self, club: Club, look_at_venue: LookAtVenue) -> None:
        self._club = club
        self._look_at_venue = look_at_venue

    async def load(self, key: str) -> Event:
        event = await sql.load(self._club.db, key)
        if event is None:
            raise Unavailable(EventReason.NO_SUCH_EVENT)
        return event

    async def draft(self, key: str, state: Event, moment: Moment) -> EventDraft:
        # People and the rounds that are over never change, and are most of a large event, so they are shared.
        shared = (*state.people.values(), *state.rounds[:-1])
        return EventDraft(
            deepcopy(state, {id(part): part for part in shared}), moment.now
        )

    async def settle(
        self, before: Event | None, draft: EventDraft, moment: Moment
    ) -> Settled[Event]:
        """An event that is unchanged still has its timer set, since that is not part of its state."""
        event = draft.event
        if (
            before
            and before.stage is EventStage.DRAFT
            and event.stage is EventStage.OPEN
        ):
            await require_room(self._club, event.guild_id)
        tables = await self._advance(event, moment)
        kept = {event.organiser, *event.entries}
        event.people = {
            player_id: person
            for player_id, person in event.people.items()
            if player_id in kept
        }

        writes: list[Write] = []
        if before is None:
            writes.append(sql.delete_drafts(event))
        if event != before:
            writes += _writes(before, event, moment.now)
        if draft.somebody_is_gone:
            writes += [
                OwedMessage(event.owner, purpose) for purpose in messages.wanted(event)
            ]
        return Settled(event, writes, upkeep.wake_at(event, moment.now), opens=tables)

    def messages(self, state: Event) -> Mapping[Purpose, object]:
        return messages.wanted(state)

    def players(self, draft: EventDraft) -> Collection[int]:
        return draft.event.people.keys()

    def erase(self, draft: EventDraft, player_id: int, user_id: int | None) -> None:
        event = draft.event
        if user_id is not None:
            entering.remember_removal(event, player_id, user_id)
        nobody = Person(ClubPlayer(player_id, None), "")
        if event.people[player_id] != nobody or player_id in event.entrants:
            event.people[player_id] = nobody
            self.withdraw(draft, player_id)

    def withdraw(self, draft: EventDraft, player_id: int) -> None:
        if draft.event.stage is EventStage.OPEN:
            entering.step_out(draft.event, player_id, Attendance.GONE)
            draft.somebody_is_gone = True

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.open_in(self._club.db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return await sql.open_with(self._club.db, player_id, guild_id)

    async def _advance(
        self, event: Event, moment: Moment
    ) -> list[Opening[Table, Change]]:
        """Do what the time and the event's surroundings call for. Return the tables of a new round."""
        club = self._club
        venue = await surroundings.venue_of(club, event, self._look_at_venue)
        await surroundings.note_who_is_busy(club, event, moment.now)
        round_is_due = upkeep.settle(event, moment.now, moment.outages, venue)
        if not round_is_due:
            return []
        round_, tables = await games.draw_round(club, event, venue.takes_threads)
        upkeep.begin(event, round_, moment.now, await surroundings.zone_of(club, event))
        for table in tables:
            table.state.times.finish_by = event.round_ends_at
        return tables


async def require_room(club: Club, guild_id: int) -> None:
    if len(await sql.open_in(club.db, guild_id)) >= OPEN_IN_A_SERVER:
        raise Refused(EventReason.TOO_MANY_EVENTS, str(OPEN_IN_A_SERVER))


def _writes(before: Event | None, event: Event, now: float) -> Iterator[Write]:
    yield from sql.save(before, event)
    yield from messages.owed_besides(before, event)
    known = before.people if before else {}
    for player_id, person in event.people.items():
        if player_id not in known and person.player.user_id is not None:
            yield from membership.enrol(event.guild_id, player_id, now)
    if before and event.running and games.orders(event) != games.orders(before):
        yield Timer(Owner(TABLES, event.id), 0)
