"""The steps of a server's queues in the change routine. The key is the server's id."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial

from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Opening, Settled
from club.club import Club
from club.finding import sql
from club.finding.queue import KIND, TABLE, Match, Queue
from club.outbox import PING, Purpose
from club.servers import membership
from club.servers.settings import GuildSettings
from club.tables import lobby
from club.tables.change import Change
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.parts import Terms
from club.tables.reach_problems import Location
from club.tables.table import Table

IN_VAIN = "in vain"


@dataclass
class Survey:
    """What Discord has said about the people at the front of the queues."""

    access: dict[int, Collection[int]] = field(default_factory=dict)
    """By player, the channels in which they can play. Someone who is left out is not matched."""
    with_threads: set[int] = field(default_factory=set)
    """Those of the channels in which a table can have a thread."""
    is_complete: bool = True
    """It is false if Discord did not answer for somebody."""


@dataclass
class QueueDraft:
    guild_id: int
    queue: Queue
    survey: Survey | None = None
    """Only a change that comes with a survey can match people. Any other leaves that to the timer."""
    match_at: float = 0
    """When the timer is to match people, after a change without a survey."""


def wanted_messages(queue: Queue) -> dict[Purpose, object]:
    in_vain = {
        Purpose(IN_VAIN, call.number): left
        for call, left in queue.calls_in_vain.items()
    }
    calls = {Purpose(PING, call.number): called for call, called in queue.calls.items()}
    return {**in_vain, **calls}


class QueueKind(ChangeKind[Queue, QueueDraft]):
    name = KIND

    def __init__(self, club: Club) -> None:
        self._club = club

    async def load(self, key: str) -> Queue:
        tables = self._club.tables
        queue = await sql.load(self._club.db, int(key))
        live = [waiter.person.player.id for waiter in queue.at(Pace.LIVE)]
        if live:
            expected = [
                player_id
                for hook in tables.hooks.expected
                for player_id in await hook(live)
            ]
            queue.busy = tables.live_seats.busy(live).union(expected)
        return queue

    async def draft(self, key: str, state: Queue, moment: Moment) -> QueueDraft:
        guild_id = int(key)
        world = self._club.world
        queue = Queue(list(state.waiters), busy=state.busy)
        # This comes before the action, so that nobody can act on a call or a place that has run out.
        queue.call_off(
            lambda channel_id: (
                world.find_reach_problem(Location(guild_id, channel_id)) is not None
            )
        )
        queue.settle(moment.now, moment.outages, {}, world.rng)
        return QueueDraft(guild_id, queue)

    async def settle(
        self, before: Queue | None, draft: QueueDraft, moment: Moment
    ) -> Settled[Queue]:
        assert before is not None, "every server has its queues, even if they are empty"
        queue = draft.queue
        survey = draft.survey or Survey()
        queue.settle(moment.now, moment.outages, survey.access, self._club.world.rng)
        tables = [
            await self._table_for(draft.guild_id, match, survey)
            for match in queue.matches
        ]

        writes: list[Write] = list(sql.save(draft.guild_id, before, queue))
        known = {waiter.key for waiter in before.waiters}
        for waiter in queue.waiters:
            if waiter.key not in known:
                writes += membership.enrol(
                    draft.guild_id, waiter.person.player.id, moment.now
                )
        # Whoever has taken the survey sets the timer, unless something has happened in the meantime.
        return Settled(
            queue,
            writes,
            draft.match_at,
            keeps_timer=draft.survey is not None,
            opens=tables,
        )

    def messages(self, state: Queue) -> Mapping[Purpose, object]:
        return wanted_messages(state)

    def players(self, draft: QueueDraft) -> Collection[int]:
        return [waiter.person.player.id for waiter in draft.queue.waiters]

    def erase(self, draft: QueueDraft, player_id: int, user_id: int | None) -> None:
        self.withdraw(draft, player_id)

    def withdraw(self, draft: QueueDraft, player_id: int) -> None:
        queue = draft.queue
        queue.remove(
            [waiter for waiter in queue.waiters if waiter.person.player.id == player_id]
        )

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.servers_with_a_queue(self._club.db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return await sql.servers_of(self._club.db, player_id, guild_id)

    async def _table_for(
        self, guild_id: int, match: Match, survey: Survey
    ) -> Opening[Table, Change]:
        tables = self._club.tables
        settings = await GuildSettings.of(self._club, guild_id)
        people = [waiter.person for waiter in match.waiters]
        pace = match.waiters[0].pace
        table = tables.draw(guild_id, match.channel_id, people[0])
        table.origin = Origin(KIND)
        table.rules = settings.rules_for(TABLE)
        table.terms = Terms(pace=pace, policy=settings.policy)
        table.place.language = settings.language or match.language
        table.place.in_thread = (
            pace is not Pace.LIVE and match.channel_id in survey.with_threads
        )
        return tables.opening(
            table, partial(lobby.deal_to, people=people, computers=TABLE - len(people))
        )
