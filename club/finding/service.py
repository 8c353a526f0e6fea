"""Changing a server's queues. Each change is one transaction, with the tables that it opens.

Changes take turns on `Club.records`, so that no erasure comes between reading a name and seating it.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import Self, cast

from club.clocks.timers import Timer
from club.finding import sql
from club.finding.queue import KIND, TABLE, Access, Match, Queue, Waiter
from club.outbox import PING, OwedMessage, Purpose, owed_across
from club.owners import Owner
from club.servers import roll
from club.servers.settings import GuildSettings
from club.tables import lobby, reach
from club.tables.barriers import Location
from club.tables.hooks import Write
from club.tables.live_seats import DealtMeanwhile
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.service import Action, Club
from club.tables.table import Table

IN_VAIN = "in vain"
MATCH_AGAIN, ASK_AGAIN = 5, 30
# Of the longest waiters at one pace in one channel. Each costs a call to Discord.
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
        club = self._club
        queue = await sql.load(club.db, guild_id)
        live = [waiter.person.player.id for waiter in queue.at(Pace.LIVE)]
        if live:
            expected = [player_id for hook in club.hooks.expected for player_id in await hook(live)]
            queue.busy = club.live_seats.busy(live).union(expected)
        return queue

    def game_started(self, table: Table) -> Iterator[Write]:
        """Wake the live queues of a live game's people, so that no call waits for them."""
        if table.live:
            for guild_id in sql.servers_calling(self._club.db, table.holders):
                yield Timer(_owner(guild_id), 0)

    async def server_changed(self, guild_id: int) -> None:
        """Match again, and send again what Discord may have refused."""
        queue = await sql.load(self._club.db, guild_id)
        if queue.waiters:
            owner = _owner(guild_id)
            owed = [OwedMessage(owner, purpose) for purpose in wanted_messages(queue)]
            await self._club.commit([*owed, Timer(owner, 0)])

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
        waiting = (await sql.load(club.db, guild_id)).at(Pace.LIVE)
        await reach.free_for_another_game(club, [waiter.person.player.id for waiter in waiting])
        queue, access, with_threads, unsure = await self.get(guild_id), {}, set[int](), False
        queue.settle(began, club.uptime.downtime(began), {}, club.world.rng)  # To see who will be free.
        candidates = _at_the_front(queue, began)
        channels = {each.channel_id for each in candidates}
        for player in {each.person.player.id: each.person.player for each in candidates}.values():
            found = await self._open_to(guild_id, player.user_id or 0, channels)
            access[player.id], unsure = found or {}, unsure or found is None
            with_threads |= {channel for channel, takes in (found or {}).items() if takes}
        queue = await self._change(guild_id, lambda _queue: None, access, with_threads, [])
        if any(each.person.player.id not in access for each in _at_the_front(queue, began)):
            return began  # They have moved up, and nobody else may come to set off another look.
        # From when it began, since somebody may have waited long enough only after that.
        wake_at = queue.wake_at(began, club.uptime.downtime(club.clock()))
        if wake_at and (unsure or queue.busy):
            return min(wake_at, club.clock() + ASK_AGAIN)
        return wake_at

    async def part_with(self, player_id: int, guild_id: int | None) -> list[Write]:
        writes: list[Write] = []
        for each in await sql.servers_of(self._club.db, player_id, guild_id):
            before = await self.get(each)
            queue = Queue([waiter for waiter in before.waiters if waiter.person.player.id != player_id])
            writes += [*self._writes(each, before, queue), Timer(_owner(each), 0)]
        return writes

    async def _change(
        self,
        guild_id: int,
        action: Callable[[Queue], object],
        access: Access,
        with_threads: Collection[int],
        also: list[Write],
    ) -> Queue:
        async with self._club.records:
            while True:
                with suppress(DealtMeanwhile):
                    before = await self.get(guild_id)
                    queue = self._settled(guild_id, before, action, access)
                    settings = await GuildSettings.of(self._club, guild_id)
                    tables = [self._table(guild_id, match, settings, with_threads) for match in queue.matches]
                    await self._club.open_together(tables, [*self._writes(guild_id, before, queue), *also])
                    return queue

    def _settled(
        self, guild_id: int, before: Queue, action: Callable[[Queue], object], access: Access
    ) -> Queue:
        club = self._club
        now = club.clock()
        downtime = club.uptime.downtime(now)
        queue = Queue([*before.waiters], busy=before.busy)
        queue.call_off(lambda channel_id: club.find_barrier(Location(guild_id, channel_id)) is not None)
        queue.settle(now, downtime, {}, club.world.rng)  # What has run out cannot be acted on.
        action(queue)
        queue.settle(now, downtime, access, club.world.rng)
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
    """Return those who could be matched. People who are stuck in one channel hide nobody in another."""
    front = []
    counts: Counter[tuple[Pace, int]] = Counter()
    for pace in Pace:
        for waiter in queue.candidates(pace, now):
            counts[pace, waiter.channel_id] += 1
            if counts[pace, waiter.channel_id] <= MOST_ASKED_ABOUT:
                front.append(waiter)
    return front


def _owner(guild_id: int) -> Owner:
    return Owner(KIND, str(guild_id))
