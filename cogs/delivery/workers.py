"""The delivery workers, which send, edit and delete the outbox's pending messages.

A message belongs to an "owner", such as a table or an event, and its `Purpose` says
which of that owner's messages it is. It is pending while it is behind its owner's
state. Recovering from a restart, an outage or a deleted message all comes down to
delivering what is pending.

An owner has one worker for its channel, and one for each player's DMs. A worker makes
one call at a time, always drawn from the newest state. A worker that is stuck holds up
no other. Before each call it waits for a turn at the "pacer", the bot's rate limiter,
where a new ping goes first.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

import discord

from club.clocks.timers import sleep_for
from club.clocks.units import DAY, HOUR, MINUTE
from club.club import Club
from club.outbox import (
    LEFTOVER,
    PING,
    MessageUpdate,
    PendingMessage,
    Purpose,
    writes_to_delete_later,
)
from club.owners import Owner
from club.refusals import Refused
from club.store.errors import StoreError
from club.tables.reach_problems import ReachProblem
from cogs.delivery.api import DiscordApi, OutgoingMessage
from cogs.delivery.chatter import Chatter
from cogs.delivery.deletions import Deletions
from cogs.delivery.errors import NETWORK_ERRORS, RATE_LIMIT_CODES, ErrorCode, is_refusal
from cogs.delivery.reach import reach_problem_behind
from cogs.runtime import Background, Runtime

log = logging.getLogger(__name__)

GIVE_UP_AFTER_SECONDS = 3 * DAY
"""How long a refused message is still retried after its owner has ended."""

ReachWatcher = Callable[[str, ReachProblem | None], Awaitable[None]]
"""A function that is told whether the bot can write in an owner's channel.

It takes the owner's key and the problem. The problem is None whenever the worker for
that channel has delivered everything.
"""


class Sender(Protocol):
    """What delivery needs to know about one owner: its messages, and where they go.

    Each kind of owner implements this. A new sender is made for every attempt.
    """

    guild_id: int = 0

    async def prepare(self) -> bool:
        """Load the owner. This is called before the other methods.

        Return True if that changed the owner, so that its pending messages have to be
        read again.
        """

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        """Return what a message should say now, or None if it is no longer wanted."""

    async def destination(self, purpose: Purpose) -> int:
        """Return the id of the channel to which a new message should be sent."""

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Deal with an error from Discord, and return whether that was possible.

        A sender might move its messages to another channel, or give up on this one.
        """


class Address(NamedTuple):
    """The destination that one worker serves: an owner's channel, or a player's DMs."""

    owner: Owner
    dm_player_id: int = 0
    """The player whose DMs these are, or 0 for the owner's channel."""

    @classmethod
    def of(cls, owner: Owner, purpose: Purpose) -> "Address":
        """Return the address of one of the owner's messages."""
        if purpose.by_dm:
            return cls(owner, purpose.player_id)
        return cls(owner)


@dataclass(slots=True)
class DeliveryWorker:
    """The state of the task that delivers to one address."""

    has_more_work: bool = True
    """Whether the worker has to read the pending messages again."""
    may_have_sent: bool = False
    """Whether a send may have got through unrecorded, before a crash or an error."""
    has_pacer_turn: bool = True
    """Whether the worker may make its next call without waiting for the pacer.

    This is true at first, because its task is started only when its first turn comes.
    That way, a long queue of workers costs little memory.
    """
    guild_id: int = 0
    """The owner's server, as of the last attempt. `retry_deliveries_now` goes by it."""
    wake_for_retry: asyncio.Event | None = None
    """Present while the worker waits to retry. Setting it ends the wait."""
    skips_next_wait: bool = False
    """Whether a retry was asked for during the current attempt."""

    def retry_now(self) -> None:
        """End the wait for a retry, or skip it if the current attempt should fail.

        That attempt began before whatever has been mended, so its failure says nothing.
        """
        if self.wake_for_retry:
            self.wake_for_retry.set()
        else:
            self.skips_next_wait = True


