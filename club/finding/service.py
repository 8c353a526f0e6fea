"""Reading and changing a server's queues. `kind.py` has their steps in the change routine."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator
from typing import Self

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.finding import sql
from club.finding.kind import QueueDraft, QueueKind, Survey, wanted_messages
from club.finding.queue import KIND, Queue, Waiter
from club.outbox import OwedMessage
from club.owners import Owner
from club.tables import reach
from club.tables.pace import Pace
from club.tables.table import Table

MATCH_AGAIN = 5
ASK_AGAIN = 30
# Of the longest waiters at one pace in one channel. Each costs a call to Discord.
MOST_ASKED_ABOUT = 20

OpenTo = Callable[[int, int, Collection[int]], Awaitable[dict[int, bool] | None]]
"""Given a server, a user and channels: those in which they could get a table, each with whether it can have
a thread. None if Discord does not say."""


class Queues:
    def __init__(self, club: Club, open_to: OpenTo) -> None:
        self._club = club
        self._open_to = open_to
        self._kind = QueueKind(club)
        club.changes.kinds.append(self._kind)

    @classmethod
    def of(cls, club: Club) -> Self:
        return club.features[cls]

    async def get(self, guild_id: int) -> Queue:
        return await self._kind.load(str(guild_id))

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
        """Run the action on a copy, and save it. Matching asks Discord, so it is left to the timer."""
        return await self._club.changes.change(
            self._kind, str(guild_id), lambda draft: action(draft.queue)
        )

    async def enter(self, guild_id: int, waiter: Waiter) -> None:
        """Queue somebody and match at once, so that they can be told what came of it."""

        def enter(draft: QueueDraft) -> None:
            draft.queue.enter(waiter)
            # The timer matches once more, and from then on keeps the queue's time. It also covers a crash.
            draft.match_at = self._club.clock() + MATCH_AGAIN

        await self._club.changes.change(self._kind, str(guild_id), enter)
        await self.match(str(guild_id))

    async def match(self, key: str) -> float | None:
        """Call or seat whoever can be matched, and return when to look again. This is the timer's handler."""
        club = self._club
        began = club.clock()
        survey = await self._survey(int(key), began)

        def offer_survey(draft: QueueDraft) -> None:
            draft.survey = survey

        queue = await club.changes.change(self._kind, key, offer_survey)
        if any(
            waiter.person.player.id not in survey.access
            for waiter in _at_the_front(queue, began)
        ):
            return began  # They have moved up, and nobody else may come to set off another look.
        # This counts from when the survey began, since somebody may have waited long enough only after that.
        wake_at = queue.wake_at(began, club.uptime.downtime(club.clock()))
        if wake_at and (queue.busy or not survey.is_complete):
            return min(wake_at, club.clock() + ASK_AGAIN)
        return wake_at

    async def _survey(self, guild_id: int, now: float) -> Survey:
        """Ask where those at the front can play. It holds no lock, since Discord may be slow."""
        club = self._club
        stored = await sql.load(club.db, guild_id)
        live = [waiter.person.player.id for waiter in stored.at(Pace.LIVE)]
        await reach.free_for_another_game(club.tables, live, now)
        queue = await self.get(guild_id)
        queue.settle(
            now, club.uptime.downtime(now), {}, club.world.rng
        )  # This shows who will be free.

        candidates = _at_the_front(queue, now)
        channel_ids = {waiter.channel_id for waiter in candidates}
        players = {
            waiter.person.player.id: waiter.person.player for waiter in candidates
        }
        survey = Survey()
        for player in players.values():
            channels = await self._open_to(guild_id, player.user_id or 0, channel_ids)
            if channels is None:
                survey.is_complete = False
                channels = {}
            survey.access[player.id] = channels.keys()
            survey.with_threads |= {
                channel_id
                for channel_id, has_threads in channels.items()
                if has_threads
            }
        return survey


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
