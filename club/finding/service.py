"""Reading and changing a server's queues.

Every change goes through `club.changes`, which runs the steps that are in `kind.py`.
Before people are matched, a survey asks Discord in which channels they can play.

People who are matched for an async game are seated at once. For a live game they are
first "called" to a ready check. A person is "busy" while they are in a live game, or
are expected at one.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator
from typing import Self

from club import bars
from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.finding import sql
from club.finding.kind import AccessSurvey, QueueDraft, QueueKind
from club.finding.messages import ready_check_messages
from club.finding.queue import KIND, QUEUE_PACES, Queue, Waiter
from club.outbox import MessageUpdate
from club.owners import Owner
from club.tables import reach
from club.tables.pace import Pace
from club.tables.table import Table

MATCH_AGAIN_SECONDS = 5
"""The time from somebody's entering a queue until its timer first runs `match`."""
RETRY_SECONDS = 30
"""The longest gap between runs of `match` while someone is busy or a survey fails."""
MAX_SURVEYED = 20
"""The most people at one pace in one channel that Discord is asked about.

Each of them costs a call.
"""

FindPlayableChannels = Callable[
    [int, int, Collection[int]], Awaitable[dict[int, bool] | None]
]
"""A function that takes the ids of a server, a user and some channels.

It returns those of the channels in which the user could get a table, each with whether
that table can have a thread. It returns None if Discord does not answer.
"""


class Queues:
    """The service through which every server's queues are read and changed."""

    def __init__(
        self, club: Club, find_playable_channels: FindPlayableChannels
    ) -> None:
        self._club = club
        self._find_playable_channels = find_playable_channels
        self._kind = QueueKind(club)
        club.changes.kinds.append(self._kind)

    @classmethod
    def of(cls, club: Club) -> Self:
        return club.features[cls]

    async def get(self, guild_id: int) -> Queue:
        return await self._kind.load(str(guild_id))

    async def count_waiting(self, guild_id: int) -> int:
        queue = await self.get(guild_id)
        return queue.count_available_people()

    async def change(self, guild_id: int, action: Callable[[Queue], object]) -> Queue:
        """Run the action on a copy of the server's queues, and save the result.

        Matching people takes calls to Discord, so it is left to the timer.
        """
        return await self._club.changes.change(
            self._kind, str(guild_id), lambda draft: action(draft.queue)
        )

    async def enter(self, guild_id: int, waiter: Waiter) -> None:
        """Queue somebody and match at once, so that they can be told the outcome."""

        def add_waiter(draft: QueueDraft) -> None:
            draft.queue.enter(waiter)
            # The timer matches once more, and from then on wakes the queue when
            # something is due. It also covers a crash before the match below.
            draft.match_at = self._club.clock() + MATCH_AGAIN_SECONDS

        user_id = waiter.person.player.user_id_or_zero
        async with bars.admitting(self._club, guild_id, user_id):
            await self._club.changes.change(self._kind, str(guild_id), add_waiter)
        await self.match(str(guild_id))

    async def match(self, key: str) -> float | None:
        """Call or seat whoever can be matched, and return when to run again.

        This is the handler of the queue's timer, whose key is the server's id.
        """
        club = self._club
        began_at = club.clock()
        survey = await self._take_survey(int(key), began_at)

        def attach_survey(draft: QueueDraft) -> None:
            draft.survey = survey

        queue = await club.changes.change(self._kind, key, attach_survey)

        # If people whom the survey did not cover have moved up, run again at once.
        # Otherwise they might wait until somebody else changed the queue.
        for waiter in _list_front_of_queues(queue, began_at):
            if waiter.player_id not in survey.channels_by_player:
                return began_at

        # Passing `began_at`, and not the present time, brings another run for anybody
        # whose wait ran out while the survey was being taken.
        wake_at = queue.wake_at(began_at, club.uptime.downtime(club.clock()))
        must_retry_soon = bool(queue.busy) or not survey.is_complete
        if wake_at and must_retry_soon:
            return min(wake_at, club.clock() + RETRY_SECONDS)
        return wake_at

    async def server_changed(self, guild_id: int) -> None:
        """Have the timer match again, and resend what Discord may have refused."""
        queue = await sql.load_queue(self._club.db, guild_id)
        if not queue.waiters:
            return
        owner = Owner(KIND, str(guild_id))
        writes: list[Write] = [
            MessageUpdate(owner, purpose) for purpose in ready_check_messages(queue)
        ]
        writes.append(Timer(owner, due=0))
        await self._club.commit(writes)

    def writes_for_started_game(self, table: Table) -> Iterator[Write]:
        """Wake each queue that has a ready check open for a player of a new live game.

        The check then stops waiting for that player's answer.
        """
        if not table.is_live:
            return
        for guild_id in sql.find_servers_calling(self._club.db, table.holder_ids):
            yield Timer(Owner(KIND, str(guild_id)), due=0)

    def writes_to_match_again(self, player_id: int) -> Iterator[Write]:
        """Wake each queue in which the player waits."""
        for guild_id in sql.find_servers_waited_in(self._club.db, player_id):
            yield Timer(Owner(KIND, str(guild_id)), due=0)

    async def _take_survey(self, guild_id: int, now: float) -> AccessSurvey:
        """Ask Discord where the people at the front of the queues can play.

        No lock is held meanwhile, since Discord may be slow.
        """
        front = await self._predict_front_of_queues(guild_id, now)
        channel_ids = {waiter.channel_id for waiter in front}
        # Someone who waits at both paces is asked about only once.
        players = {waiter.player_id: waiter.person.player for waiter in front}

        survey = AccessSurvey()
        for player in players.values():
            user_id = player.user_id_or_zero
            playable_channels = await self._find_playable_channels(
                guild_id, user_id, channel_ids
            )
            if playable_channels is None:
                survey.is_complete = False
                playable_channels = {}
            survey.channels_by_player[player.id] = playable_channels.keys()
            for channel_id, has_threads in playable_channels.items():
                if has_threads:
                    survey.channels_with_threads.add(channel_id)
        return survey

    async def _predict_front_of_queues(self, guild_id: int, now: float) -> list[Waiter]:
        """Return who will be at the front once the queues have been brought up to date.

        This has a side effect. If a waiter is busy in a live game whose channel the bot
        has long been unable to write in, that game is turned async, which frees them.
        """
        club = self._club
        stored = await sql.load_queue(club.db, guild_id)
        live_player_ids = [waiter.player_id for waiter in stored.waiting_at(Pace.LIVE)]
        await reach.free_for_another_game(club.tables, live_player_ids, now)

        # This copy is not saved. Settling it only shows who will be free, and with no
        # channels to play in, nobody is matched.
        queue = await self.get(guild_id)
        outages = club.uptime.downtime(now)
        queue.settle(now, outages, channels_by_player={}, rng=club.world.rng)
        return _list_front_of_queues(queue, now)


def _list_front_of_queues(queue: Queue, now: float) -> list[Waiter]:
    """Return the longest waiting of those who could be matched.

    `MAX_SURVEYED` applies to each channel by itself, so that people who cannot be
    matched in one channel do not keep those in another from being surveyed.
    """
    front = []
    for pace in QUEUE_PACES:
        count_by_channel: Counter[int] = Counter()
        for waiter in queue.list_candidates(pace, now):
            count_by_channel[waiter.channel_id] += 1
            if count_by_channel[waiter.channel_id] <= MAX_SURVEYED:
                front.append(waiter)
    return front
