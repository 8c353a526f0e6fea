"""The steps by which `club.changes` loads, alters and saves a server's queues.

The key is the server's id, and a waiter is one person's place in one queue. A ready
check asks the people of a live match whether they are still there.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial

from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Opening, Settled
from club.club import Club
from club.finding import alerts, messages, sql
from club.finding.kept_apart import KeptApart
from club.finding.queue import KIND, SEATS_PER_TABLE, Queue, QueueMatch
from club.hooks import PlayerPair
from club.outbox import Purpose
from club.servers import membership
from club.servers.settings import GuildSettings
from club.tables import lobby
from club.tables.change import Change
from club.tables.origin import Origin
from club.tables.pace import USUAL_LIMITS, Pace
from club.tables.parts import Terms
from club.tables.reach_problems import Location
from club.tables.table import Table


@dataclass
class AccessSurvey:
    """Discord's answers about where the people at the front of the queues can play."""

    channels_by_player: dict[int, Collection[int]] = field(default_factory=dict)
    """The channels in which each player can play. An unlisted player is not matched."""
    channels_with_threads: set[int] = field(default_factory=set)
    """Those of the channels in which a table can have a thread."""
    is_complete: bool = True
    """Whether Discord answered for everybody."""


@dataclass
class QueueDraft:
    """The working copy of a server's queues that one change alters."""

    guild_id: int
    queue: Queue
    survey: AccessSurvey | None = None
    """Where people can play. Only `Queues.match`, the timer's handler, supplies this.

    Any other change makes no new match, and sets the timer so that `match` will run.
    """
    match_at: float = 0
    """When `match` is to run, if this change has no survey. 0 means at once."""


class QueueKind(ChangeKind[Queue, QueueDraft]):
    name = KIND

    def __init__(self, club: Club) -> None:
        self._club = club

    async def load(self, key: str) -> Queue:
        queue = await sql.load_queue(self._club.db, int(key))
        live_player_ids = [waiter.player_id for waiter in queue.waiting_at(Pace.LIVE)]
        if live_player_ids:
            queue.busy = await self._find_busy_players(live_player_ids)
        if len(queue.waiters) > 1:
            queue.kept_apart = await self._find_who_is_kept_apart(queue)
        return queue

    async def draft(self, key: str, state: Queue, moment: Moment) -> QueueDraft:
        guild_id = int(key)
        world = self._club.world

        def is_unusable(channel_id: int) -> bool:
            """Return whether anything keeps the bot from writing in the channel."""
            return world.find_reach_problem(Location(guild_id, channel_id)) is not None

        # The copy is brought up to date before the action runs, so that nobody can act
        # on a ready check or a place in the queue that has run out. No channels are
        # given, so no new match is made yet.
        queue = Queue(
            list(state.waiters),
            busy=state.busy,
            lapsed=list(state.lapsed),
            kept_apart=state.kept_apart,
        )
        queue.cancel_unreachable_checks(is_unusable)
        queue.settle(moment.now, moment.outages, channels_by_player={}, rng=world.rng)
        return QueueDraft(guild_id, queue)

    async def settle(
        self, before: Queue | None, draft: QueueDraft, moment: Moment
    ) -> Settled[Queue]:
        assert before is not None, "every server has its queues, even if they are empty"
        queue = draft.queue
        survey = draft.survey or AccessSurvey()  # An empty survey matches nobody.
        queue.settle(
            moment.now, moment.outages, survey.channels_by_player, self._club.world.rng
        )
        new_tables = [
            await self._prepare_table(draft.guild_id, match, survey)
            for match in queue.matches
        ]

        writes: list[Write] = list(sql.save_queue(draft.guild_id, before, queue))
        keys_before = {waiter.key for waiter in before.waiters}
        for waiter in queue.waiters:
            if waiter.key not in keys_before:
                writes += membership.writes_to_track_member(
                    draft.guild_id, waiter.player_id, moment.now
                )

        if keys_before != {waiter.key for waiter in queue.waiters}:
            for hook in self._club.hooks.waiting_changed:
                writes += hook(draft.guild_id)
            writes += alerts.writes_for_changed_queue(
                self._club, draft.guild_id, before, queue
            )

        # A change made by `Queues.match` must not set the timer. `match` returns the
        # timer's next time, which would be ignored if the timer had been set meanwhile.
        is_made_by_match = draft.survey is not None
        return Settled(
            queue,
            writes,
            wake_at=draft.match_at,
            keeps_timer=is_made_by_match,
            opens=new_tables,
        )

    def wanted_messages(self, state: Queue) -> Mapping[Purpose, object]:
        return messages.wanted_messages(state)

    def player_ids(self, draft: QueueDraft) -> Collection[int]:
        return [waiter.player_id for waiter in draft.queue.waiters + draft.queue.lapsed]

    def erase(self, draft: QueueDraft, player_id: int, user_id: int | None) -> None:
        self.withdraw(draft, player_id)

    def withdraw(self, draft: QueueDraft, player_id: int) -> None:
        draft.queue.forget(player_id)

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.find_queue_keys(self._club.db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return await sql.find_queue_keys_with(self._club.db, player_id, guild_id)

    async def _find_busy_players(self, player_ids: list[int]) -> set[int]:
        """Return those of the players who are in a live game, or expected at one."""
        tables = self._club.tables
        # Each hook names the players whom a feature, such as events, is about to seat.
        expected: set[int] = set()
        for find_expected in tables.hooks.expected:
            expected |= await find_expected(player_ids)
        return tables.live_seats.busy(player_ids).union(expected)

    async def _find_who_is_kept_apart(self, queue: Queue) -> KeptApart:
        user_ids = {
            waiter.player_id: waiter.person.player.user_id_or_zero
            for waiter in queue.waiters
        }
        pairs: set[PlayerPair] = set()
        for find_pairs in self._club.hooks.kept_apart:
            pairs |= await find_pairs(user_ids)
        return KeptApart(pairs)

    async def _prepare_table(
        self, guild_id: int, match: QueueMatch, survey: AccessSurvey
    ) -> Opening[Table, Change]:
        """Return the opening of a match's table. Computers take the empty seats."""
        settings = await GuildSettings.load(self._club, guild_id)
        people = [waiter.person for waiter in match.waiters]
        pace = match.waiters[0].pace
        can_have_thread = match.channel_id in survey.channels_with_threads

        table = self._club.tables.new_lobby(guild_id, match.channel_id, people[0])
        table.origin = Origin(KIND)
        table.rules = settings.rules_for(SEATS_PER_TABLE, pace)
        table.terms = Terms(
            pace=pace, limits=USUAL_LIMITS, policy=settings.policy_for(pace)
        )
        table.place.language = settings.language or match.language
        table.place.in_thread = pace is not Pace.LIVE and can_have_thread

        deal = partial(
            lobby.seat_and_deal, people=people, computers=SEATS_PER_TABLE - len(people)
        )
        return self._club.tables.opening(table, deal)
