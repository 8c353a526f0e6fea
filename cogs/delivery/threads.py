"""Asking Discord what the cache lacks: archived threads, and a thread's members."""

from typing import NamedTuple

import discord

from club.clocks.units import MINUTE
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.pacer import Pacer

CACHE_SECONDS = 10 * MINUTE
"""Answers are kept this long at most, so that paging through games asks only once."""

_THREAD_TYPES = (
    discord.ChannelType.news_thread.value,
    discord.ChannelType.public_thread.value,
    discord.ChannelType.private_thread.value,
)


class ThreadFacts(NamedTuple):
    parent_id: int
    is_private: bool


class Threads:
    """The look-ups of threads, with a short-lived cache of Discord's answers."""

    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self._client = client
        self._pacer = pacer
        self._answers: dict[int, ThreadFacts | None] = {}
        self._forget_answers_at = 0.0

    async def look_up(self, thread_id: int) -> ThreadFacts | None:
        """Return a thread's parent and privacy.

        Return None if the id is not a thread's, if the thread is gone, or if Discord
        does not answer.
        """
        channel = self._client.get_channel(thread_id)
        if isinstance(channel, discord.Thread):
            return ThreadFacts(channel.parent_id, channel.is_private())
        if channel is not None:
            return None

        self._forget_old_answers()
        if thread_id in self._answers:
            return self._answers[thread_id]

        try:
            facts = await self._fetch(thread_id)
        except NETWORK_ERRORS as error:
            if not is_refusal(error):
                return None  # The failure may be temporary, so it is not cached.
            facts = None  # Discord has said no, and would say the same again.
        self._answers[thread_id] = facts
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
        return ThreadFacts(
            parent_id=int(str(channel["parent_id"])),
            is_private=channel["type"] == discord.ChannelType.private_thread.value,
        )

    def _forget_old_answers(self) -> None:
        now = discord.utils.utcnow().timestamp()
        if now >= self._forget_answers_at:
            self._answers.clear()
            self._forget_answers_at = now + CACHE_SECONDS
