"""Brings Discord up to date with what is stored. A restart, an outage and a deleted message all heal here.

Each owner has one lane for its channel and one for each player's DMs. A lane sends one call at a time,
always drawn from the newest state, and a lane that is stuck holds up no other.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

import discord

from club.clocks.timers import sleep_for
from club.clocks.units import DAY, HOUR, MINUTE
from club.club import Club
from club.outbox import LEFTOVER, PING, OwedMessage, PendingMessage, Purpose, leave_over
from club.owners import Owner
from club.refusals import Refused
from club.store.errors import StoreError
from club.tables.reach_problems import ReachProblem
from cogs.delivery.deletions import Deletions
from cogs.delivery.errors import NETWORK_ERRORS, TOO_SOON, Code, is_refusal
from cogs.delivery.post import Letter, Post
from cogs.delivery.reach import reach_problem_behind
from cogs.runtime import Background, Runtime

log = logging.getLogger(__name__)

GIVE_UP_AFTER = 3 * DAY
"""On the refused messages of something that is over."""


class Address(NamedTuple):
    owner: Owner
    dm_player: int = 0

    @classmethod
    def of(cls, owner: Owner, purpose: Purpose) -> "Address":
        return cls(owner, purpose.player_id if purpose.by_dm else 0)


@dataclass(slots=True)
class DeliveryWorker:
    more: bool = True
    unsure: bool = False
    """Whether a send may have got through unrecorded, before a crash or an error."""
    has_turn: bool = True
    """It is started when the pacer first lets it through, so that a long queue costs little memory."""
    guild_id: int = 0
    resting: asyncio.Event | None = None
    """While it waits to try again. Setting this ends the wait."""


class Sender(Protocol):
    """One owner, as it stands now: what its messages say, and where they go."""

    guild_id: int = 0

    async def prepare(self) -> bool:
        """Loads the owner, before anything else. True if it changed it, so that the debts are read again."""

    async def letter(self, purpose: Purpose) -> Letter | None:
        """None if that message is no longer wanted."""

    async def channel(self, purpose: Purpose) -> int: ...

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """False if it knows none."""


class Delivery:
    def __init__(
        self, club: Club, post: Post, runtime: Runtime, background: Background
    ) -> None:
        self._club, self._post, self._runtime, self._background = (
            club,
            post,
            runtime,
            background,
        )
        self._workers: dict[Address, DeliveryWorker] = {}
        self._held: set[Owner] = set()
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self.senders: dict[str, Callable[[str], Sender]] = {}
        """By the kind of owner. Each is given the key."""
        self.watchers: dict[
            str, Callable[[str, ReachProblem | None], Awaitable[None]]
        ] = {}
        """By the kind of owner. Each is told what holds up its channel's lane, or None once nothing does."""
        self.deletions = Deletions(club.outbox, background)
        club.outbox.listeners.append(self._owed)

    async def catch_up(self) -> None:
        """Send whatever is owed, as after a start."""
        for owner in await self._club.outbox.owners_owed():
            for pending in await self._club.outbox.pending_messages(owner):
                self._kick(Address.of(owner, pending.purpose)).unsure = True
                if _is_new_ping(pending):
                    self._post.pacer.promote(Address.of(owner, pending.purpose))

    @contextmanager
    def holding(self, owner: Owner) -> Iterator[None]:
        """Send nothing of its meanwhile, because a command's answer is going to be one of its messages."""
        self._held.add(owner)
        try:
            yield
        finally:
            self._held.discard(owner)
            self._kick(Address(owner))

    async def send_and_record(
        self,
        pending: PendingMessage,
        channel_id: int,
        sending: Awaitable[int | None],
        *,
        current: bool = True,
    ) -> bool:
        """Await the id of a debt's new message and store it. Return False if no message was sent."""
        with self.deletions.collecting() as deleted_meanwhile:
            message_id = await sending
            if not message_id:
                return False
            await self._club.outbox.posted(
                pending, channel_id, message_id, current=current
            )
        if message_id in deleted_meanwhile:
            self.deletions.report([message_id])
        return True

    def retry_now(self, owner: Owner) -> None:
        """Somebody asked for its messages: if it is waiting to try again, try now."""
        if (worker := self._workers.get(Address(owner))) and worker.resting:
            worker.resting.set()

    def retry_deliveries_now(self, guild_id: int) -> None:
        """Something has changed in that server, so what was refused may now get through."""
        for worker in self._workers.values():
            if worker.resting and worker.guild_id == guild_id:
                worker.resting.set()

    @property
    def backlog(self) -> int:
        return len(self._workers)

    @property
    def at_work(self) -> bool:
        return not all(worker.resting for worker in self._workers.values())

    def _owed(self, owed: OwedMessage) -> None:
        if owed.owner not in self._held:
            self._kick(address := Address.of(owed.owner, owed.purpose))
            if owed.purpose.topic == PING and not owed.withdrawn:
                self._post.pacer.promote(address)

    def _kick(self, address: Address) -> DeliveryWorker:
        if worker := self._workers.get(address):
            worker.more = True
        else:
            worker = self._workers[address] = DeliveryWorker()
            if turn := self._post.pacer.queue(address):
                turn.add_done_callback(partial(self._start, address))
            else:
                self._start(address)
        return worker

    def _start(self, address: Address, _turn: object = None) -> None:
        self._background.run(
            self._run(address, self._workers[address]), f"Delivery for {address.owner}"
        )

    async def _run(self, address: Address, worker: DeliveryWorker) -> None:
        wait = 0.0
        failures = 0
        try:
            while worker.more:
                worker.more = False
                try:
                    await self._pay_all(address, worker)
                    if not worker.more:
                        await self._report(address, None)
                    wait = 0
                    failures = 0
                except Refused:
                    return  # Its owner has been erased, or set aside.
                except (*NETWORK_ERRORS, StoreError) as error:
                    wait = _next_wait(wait, error)
                    failures += 1
                    log.warning(
                        "Cannot deliver for %s (%s); next try in %d s",
                        address.owner,
                        error,
                        wait,
                    )
                    await self._rest(
                        address, worker, wait, reach_problem_behind(error, failures)
                    )
        finally:
            del self._workers[address]

    async def _rest(
        self,
        address: Address,
        worker: DeliveryWorker,
        seconds: float,
        reach_problem: ReachProblem | None,
    ) -> None:
        worker.more = True
        worker.unsure = True
        worker.resting = asyncio.Event()
        if reach_problem:
            with suppress(Refused, StoreError):  # The next failure reports it again.
                await self._report(address, reach_problem)
        await self._runtime.idle(sleep_for(seconds, worker.resting))
        worker.resting = None

    async def _report(
        self, address: Address, reach_problem: ReachProblem | None
    ) -> None:
        """A DM says nothing about the owner's channel."""
        watcher = self.watchers.get(address.owner.kind)
        if watcher and not address.dm_player:
            await watcher(address.owner.key, reach_problem)

    async def _pay_all(self, address: Address, worker: DeliveryWorker) -> None:
        pending_messages = await self._pending_messages(address)
        while pending_messages:
            if worker.has_turn:
                worker.has_turn = False
            elif (
                await self._post.pacer.wait(
                    address, urgent=any(map(_is_new_ping, pending_messages))
                )
                and worker.more
            ):
                # Whatever happened during the wait goes out in this same call.
                worker.more = False
                pending_messages = (
                    await self._pending_messages(address) or pending_messages
                )
            if not await self._try_to_pay(address, pending_messages.pop(0), worker):
                worker.more = True
                return

    async def _try_to_pay(
        self, address: Address, pending: PendingMessage, worker: DeliveryWorker
    ) -> bool:
        """Apart from the loop, so that thousands of waiting lanes do not each keep a table in memory."""
        sender = self.senders[address.owner.kind](address.owner.key)
        try:
            return not await sender.prepare() and await self._pay(
                sender, pending, worker
            )
        except discord.HTTPException as error:
            if error.code == Code.MESSAGE_GONE:
                await self._club.outbox.lost(pending)
            elif not await sender.find_another_way(pending, error):
                if error.status != 400 or error.code in TOO_SOON:
                    raise
                # AutoMod refused its content, perhaps. The rest must go on, and its next version may pass.
                log.warning(
                    "Discord refused the %s of %s (%s)",
                    pending.purpose.topic,
                    address.owner,
                    error.code,
                )
                await self._club.outbox.edited(pending)
            return False
        finally:
            worker.guild_id = sender.guild_id

    async def _pending_messages(self, address: Address) -> list[PendingMessage]:
        """New messages first, in their order: somebody may be waiting for one."""
        pending_messages = await self._club.outbox.pending_messages(address.owner)
        own = (
            pending
            for pending in pending_messages
            if Address.of(address.owner, pending.purpose) == address
        )
        return sorted(own, key=lambda pending: pending.message_id is not None)

    async def _pay(
        self, sender: Sender, pending: PendingMessage, worker: DeliveryWorker
    ) -> bool:
        """False if it took a step towards that, and the debts must be read again."""
        with self._post.drawing():
            letter = await sender.letter(pending.purpose)
        if letter is None or letter.queue is None:
            return await self._deliver(sender, pending, letter, worker)
        channel_id = pending.channel_id or await sender.channel(pending.purpose)
        async with self._queues.setdefault((channel_id, letter.queue), asyncio.Lock()):
            return await self._deliver(sender, pending, letter, worker)

    async def _deliver(
        self,
        sender: Sender,
        pending: PendingMessage,
        letter: Letter | None,
        worker: DeliveryWorker,
    ) -> bool:
        outbox = self._club.outbox
        if pending.channel_id and pending.message_id:
            if letter and not pending.repost:
                await self._post.edit(pending.channel_id, pending.message_id, letter)
                await outbox.edited(pending)
                return True
            await self._delete(
                sender, pending.purpose, pending.channel_id, pending.message_id
            )
            await outbox.lost(pending)
            return False
        if letter is None:
            await outbox.drop(pending)
            return True
        channel_id = await sender.channel(pending.purpose)
        # To a repeated nonce Discord answers with the earlier message, which may say something older.
        current = (pending.version == 1 or not worker.unsure) and not letter.herald
        sending = self._post.send(channel_id, letter, pending.nonce)
        await self.send_and_record(pending, channel_id, sending, current=current)
        return current

    async def _delete(
        self, sender: Sender, purpose: Purpose, channel_id: int, message_id: int
    ) -> None:
        """A message that is out of reach becomes a leftover, whose own lane keeps trying."""
        try:
            await self._post.delete(channel_id, message_id)
        except discord.Forbidden:
            if purpose.topic == LEFTOVER:
                raise
            await self._club.commit(leave_over(sender.guild_id, channel_id, message_id))


def _is_new_ping(pending: PendingMessage) -> bool:
    return pending.purpose.topic == PING and pending.message_id is None


def _next_wait(last: float, error: BaseException) -> float:
    if isinstance(error, discord.RateLimited):
        return min(error.retry_after, HOUR)
    # Discord bans an address for too many refusals, so those are tried again seldom.
    return (
        min(max(2 * last, MINUTE), HOUR)
        if is_refusal(error)
        else min(max(2 * last, 1), MINUTE)
    )
