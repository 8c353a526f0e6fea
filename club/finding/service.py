"""Changing a server's queues. Each change is one transaction, with the tables that it opens.

Changes take turns on `Club.records`, so that no erasure comes between reading a name and seating it.
"""

from collections.abc import Awaitable, Callable, Collection, Iterator
from functools import partial
from typing import Self, cast

from club.clocks.timers import Timer
from club.finding import sql
from club.finding.queue import KIND, TABLE, Access, Match, Queue, Waiter
from club.outbox import PING, Purpose, owed_across
from club.owners import Owner
from club.servers import roll
from club.servers.settings import GuildSettings
from club.tables import lobby
from club.tables.hooks import Write
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.service import Action, Club
from club.tables.status import Status
from club.tables.table import Table

IN_VAIN = "in vain"
MATCH_AGAIN, ASK_AGAIN = 5, 30
# Of a queue's longest waiters. Each costs a call to Discord.
MOST_ASKED_ABOUT = 20

OpenTo = Callable[[int, int, Collection[int]], Awaitable[dict[int, bool] | None]]
"""Given a server, a user and channels: those in which they could get a table, each with whether it can have
a thread. None if Discord does not say."""


def wanted_messages(queue: Queue) -> dict[Purpose, object]:
    in_vain = {Purpose(IN_VAIN, call.number): left for call, left in queue.calls_in_vain.items()}
    return {**in_vain, **{Purpose(PING, call.number): called for call, called in queue.calls.items()}}


class Queues:
    def __init__(self, club: Club, open_to: OpenTo) -> None:
        self._club, self._open_to = club, open_to

    @classmethod
    def of(cls, club: Club) -> Self:
        return cast(Self, club.state[cls])

    async def get(self, guild_id: int) -> Queue:
        return await sql.load(self._club.db, guild_id)

    async def change(self, guild_id: int, action: Callable[[Queue], object]) -> Queue:
        """Matching asks Discord, so it is left to the timer."""
        return await self._change(guild_id, action, {}, (), [Timer(_owner(guild_id), 0)])

    async def enter(self, guild_id: int, waiter: Waiter) -> None:
        """It matches at once, so that they can be told what came of it. The timer is for a crash between."""
        soon = Timer(_owner(guild_id), self._club.clock() + MATCH_AGAIN)
        await self._change(guild_id, lambda queue: queue.enter(waiter), {}, (), [soon])
        await self.match(str(guild_id))

    async def match(self, key: str) -> float | None:
        guild_id, club, began = int(key), self._club, self._club.clock()
        queue, access, with_threads, unsure = await self.get(guild_id), {}, set[int](), False
        queue.settle(began, club.uptime.downtime(began), {}, club.world.rng)  # To see who will be free.
        candidates = _at_the_front(queue, began)
        channels = {each.channel_id for each in candidates}
        for player in {each.person.player.id: each.person.player for each in candidates}.values():
            user_id = player.user_id or 0
            is_busy = any(each.pace is Pace.LIVE for each in queue.of(user_id)) and await self._plays_live(
                user_id
            )
            found = None if is_busy else await self._open_to(guild_id, user_id, channels)
            access[player.id], unsure = found or {}, unsure or found is None
            with_threads |= {channel for channel, takes in (found or {}).items() if takes}
        queue = await self._change(guild_id, lambda _queue: None, access, with_threads, [])
        if any(each.person.player.id not in access for each in _at_the_front(queue, began)):
            return began  # They have moved up, and nobody else may come to set off another look.
        # From when it began, since somebody may have waited long enough only after that.
        wake_at = queue.wake_at(began, club.uptime.downtime(club.clock()))
        return min(wake_at, club.clock() + ASK_AGAIN) if wake_at and unsure else wake_at

    async def part_with(self, player_id: int, guild_id: int | None) -> list[Write]:
        writes: list[Write] = []
        for each in await sql.servers_of(self._club.db, player_id, guild_id):
            before = await self.get(each)
            queue = Queue([waiter for waiter in before.waiters if waiter.person.player.id != player_id])
            writes += [*self._writes(each, before, queue), Timer(_owner(each), 0)]
        return writes

    async def _plays_live(self, user_id: int) -> bool:
        tables = await self._club.tables_of(user_id)
        return any(
            it.live and it.status is Status.PLAYING and it.seat_of(user_id) is not None for it in tables
        )

    async def _change(
        self,
        guild_id: int,
        action: Callable[[Queue], object],
        access: Access,
        with_threads: Collection[int],
        also: list[Write],
    ) -> Queue:
        club = self._club
        async with club.records:
            before, now = await self.get(guild_id), club.clock()
            queue, downtime = Queue([*before.waiters]), club.uptime.downtime(now)
            queue.settle(now, downtime, {}, club.world.rng)  # What has run out cannot be acted on.
            action(queue)
            queue.settle(now, downtime, access, club.world.rng)
            settings = await GuildSettings.of(club, guild_id)
            tables = [self._table(guild_id, each, settings, with_threads) for each in queue.matches]
            await club.open_together(tables, [*self._writes(guild_id, before, queue), *also])
        return queue

    def _table(
        self, guild_id: int, match: Match, settings: GuildSettings, with_threads: Collection[int]
    ) -> tuple[Table, Action]:
        people, pace = [each.person for each in match.waiters], match.waiters[0].pace
        table = self._club.draw_table(guild_id, match.channel_id, people[0])
        table.origin, table.pace, table.rules = Origin(KIND), pace, settings.rules_for(TABLE)
        table.policy, table.language = settings.policy, settings.language or match.language
        table.in_thread = pace is not Pace.LIVE and match.channel_id in with_threads
        return table, partial(lobby.deal_to, people=people, computers=TABLE - len(people))

    def _writes(self, guild_id: int, before: Queue, queue: Queue) -> Iterator[Write]:
        yield from sql.save(guild_id, before, queue)
        yield from owed_across(_owner(guild_id), wanted_messages(before), wanted_messages(queue))
        for player_id, _pace in {each.key for each in queue.waiters} - {each.key for each in before.waiters}:
            yield from roll.enrol(guild_id, player_id, self._club.clock())


def _at_the_front(queue: Queue, now: float) -> list[Waiter]:
    return [each for pace in Pace for each in queue.candidates(pace, now)[:MOST_ASKED_ABOUT]]


def _owner(guild_id: int) -> Owner:
    return Owner(KIND, str(guild_id))
