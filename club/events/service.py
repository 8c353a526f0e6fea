"""Reading and changing events.

Every change goes through `club.changes`, which runs the steps that are in `kind.py`.

A draft is an event that is not yet open for entries.
"""

import asyncio
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Self

from club.bars import admitting, find_bar, lock_of, require_not_barred
from club.changes.commits import Write
from club.changes.kind import Opening
from club.clocks.timers import RETRY_SECONDS, Timer
from club.club import Club
from club.events import entering, fitting, games, messages, organising, rounds, sql
from club.events.event import (
    KIND,
    LARGEST_TABLE,
    Event,
    EventFormat,
    EventReason,
    EventStage,
    ListedEvent,
)
from club.events.games import TableInstructions
from club.events.kind import (
    TABLES_TIMER,
    EventKind,
    EventWorkingCopy,
    require_room_for_event,
)
from club.events.upkeep import DRAFT_KEPT_SECONDS, LookAtVenue
from club.outbox import MessageUpdate
from club.owners import Owner
from club.people.players import Caller, Person
from club.refusals import Refused
from club.servers.settings import GuildSettings
from club.tables.pace import USUAL_LIMITS
from club.tables.table import Table


class Events:
    """The service through which every event is read and changed."""

    def __init__(self, club: Club, look_at_venue: LookAtVenue) -> None:
        self._club = club
        self.look_at_venue = look_at_venue
        self._kind = EventKind(club, look_at_venue)
        club.changes.kinds.append(self._kind)

    @classmethod
    def of(cls, club: Club) -> Self:
        return club.features[cls]

    async def get(self, event_id: str) -> Event:
        """Return an event, or raise `Unavailable`."""
        return await self._kind.load(event_id)

    async def find_draft_of(self, guild_id: int, user_id: int) -> Event | None:
        """Return the event that the user has begun to make, but has given no start."""
        return await sql.find_draft_of(self._club.db, guild_id, user_id)

    async def list_in_server(self, guild_id: int, user_id: int) -> list[ListedEvent]:
        """Return a server's open events and then its past ones, marking the user's."""
        return await sql.list_events(self._club.db, guild_id, user_id)

    async def list_leagues_between_games(self, user_id: int) -> list[Event]:
        """Return the leagues in which the user is an entrant with no game to play.

        They are from every server, and the one that goes on soonest comes first.
        """
        tables = await self._club.tables.open_tables_of(user_id)
        playing_in = {table.origin.key for table in tables if table.origin.kind == KIND}
        leagues = []
        for event in await sql.load_open_events_of_user(self._club.db, user_id):
            if event.is_game_night or event.id in playing_in:
                continue
            if event.player_of(user_id) in event.entrants:
                leagues.append(event)
        return sorted(leagues, key=lambda league: league.due_at or math.inf)

    async def list_won_by(self, guild_id: int, user_id: int) -> list[tuple[str, int]]:
        """Return the name and channel of each event that the user won, latest first."""
        return await sql.list_events_won_by(self._club.db, guild_id, user_id)

    async def require_may_create(
        self, guild_id: int, caller: Caller, role_ids: tuple[int, ...]
    ) -> None:
        """Raise `Refused` unless a member with these roles may make an event now."""
        require_not_barred(self._club, guild_id, caller.user_id)
        settings = await organising.EventSettings.load(self._club, guild_id)
        if not settings.lets_organise(caller.manager, role_ids):
            raise Refused(EventReason.MAY_NOT_ORGANISE)
        await require_room_for_event(self._club, guild_id)

    async def new_draft(
        self,
        guild_id: int,
        channel_id: int,
        organiser: Person,
        name: str,
        kind: EventFormat,
    ) -> Event:
        """Return a new draft of an event, which is not stored until `add` is called.

        It has the server's rules. A league is made to fit once-a-day players.
        """
        settings = await GuildSettings.load(self._club, guild_id)
        rules = settings.rules_for(LARGEST_TABLE, kind.pace)
        draft = Event(
            id=f"{self._club.world.rng.getrandbits(64):016x}",
            guild_id=guild_id,
            channel_id=channel_id,
            organiser=organiser.player.id,
            people={organiser.player.id: organiser},
            name=organising.tidy_name(name),
            kind=kind,
            has_final=kind is EventFormat.NIGHT,
            stored_rules=rules.to_json(),
            scheduled_at=self._club.clock(),  # A draft's expiry counts from this.
        )
        if kind is EventFormat.LEAGUE:
            draft.limits = USUAL_LIMITS
            draft.round_days = fitting.propose_round_days(rules)
        return draft

    async def add(self, event: Event) -> None:
        """Store a new draft, and delete its organiser's earlier one in that server.

        Raise `Barred` if the organiser is barred there.
        """
        user_id = event.people[event.organiser].player.user_id_or_zero
        # `EventKind.settle` deletes the earlier draft, as it saves this one.
        opening = Opening(self._kind, event.id, event, set_up=lambda _draft: None)
        async with (
            admitting(self._club, event.guild_id, user_id),
            self._drafts_lock(event.guild_id),
        ):
            await self._club.changes.open(opening)

    async def change(self, event_id: str, action: Callable[[Event], object]) -> Event:
        """Run the action on a copy of the event, and save and return the result.

        If the action raises, nothing changes.
        """

        def act_on_event(working_copy: EventWorkingCopy) -> None:
            action(working_copy.event)

        changes = self._club.changes
        guild_id = sql.find_server_of_draft(self._club.db, event_id)
        if guild_id is None:  # The event is not a draft.
            return await changes.change(self._kind, event_id, act_on_event)
        async with self._drafts_lock(guild_id):
            return await changes.change(self._kind, event_id, act_on_event)

    def require_may_run(self, event: Event, caller: Caller) -> None:
        """Raise `Refused` unless the caller may run the event, and is not barred."""
        if not organising.may_run(event, caller):
            raise Refused(EventReason.ORGANISER_ONLY)
        require_not_barred(self._club, event.guild_id, caller.user_id)

    async def change_as_organiser(
        self, event_id: str, caller: Caller, action: Callable[[Event], object]
    ) -> Event:
        """Run an organiser's action, if the caller may run the event as it is now."""

        def check_caller_and_act(latest: Event) -> None:
            self.require_may_run(latest, caller)
            action(latest)

        return await self.change(event_id, check_caller_and_act)

    async def hand_over(
        self, event: Event, caller: Caller, user_id: int, name: str
    ) -> Event:
        """Make that user the event's organiser, unless they are barred."""
        club = self._club
        async with lock_of(club, event.guild_id, user_id):
            if find_bar(club, event.guild_id, user_id):
                # The reason for a bar is only for the person who is barred.
                raise Refused(EventReason.THEY_ARE_BARRED, name)
            person = await club.people.find_or_add_person(user_id, name)
            action = partial(organising.hand_over, person=person)
            return await self.change_as_organiser(event.id, caller, action)

    async def attend(
        self, event: Event, person: Person, has_left_their_game: bool = False
    ) -> Event:
        """Enter the person, check them in or let them rejoin. Refuse if barred."""
        action = partial(
            entering.attend, person=person, has_left_their_game=has_left_their_game
        )
        async with admitting(self._club, event.guild_id, person.player.user_id_or_zero):
            return await self.change(event.id, action)

    async def bring_up_to_date(self, event_id: str) -> Event:
        """Bring the event up to date with the time and its channel, and return it."""
        # Every change does that, even if its action does nothing.
        return await self.change(event_id, lambda _event: None)

    async def server_changed(self, guild_id: int) -> None:
        """Have each open event in the server look at its channel and tables again."""
        event_ids = await sql.find_open_ids(self._club.db, guild_id)
        timers = [Timer(Owner(TABLES_TIMER, event_id), due=0) for event_id in event_ids]
        if timers:
            await self._club.commit(timers)

    async def update_listing(self, event: Event) -> None:
        """Have the event's entry among the server's scheduled events updated."""
        await self._club.commit([messages.update_listing_soon(event)])

    async def repost(self, event: Event) -> None:
        """Have the event's main message sent again, at the bottom of its channel."""
        await self._club.commit(
            [MessageUpdate(event.owner, messages.BOARD, repost=True)]
        )

    async def wake(self, event_id: str) -> float | None:
        """Handle an event's own timer, and return when to call again, if at all."""
        event = await sql.find_event(self._club.db, event_id)
        if event is None:
            return None
        if event.stage is EventStage.DRAFT:
            return await self._delete_draft_if_expired(event)
        await self.bring_up_to_date(event_id)
        return None  # The change has set the timer itself.

    async def follow_tables(self, event_id: str) -> float | None:
        """Instruct the event's running tables, and copy their thread ids and results.

        This handles the `TABLES_TIMER`. If a table could not be changed, return when
        to try again.
        """
        event = await sql.find_event(self._club.db, event_id)
        if event is None:
            return None
        instructions_by_table = games.collect_instructions(event)
        all_changed = await self._instruct_tables(instructions_by_table)

        running_ids = [game.table_id for game in event.running_games]
        loaded_tables = await self._club.tables.get_many(running_ids)
        tables_by_id = {table.id: table for table in loaded_tables}
        # A table that is to be finished but cannot be loaded will never have a result.
        lost_ids = {
            table_id
            for table_id, instructions in instructions_by_table.items()
            if instructions.have_stand_ins_finish and table_id not in tables_by_id
        }
        update = partial(_update_games, tables_by_id=tables_by_id, lost_ids=lost_ids)
        await self._club.changes.change(self._kind, event_id, update)

        if all_changed:
            return None
        return self._club.clock() + RETRY_SECONDS

    async def _instruct_tables(
        self, instructions_by_table: dict[str, TableInstructions]
    ) -> bool:
        """Apply each table's instructions, and return whether no change failed."""
        all_changed = True
        for table_id, instructions in instructions_by_table.items():
            action = partial(games.apply_instructions, instructions)
            was_changed = await self._club.tables.change_each([table_id], action)
            if not was_changed:
                all_changed = False
        return all_changed

    async def _delete_draft_if_expired(self, event: Event) -> float | None:
        """Delete a draft that has expired, or else return when it will."""
        expires_at = event.scheduled_at + DRAFT_KEPT_SECONDS
        if expires_at > self._club.clock():
            return expires_at
        deletion = sql.delete_drafts(event.guild_id, event.organiser)
        async with self._drafts_lock(event.guild_id):
            await self._club.commit([deletion])
        return None

    def _drafts_lock(self, guild_id: int) -> asyncio.Lock:
        """Return the lock under which a server's drafts are added, changed or deleted.

        The lock ensures that no draft is deleted while it is being opened for entries,
        and that two drafts cannot both take the server's last place for an open event.
        """
        return self._club.locks[f"drafts of {guild_id}"]


def writes_for_changed_table(table: Table) -> Iterator[Write]:
    """If the table belongs to an event, yield the timer that runs `follow_tables`."""
    if table.origin.kind == KIND:
        yield Timer(Owner(TABLES_TIMER, table.origin.key), due=0)


def _update_games(
    working_copy: EventWorkingCopy, tables_by_id: dict[str, Table], lost_ids: set[str]
) -> None:
    """Copy the thread, and any results, of each table into the event's game.

    Only running games are looked at, so no result is counted twice.
    """
    event = working_copy.event
    now = working_copy.now
    for game in event.running_games:
        table = tables_by_id.get(game.table_id)
        if table is not None:
            game.thread_id = table.place.thread_id
            game.wants_thread = table.place.in_thread
            if table.status.is_over and not event.is_over:
                results = games.results_by_player(table)
                rounds.record_results(event, game, results, now)
        elif game.table_id in lost_ids and not event.is_over:
            # A lost table must not hold up the rest, so its players all tie.
            results = dict.fromkeys(game.players, games.TIED_RESULT)
            rounds.record_results(event, game, results, now)
