"""What Discord says of threads that are not in the cache, and of who is in a private one."""

from typing import NamedTuple

import discord

from club.clocks.units import MINUTE
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.pacer import Pacer

# An answer is kept this long, so that a list of games does not ask about the same thread for each page.
KEPT_FOR = 10 * MINUTE
_THREAD_TYPES = (
    discord.ChannelType.news_thread.value,
    discord.ChannelType.public_thread.value,
    discord.ChannelType.private_thread.value,
)


class ThreadFacts(NamedTuple):
    parent_id: int
    is_private: bool


class Threads:
    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self._client = client
        self._pacer = pacer
        self._fetched: dict[int, ThreadFacts | None] = {}
        self._forget_at = 0.0

    async def look_up(self, thread_id: int) -> ThreadFacts | None:
        """Return None if it is no thread, is gone, or Discord does not say."""
        cached = self._client.get_channel(thread_id)
        if isinstance(cached, discord.Thread):
            return ThreadFacts(cached.parent_id, cached.is_private())
        if cached is not None:
            return None
        self._forget_old_answers()
        if thread_id in self._fetched:
            return self._fetched[thread_id]
        try:
            facts = await self._fetch(thread_id)
        except NETWORK_ERRORS as error:
            if not is_refusal(error):
                return None
            facts = None
        self._fetched[thread_id] = facts
        return facts

    async def has_member(self, thread_id: int, user_id: int) -> bool:
        await self._pacer.wait(urgent=True)
        try:
            await self._client.http.get_thread_member(thread_id, user_id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return True

    async def _fetch(self, thread_id: int) -> ThreadFacts | None:
        await self._pacer.wait(urgent=True)
        channel = dict(await self._client.http.get_channel(thread_id))
        if channel["type"] not in _THREAD_TYPES:
            return None
        is_private = channel["type"] == discord.ChannelType.private_thread.value
        return ThreadFacts(int(str(channel["parent_id"])), is_private)

    def _forget_old_answers(self) -> None:
        now = discord.utils.utcnow().timestamp()
        if now >= self._forget_at:
            self._fetched.clear()
            self._forget_at = now + KEPT_FOR
