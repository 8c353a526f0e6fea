"""The steps by which `club.changes` loads, alters and saves an event."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Opening, Settled
from club.clocks.timers import Timer
from club.club import Club
from club.events import (
    entering,
    games,
    invitations,
    messages,
    quiet_hours,
    reminders,
    rounds,
    sql,
    succession,
    surroundings,
    upkeep,
)
from club.events.event import (
    KIND,
    MAX_OPEN_EVENTS_PER_SERVER,
    Attendance,
    Event,
    EventReason,
    EventStage,
)
from club.events.upkeep import LookAtVenue
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from club.people.players import ClubPlayer, Person
from club.refusals import Refused, Unavailable
from club.servers import membership
from club.tables.change import Change
from club.tables.table import Table

TABLES_TIMER = "event tables"
"""The kind of timer on which an event instructs its tables and reads their results.

The event's own timer would not do, because every change to the event overwrites it.
"""


@dataclass
class EventWorkingCopy:
    """The working copy of an event that one change alters.

    This has nothing to do with `EventStage.DRAFT`, an event that is not yet open.
    """

    event: Event
    now: float
    gone: set[int] = field(default_factory=set)
    """The players who have just left the server, or been barred or erased.

    If there are any, all of the event's messages are redrawn, since any may show them.
    """


class EventKind(ChangeKind[Event, EventWorkingCopy]):
    name = KIND

    def __init__(self, club: Club, look_at_venue: LookAtVenue) -> None:
        self._club = club
        self._look_at_venue = look_at_venue

    async def load(self, key: str) -> Event:
        event = await sql.find_event(self._club.db, key)
        if event is None:
            raise Unavailable(EventReason.NO_SUCH_EVENT)
        return event

    async def draft(self, key: str, state: Event, moment: Moment) -> EventWorkingCopy:
        # A `Person` or a past round is never altered in place, and they are most of a
        # large event. Putting them in deepcopy's memo makes the copy share them.
        shared_parts = [*state.people.values(), *state.rounds[:-1]]
        memo = {id(part): part for part in shared_parts}
        return EventWorkingCopy(deepcopy(state, memo), moment.now)

    async def settle(
        self, before: Event | None, draft: EventWorkingCopy, moment: Moment
    ) -> Settled[Event]:
        """Bring the event up to date, and return what is to be saved.

        This never returns None, since even an unchanged event needs its timer set.
        """
        event = draft.event
        was_draft = before is not None and before.stage is EventStage.DRAFT
        if was_draft and event.stage is EventStage.OPEN:
            await require_room_for_event(self._club, event.guild_id)

        self._withdraw_the_barred(draft, is_new=before is None)
        openings: list[Opening[Any, Any]] = []
        openings += await self._advance(event, moment)
        was_over = before is not None and before.is_over
        if not was_over:
            openings += self._keep_series_going(draft)

        await reminders.update_reminders(self._club, event, moment.now)
        invitations.drop_answered_invitations(event)
        _forget_people_with_no_part(event)
        quiet_hours.release_held_notices(event, moment.now)

        writes: list[Write] = []
        if before is None and event.stage is EventStage.DRAFT:
            # A new draft replaces any other that its organiser has in the server.
            writes.append(sql.delete_drafts(event.guild_id, event.organiser))
        if event != before:
            writes += _writes_for_change(before, event, moment.now)
        if draft.gone:
            for purpose in messages.wanted_messages(event):
                writes.append(MessageUpdate(event.owner, purpose))

        wake_at = upkeep.compute_wake_time(event, moment.now)
        return Settled(event, writes, wake_at=wake_at, opens=openings)

    def wanted_messages(self, state: Event) -> Mapping[Purpose, object]:
        return messages.wanted_messages(state)

    def player_ids(self, draft: EventWorkingCopy) -> Collection[int]:
        return draft.event.people.keys()

    def erase(
        self, draft: EventWorkingCopy, player_id: int, user_id: int | None
    ) -> None:
        event = draft.event
        if user_id is not None:
            # If the organiser had removed the player, they must stay out once erased.
            entering.remember_removal(event, player_id, user_id)

        anonymous = Person(ClubPlayer(player_id, user_id=None), name="")
        # `erase` is called again at every later change to the event. Withdrawing the
        # player again would redraw all of its messages each time.
        is_already_erased = (
            event.people[player_id] == anonymous
            and player_id not in event.entrants
            and player_id not in event.invited
        )
        if not is_already_erased:
            event.people[player_id] = anonymous
            self.withdraw(draft, player_id)

    def withdraw(self, draft: EventWorkingCopy, player_id: int) -> None:
        if draft.event.stage is EventStage.OPEN:
            entering.end_entry(draft.event, player_id, Attendance.GONE)
            invitations.stop_inviting(draft.event, player_id)
            draft.gone.add(player_id)

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.find_open_ids(self._club.db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return await sql.find_open_ids_with(self._club.db, player_id, guild_id)

    def _withdraw_the_barred(self, draft: EventWorkingCopy, *, is_new: bool) -> None:
        """Take out whoever is barred, if they are about to be invited or seated.

        A bar withdraws its player by itself, but that may not have got here yet.
        """
        event = draft.event
        is_time_for_a_round = event.next_at is not None and event.next_at <= draft.now
        if is_new or is_time_for_a_round:
            player_ids = set(event.entrants + event.invited)
            for player_id in surroundings.list_barred(self._club, event, player_ids):
                self.withdraw(draft, player_id)

    def _keep_series_going(
        self, draft: EventWorkingCopy
    ) -> list[Opening[Event, EventWorkingCopy]]:
        """Note whether a series has an organiser, and return any night to open now."""
        event = draft.event
        if event.series is None:
            return []
        # A departure from the server is recorded only after the player is withdrawn.
        is_leaving = event.organiser in draft.gone
        is_gone = surroundings.is_organiser_gone(self._club, event)
        event.series.lacks_organiser = is_leaving or is_gone
        if not event.is_over:
            return []

        next_night = succession.pass_series_on(event, draft.now)
        if next_night is None:
            return []
        return [Opening(self, next_night.id, next_night, set_up=lambda _draft: None)]

    async def _advance(
        self, event: Event, moment: Moment
    ) -> list[Opening[Table, Change]]:
        """Do what is due by now, and return the tables of a round that this begins."""
        club = self._club
        venue = await surroundings.assess_venue(club, event, self._look_at_venue)
        await surroundings.note_who_is_busy(club, event, moment.now)
        should_seat_round = upkeep.settle(event, moment.now, moment.outages, venue)
        if not should_seat_round:
            return []

        drawn = await games.draw_round(club, event, in_threads=venue.takes_threads)
        zone = await surroundings.find_time_zone(club, event)
        rounds.begin_round(event, drawn.round, moment.now, zone)
        # The end of the round is known only once the round has begun.
        for opening in drawn.openings:
            opening.state.times.finish_by = event.round_ends_at
        return drawn.openings


async def require_room_for_event(club: Club, guild_id: int) -> None:
    """Raise `Refused` if the server has as many open events as it may."""
    open_ids = await sql.find_open_ids(club.db, guild_id)
    if len(open_ids) >= MAX_OPEN_EVENTS_PER_SERVER:
        raise Refused(EventReason.TOO_MANY_EVENTS, str(MAX_OPEN_EVENTS_PER_SERVER))


def _forget_people_with_no_part(event: Event) -> None:
    with_a_part = {event.organiser, *event.entries, *event.invited}
    event.people = {
        player_id: person
        for player_id, person in event.people.items()
        if player_id in with_a_part
    }


def _writes_for_change(
    before: Event | None, event: Event, now: float
) -> Iterator[Write]:
    """Yield the writes that save a changed event, and set off what follows from it."""
    yield from sql.save_event(before, event)
    yield from messages.extra_writes_for_change(before, event)

    people_before = before.people if before else {}
    for player_id, person in event.people.items():
        if player_id not in people_before and person.player.user_id is not None:
            yield from membership.writes_to_track_member(event.guild_id, player_id, now)

    if before is not None and event.running_games:
        if games.collect_instructions(event) != games.collect_instructions(before):
            # The timer goes off at once, and passes the new instructions on.
            yield Timer(Owner(TABLES_TIMER, event.id), due=0)
