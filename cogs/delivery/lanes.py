"""Brings Discord up to date with what is stored. A restart, an outage and a deleted message all heal here.

Each table has one lane for its channel and one for each player's DMs. A lane sends one call at a time,
always drawn from the newest state, and a lane that is stuck holds up no other.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from club.clocks.timers import sleep_until
from club.league.sql import outcomes
from club.outbox import Debt
from club.refusals import Refused
from club.store.files import StoreError
from club.tables.messages import Purpose, Topic, board, notices
from club.tables.pace import DAY, HOUR, MINUTE
from club.tables.places import play_in_thread
from club.tables.service import Club
from club.tables.table import Table
from cogs.delivery.dm_pages import DmPages
from cogs.delivery.post import NETWORK_ERRORS, Code, Post, is_refusal
from cogs.runtime import Background, Runtime
from cogs.table.letters import compose
from cogs.ui import emojis

log = logging.getLogger(__name__)

GIVE_UP_AFTER = 3 * DAY
_NO_DMS = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER)
_IN_LOBBY_CHANNEL = (Topic.LOBBY, Topic.INVITE)


class Address(NamedTuple):
    table_id: str
    dm_player: int = 0

    @classmethod
    def of(cls, table_id: str, purpose: Purpose) -> "Address":
        return cls(table_id, purpose.player_id if purpose.by_dm else 0)


@dataclass(slots=True)
class Lane:
    more: bool = True
    unsure: bool = False
    """Whether a send may have got through unrecorded, before a crash or an error."""
    has_turn: bool = True
    """It is started when the pacer first lets it through, so that a long queue costs little memory."""
    guild_id: int = 0
    resting: asyncio.Event | None = None
    """While it waits to try again. Setting this ends the wait."""


class Delivery:
    def __init__(self, club: Club, post: Post, runtime: Runtime, background: Background) -> None:
        self._club, self._post, self._runtime, self._background = club, post, runtime, background
        self._lanes: dict[Address, Lane] = {}
        self._held: set[str] = set()
        self.dm_pages = DmPages(club.clock)
        club.listeners.append(self._changed)

    async def catch_up(self) -> None:
        """After a start: send whatever was still owed."""
        for table_id in await self._club.outbox.tables_owed():
            for debt in await self._club.outbox.debts(table_id):
                self._kick(Address.of(table_id, debt.purpose)).unsure = True
                if _is_new_ping(debt):
                    self._post.pacer.promote(Address.of(table_id, debt.purpose))

    @contextmanager
    def holding(self, table_id: str) -> Iterator[None]:
        """Send nothing for this table meanwhile, because a command's answer is going to be its lobby."""
        self._held.add(table_id)
        try:
            yield
        finally:
            self._held.discard(table_id)
            self._kick(Address(table_id))

    def hurry(self, table_id: str) -> None:
        """Somebody asked for the table: if it is waiting to try again, try now."""
        if (lane := self._lanes.get(Address(table_id))) and lane.resting:
            lane.resting.set()

    def hurry_server(self, guild_id: int) -> None:
        """Something has changed in that server, so what was refused may now get through."""
        for lane in self._lanes.values():
            if lane.resting and lane.guild_id == guild_id:
                lane.resting.set()

    @property
    def backlog(self) -> int:
        return len(self._lanes)

    @property
    def at_work(self) -> bool:
        return not all(lane.resting for lane in self._lanes.values())

    async def repost(self, table: Table) -> None:
        """Put the board, and whatever calls people to it, at the bottom of the table's place."""
        for purpose in notices(table):
            if purpose == board(table) or (purpose.topic in (Topic.PING, Topic.STALL) and not purpose.by_dm):
                await self._club.redraw(table, purpose, repost=True)
        self.hurry(table.id)

    def _changed(self, table: Table, owed: list[Purpose]) -> None:
        if table.id not in self._held:
            for purpose in owed:
                self._kick(Address.of(table.id, purpose))
                if purpose.topic is Topic.PING and _wants_ping(table, purpose):
                    self._post.pacer.promote(Address.of(table.id, purpose))

    def _kick(self, address: Address) -> Lane:
        if lane := self._lanes.get(address):
            lane.more = True
        else:
            lane = self._lanes[address] = Lane()
            if turn := self._post.pacer.queue(address):
                turn.add_done_callback(partial(self._start, address))
            else:
                self._start(address)
        return lane

    def _start(self, address: Address, _turn: object = None) -> None:
        self._background.run(
            self._run(address, self._lanes[address]), f"Delivery for table {address.table_id}"
        )

    async def _run(self, address: Address, lane: Lane) -> None:
        wait = 0.0
        try:
            while lane.more:
                lane.more = False
                try:
                    await self._pay_all(address, lane)
                    wait = 0
                except Refused:
                    return  # The table has been erased, or set aside.
                except (*NETWORK_ERRORS, StoreError) as error:
                    wait = _next_wait(wait, error)
                    log.warning(
                        "Table %s: cannot deliver (%s); next try in %d s", address.table_id, error, wait
                    )
                    lane.more, lane.unsure, lane.resting = True, True, asyncio.Event()
                    await self._runtime.idle(
                        sleep_until(self._club.clock() + wait, self._club.clock, lane.resting)
                    )
                    lane.resting = None
        finally:
            del self._lanes[address]

    async def _pay_all(self, address: Address, lane: Lane) -> None:
        debts = await self._debts(address)
        while debts:
            if lane.has_turn:
                lane.has_turn = False
            elif await self._post.pacer.wait(address, urgent=any(map(_is_new_ping, debts))) and lane.more:
                # Whatever happened during the wait goes out in this same call.
                lane.more = False
                debts = await self._debts(address) or debts
            if not await self._try_to_pay(address, debts.pop(0), lane):
                lane.more = True
                return

    async def _try_to_pay(self, address: Address, debt: Debt, lane: Lane) -> bool:
        """Apart from the loop, so that thousands of waiting lanes do not each keep a table in memory."""
        table = await self._club.table(address.table_id)
        lane.guild_id = table.guild_id
        try:
            return await self._pay(table, debt, lane)
        except discord.HTTPException as error:
            await self._find_another_way(table, debt, error)
            return False

    async def _debts(self, address: Address) -> list[Debt]:
        """New messages first, in their order: somebody may be waiting for one."""
        debts = await self._club.outbox.debts(address.table_id)
        own = (debt for debt in debts if Address.of(address.table_id, debt.purpose) == address)
        return sorted(own, key=lambda debt: debt.message_id is not None)

    async def _pay(self, table: Table, debt: Debt, lane: Lane) -> bool:
        """False if it took a step towards that, and the debts must be read again."""
        outbox, purpose = self._club.outbox, debt.purpose
        if table.in_thread and table.game and not table.thread_id and await self._open_thread(table):
            return False
        awards = await outcomes.of_table(self._club.db, table.id) if purpose.topic is Topic.FINAL else []
        with emojis.using(self._post.emojis):
            letter = compose(table, purpose, self._club.clock(), awards, self.dm_pages)
        if debt.channel_id and debt.message_id:
            if letter and not debt.repost:
                await self._post.edit(debt.channel_id, debt.message_id, letter)
                await outbox.edited(debt)
                return True
            await self._post.delete(debt.channel_id, debt.message_id)
            await outbox.lost(debt)
            return False
        if letter is None:
            await outbox.drop(debt)
            return True
        channel_id = await self._channel_for(table, purpose)
        # To a repeated nonce Discord answers with the earlier message, which may say something older.
        current = debt.version == 1 or not lane.unsure
        await outbox.posted(
            debt, channel_id, await self._post.send(channel_id, letter, debt.nonce), current=current
        )
        return current

    async def _channel_for(self, table: Table, purpose: Purpose) -> int:
        if purpose.by_dm:
            return await self._post.dm_channel(table.people[purpose.player_id].player.user_id or 0)
        return table.channel_id if purpose.topic in _IN_LOBBY_CHANNEL else table.place_id

    async def _open_thread(self, table: Table) -> bool:
        """The thread grows from the lobby message. If it may not be made, the game stays in the channel."""
        lobby_message = await self._club.outbox.lobby_message(table.id)
        if lobby_message is None:
            return False
        try:
            thread_id = await self._post.open_thread(table.channel_id, lobby_message, table.name)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            thread_id = None
        await self._club.change(table.id, lambda change: play_in_thread(change, thread_id))
        return True

    async def _find_another_way(self, table: Table, debt: Debt, error: discord.HTTPException) -> None:
        """Raises the error again if there is none."""
        purpose = debt.purpose
        in_our_thread = table.thread_id and not purpose.by_dm and purpose.topic not in _IN_LOBBY_CHANNEL
        elsewhere = debt.channel_id not in (None, table.channel_id, table.thread_id) and not purpose.by_dm
        # If the whole channel is shut, leaving the thread would gain nothing.
        shut_out = error.status == 403 and self._post.may(table.channel_id, "send_messages")
        if error.code == Code.MESSAGE_GONE or (elsewhere and is_refusal(error)):
            await self._club.outbox.lost(debt)
        elif (
            purpose.by_dm
            and error.code != Code.DMS_TOO_FAST
            and (error.code in _NO_DMS or error.status in (403, 404))
        ):
            user_id = table.people[purpose.player_id].player.user_id or 0
            await self._club.set_preferences(user_id, table.id, dms_closed=True)
        elif in_our_thread and (shut_out or error.code in (Code.CHANNEL_GONE, Code.THREAD_LOCKED)):
            table = await self._club.change(table.id, lambda change: play_in_thread(change, None))
            await self.repost(table)
        elif (
            table.status.over
            and is_refusal(error)
            and self._club.clock() - (table.ended_at or 0) > GIVE_UP_AFTER
        ):
            await self._club.outbox.drop(debt)
        elif error.status == 400 and error.code != Code.DMS_TOO_FAST:
            # Its content was refused, by AutoMod perhaps. The rest must go on, and its next version may pass.
            log.warning("Table %s: Discord refused its %s message (%s)", table.id, purpose.topic, error.code)
            await self._club.outbox.edited(debt)
        else:
            raise error


def _is_new_ping(debt: Debt) -> bool:
    return debt.purpose.topic is Topic.PING and debt.message_id is None


def _wants_ping(table: Table, purpose: Purpose) -> bool:
    return any(
        seat.ping and (seat.pings_sent, seat.holder) == (purpose.number, purpose.player_id)
        for seat in table.seats
    )


def _next_wait(last: float, error: BaseException) -> float:
    # Discord bans an address for too many refusals, so those are tried again seldom.
    return min(max(2 * last, MINUTE), HOUR) if is_refusal(error) else min(max(2 * last, 1), MINUTE)