class Delivery:
    """All delivery workers. One is started whenever an address has pending messages."""

    def __init__(
        self, club: Club, api: DiscordApi, runtime: Runtime, background: Background
    ) -> None:
        self._club = club
        self._api = api
        self._runtime = runtime
        self._background = background

        self._workers: dict[Address, DeliveryWorker] = {}
        self._held_owners: set[Owner] = set()
        self._queue_locks: WeakValueDictionary[object, asyncio.Lock]
        self._queue_locks = WeakValueDictionary()
        """A lock for each channel and `OutgoingMessage.queue`, while it is in use."""

        self.senders: dict[str, Callable[[str], Sender]] = {}
        """The function that makes a sender from an owner's key, by kind of owner."""
        self.watchers: dict[str, ReachWatcher] = {}
        """The function to tell whether the bot can write in a channel, by kind."""
        self.deletions = Deletions(club.outbox, background)
        self.chatter = Chatter()

        club.outbox.listeners.append(self._on_message_pending)

    async def catch_up(self) -> None:
        """Start workers for everything that is pending, as is needed after a start."""
        outbox = self._club.outbox
        for owner in await outbox.owners_with_pending():
            for pending in await outbox.pending_messages(owner):
                address = Address.of(owner, pending.purpose)
                worker = self._ensure_worker(address)
                worker.may_have_sent = True
                if _is_new_ping(pending):
                    self._api.pacer.promote(address)

    @contextmanager
    def holding_back(self, owner: Owner) -> Iterator[None]:
        """Within the block, start no delivery for this owner.

        Use this when the answer to a command is going to be one of the owner's
        messages, so that a worker does not send that message too.
        """
        self._held_owners.add(owner)
        try:
            yield
        finally:
            self._held_owners.discard(owner)
            self._ensure_worker(Address(owner))

    async def send_and_record(
        self,
        pending: PendingMessage,
        channel_id: int,
        sending: Awaitable[int | None],
        *,
        current: bool = True,
    ) -> bool:
        """Await the id of a newly sent message, and store it in the outbox.

        Return False if `sending` sent nothing. Pass `current=False` if what was sent
        may be out of date. The message then stays pending, so that it will be edited.
        """
        with self.deletions.collecting() as deleted_meanwhile:
            message_id = await sending
            if not message_id:
                return False
            await self._club.outbox.record_posted(
                pending, channel_id, message_id, current=current
            )
        if message_id in deleted_meanwhile:
            # Discord may have reported the deletion before the id was stored. That
            # report was ignored, so repeat it.
            self.deletions.report([message_id])
        return True

    def retry_now(self, owner: Owner) -> None:
        """Cut short any wait of the worker for this owner's channel."""
        worker = self._workers.get(Address(owner))
        if worker:
            worker.retry_now()

    def retry_deliveries_now(self, guild_id: int) -> None:
        """Cut short the waits of a server's workers, after a change that may help."""
        for worker in self._workers.values():
            if worker.guild_id == guild_id:
                worker.retry_now()

    @property
    def backlog(self) -> int:
        """The number of addresses that have a worker."""
        return len(self._workers)

    @property
    def is_working(self) -> bool:
        """Whether any worker is doing something other than waiting to retry."""
        return any(worker.wake_for_retry is None for worker in self._workers.values())

    # Starting a worker

    def _on_message_pending(self, update: MessageUpdate) -> None:
        if update.owner in self._held_owners:
            return
        address = Address.of(update.owner, update.purpose)
        self._ensure_worker(address)
        if update.purpose.topic == PING and not update.withdrawn:
            self._api.pacer.promote(address)

    def _ensure_worker(self, address: Address) -> DeliveryWorker:
        """Tell an address's worker that it has more to do, or make a worker for it."""
        worker = self._workers.get(address)
        if worker:
            worker.has_more_work = True
            return worker

        worker = DeliveryWorker()
        self._workers[address] = worker
        turn = self._api.pacer.queue(address)
        if turn is None:  # There is no need to wait.
            self._start_task(address)
        else:
            turn.add_done_callback(lambda _turn: self._start_task(address))
        return worker

    def _start_task(self, address: Address) -> None:
        work = self._run_worker(address, self._workers[address])
        self._background.run(work, f"Delivery for {address.owner}")

    # A worker's life

    async def _run_worker(self, address: Address, worker: DeliveryWorker) -> None:
        """Deliver until nothing is pending at the address, retrying after failures."""
        retry_seconds = 0.0
        failures_in_a_row = 0
        try:
            while worker.has_more_work:
                worker.has_more_work = False
                worker.skips_next_wait = False
                try:
                    await self._deliver_all(address, worker)
                    if not worker.has_more_work:  # Nothing came in meanwhile.
                        await self._report_reach(address, reach_problem=None)
                    retry_seconds = 0
                    failures_in_a_row = 0
                except Refused:
                    return  # The owner has been erased, or cannot be loaded.
                except (*NETWORK_ERRORS, StoreError) as error:
                    retry_seconds = _next_retry_seconds(retry_seconds, error)
                    failures_in_a_row += 1
                    log.warning(
                        "Cannot deliver for %s (%s); next try in %d s",
                        address.owner,
                        error,
                        retry_seconds,
                    )
                    problem = reach_problem_behind(error, failures_in_a_row)
                    await self._wait_to_retry(address, worker, retry_seconds, problem)
        finally:
            del self._workers[address]

    async def _wait_to_retry(
        self,
        address: Address,
        worker: DeliveryWorker,
        seconds: float,
        reach_problem: ReachProblem | None,
    ) -> None:
        """Report any reach problem, and then sleep for `seconds` or until woken."""
        worker.has_more_work = True
        worker.may_have_sent = True  # A call that failed may still have got through.
        worker.wake_for_retry = asyncio.Event()
        if worker.skips_next_wait:
            worker.wake_for_retry.set()
        if reach_problem:
            with suppress(Refused, StoreError):  # The next failure reports it again.
                await self._report_reach(address, reach_problem)
        await self._runtime.idle(sleep_for(seconds, worker.wake_for_retry))
        worker.wake_for_retry = None

    async def _report_reach(
        self, address: Address, reach_problem: ReachProblem | None
    ) -> None:
        """Tell the owner's watcher of a problem with its channel, or of none."""
        if address.dm_player_id:
            return  # A DM says nothing about the owner's channel.
        watcher = self.watchers.get(address.owner.kind)
        if watcher:
            await watcher(address.owner.key, reach_problem)

    async def _deliver_all(self, address: Address, worker: DeliveryWorker) -> None:
        """Deliver the address's pending messages, with a turn at the pacer for each.

        Stop early, and set `has_more_work`, if they have to be read again.
        """
        remaining = await self._pending_messages(address)
        while remaining:
            had_to_wait = await self._wait_for_turn(address, worker, remaining)
            if had_to_wait and worker.has_more_work:
                # More became pending during the wait. Read the list again, so that this
                # turn delivers the newest version and no second call is needed.
                worker.has_more_work = False
                latest = await self._pending_messages(address)
                if latest:
                    remaining = latest

            pending = remaining.pop(0)
            is_done = await self._attempt(address, pending, worker)
            if not is_done:
                worker.has_more_work = True
                return

    async def _pending_messages(self, address: Address) -> list[PendingMessage]:
        """Return an address's pending messages, in the order in which to deliver them.

        New messages go before edits, because somebody may be waiting for one.
        """
        of_owner = await self._club.outbox.pending_messages(address.owner)
        at_address = [
            pending
            for pending in of_owner
            if Address.of(address.owner, pending.purpose) == address
        ]
        return sorted(at_address, key=lambda pending: pending.message_id is not None)

    async def _wait_for_turn(
        self, address: Address, worker: DeliveryWorker, remaining: list[PendingMessage]
    ) -> bool:
        """Wait until the worker may make a call, and return whether it had to wait."""
        if worker.has_pacer_turn:
            worker.has_pacer_turn = False
            return False
        has_new_ping = any(_is_new_ping(pending) for pending in remaining)
        return await self._api.pacer.wait(address, urgent=has_new_ping)

    # Delivering one message

    async def _attempt(
        self, address: Address, pending: PendingMessage, worker: DeliveryWorker
    ) -> bool:
        """Try to deliver one message, and return whether it is now up to date.

        False means that a step was taken, and the pending messages must be read again.

        The sender lives only within this call, so that thousands of waiting workers do
        not each keep a table in memory.
        """
        make_sender = self.senders[address.owner.kind]
        sender = make_sender(address.owner.key)
        try:
            owner_changed = await sender.prepare()
            worker.guild_id = sender.guild_id
            if owner_changed:
                return False
            return await self._draw_and_deliver(sender, pending, worker)
        except discord.HTTPException as error:
            recovered = await self._recover(address.owner, sender, pending, error)
            if not recovered:
                raise
            return False
        finally:
            worker.guild_id = sender.guild_id

    async def _recover(
        self,
        owner: Owner,
        sender: Sender,
        pending: PendingMessage,
        error: discord.HTTPException,
    ) -> bool:
        """Deal with an error from Discord. Return False if only a retry can help."""
        if error.code == ErrorCode.MESSAGE_GONE:
            await self._club.outbox.record_lost(pending)
            return True

        sender_recovered = await sender.handle_send_error(pending, error)
        if sender_recovered:
            return True

        if error.status != HTTPStatus.BAD_REQUEST:
            return False
        if error.code in RATE_LIMIT_CODES:
            return False  # This is a rate limit, whatever its status says.

        # Discord refused the content, perhaps because of AutoMod. Skip this version of
        # the message, by recording it as delivered. The other messages must go on, and
        # the next version of this one may pass.
        log.warning(
            "Discord refused the %s of %s (%s)",
            pending.purpose.topic,
            owner,
            error.code,
        )
        await self._club.outbox.record_edited(pending)
        return True

    async def _draw_and_deliver(
        self, sender: Sender, pending: PendingMessage, worker: DeliveryWorker
    ) -> bool:
        """Draw a message and deliver it, after any others with the same `queue`."""
        with self._api.drawing():
            outgoing = await sender.compose(pending.purpose)
        if outgoing is None or outgoing.queue is None:
            return await self._deliver(sender, pending, outgoing, worker)

        channel_id = pending.channel_id
        if not channel_id:
            channel_id = await sender.destination(pending.purpose)
        lock = self._queue_locks.setdefault(
            (channel_id, outgoing.queue), asyncio.Lock()
        )
        async with lock:
            return await self._deliver(sender, pending, outgoing, worker)

    async def _deliver(
        self,
        sender: Sender,
        pending: PendingMessage,
        outgoing: OutgoingMessage | None,
        worker: DeliveryWorker,
    ) -> bool:
        """Edit, delete or send a message, and return whether it is now up to date."""
        outbox = self._club.outbox
        channel_id = pending.channel_id
        message_id = pending.message_id

        if channel_id and message_id:  # The message is in Discord already.
            if outgoing and not self._must_repost(pending, outgoing):
                await self._api.edit(channel_id, message_id, outgoing)
                await outbox.record_edited(pending)
                return True
            # It is unwanted, or is to be posted anew. Either way, delete this copy. The
            # next attempt finds no copy, and then drops the message or sends it.
            with self.deletions.expecting(message_id):
                await self._delete(sender, pending.purpose, channel_id, message_id)
                await outbox.record_lost(pending)
            return False

        if outgoing is None:
            await outbox.drop(pending)
            return True
        return await self._send_new(sender, pending, outgoing, worker)

    def _must_repost(self, pending: PendingMessage, outgoing: OutgoingMessage) -> bool:
        if pending.repost:
            return True
        if not (outgoing.moves_down and pending.channel_id and pending.message_id):
            return False
        return self.chatter.has_buried_board(pending.channel_id, pending.message_id)

    async def _send_new(
        self,
        sender: Sender,
        pending: PendingMessage,
        outgoing: OutgoingMessage,
        worker: DeliveryWorker,
    ) -> bool:
        """Send a message, and return whether it is sure to need no edit afterwards."""
        channel_id = await sender.destination(pending.purpose)

        # Every attempt to send this message has the same nonce (a key against double
        # sends). If an earlier attempt got through, Discord posts nothing and returns
        # the earlier message, which may show an older version.
        has_older_versions = pending.version != 1
        may_be_outdated = worker.may_have_sent and has_older_versions
        # A `first_notice` is sent in the screen's place, and has to be edited into it.
        is_current = not may_be_outdated and outgoing.first_notice is None

        sending = self._api.send(channel_id, outgoing, pending.nonce)
        await self.send_and_record(pending, channel_id, sending, current=is_current)
        return is_current

    async def _delete(
        self, sender: Sender, purpose: Purpose, channel_id: int, message_id: int
    ) -> None:
        """Delete a message. If Discord forbids that, record it for deletion later.

        It becomes a `LEFTOVER`, for which another worker keeps trying, so that the
        owner's other messages are not held up.
        """
        try:
            await self._api.delete(channel_id, message_id)
        except discord.Forbidden:
            if purpose.topic == LEFTOVER:
                raise  # It is a leftover already, so this worker has to retry.
            await self._club.commit(
                writes_to_delete_later(sender.guild_id, channel_id, message_id)
            )


def _is_new_ping(pending: PendingMessage) -> bool:
    return pending.purpose.topic == PING and pending.message_id is None


def _next_retry_seconds(last_seconds: float, error: BaseException) -> float:
    """Return how long to wait after an error, given the wait before it."""
    if isinstance(error, discord.RateLimited):
        return min(error.retry_after, HOUR)
    if is_refusal(error):
        # Discord bans an IP address that gets too many refusals, so retry seldom.
        return _clamp(2 * last_seconds, low=MINUTE, high=HOUR)
    return _clamp(2 * last_seconds, low=1, high=MINUTE)


def _clamp(value: float, *, low: float, high: float) -> float:
    return min(max(value, low), high)
