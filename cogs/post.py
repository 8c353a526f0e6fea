"""Calls to Discord's channels, paced below its limit for the whole bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord

from cogs.letters import Letter

log = logging.getLogger(__name__)

T = TypeVar("T")

NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Code(IntEnum):
    CHANNEL_GONE = 10003
    MESSAGE_GONE = 10008
    DMS_TOO_FAST = 40003
    DMS_CLOSED = 50007
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_EXISTS = 160004
    THREAD_LOCKED = 160005


def is_refusal(error: BaseException) -> bool:
    """Discord said no, as opposed to failing: asking again soon will not help."""
    return isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)


class Post:
    def __init__(self, client: discord.Client, clock: Callable[[], float], calls_per_second: float) -> None:
        self._client, self._clock = client, clock
        self._gap = 1 / calls_per_second
        self._next_slot = 0.0

    async def send(self, channel_id: int, letter: Letter, nonce: str) -> int:
        await self._slot()
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=[discord.Object(user) for user in letter.mentions]
        )
        message = await self._client.get_partial_messageable(channel_id).send(
            view=letter.screen, nonce=nonce, allowed_mentions=mentions, silent=letter.silent
        )
        return message.id

    async def edit(self, channel_id: int, message_id: int, letter: Letter) -> None:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self._in_open_thread(
            channel_id,
            lambda: message.edit(view=letter.screen, allowed_mentions=discord.AllowedMentions.none()),
        )

    async def delete(self, channel_id: int, message_id: int) -> None:
        """A message that is gone, or beyond our reach, is as good as deleted."""
        try:
            await self._in_open_thread(
                channel_id, lambda: self._client.http.delete_message(channel_id, message_id)
            )
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise

    async def set_role(self, guild_id: int, user_id: int, role_id: int, has_it: bool) -> None:
        await self._slot()
        try:
            await (self._client.http.add_role if has_it else self._client.http.remove_role)(
                guild_id, user_id, role_id
            )
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning("Server %s: the champion role could not be moved (%s)", guild_id, error)

    async def dm_channel(self, user_id: int) -> int:
        await self._slot()
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        await self._slot()
        try:
            thread = await self._client.http.start_thread_with_message(
                channel_id, message_id, name=name, auto_archive_duration=10080
            )
        except discord.HTTPException as error:
            if error.code != Code.THREAD_EXISTS:
                raise
            return message_id  # A thread has the id of the message that it grew from.
        return int(thread["id"])

    async def _in_open_thread(self, channel_id: int, call: Callable[[], Awaitable[T]]) -> T:
        """Edits do not keep a thread awake, and an archived one refuses them."""
        await self._slot()
        try:
            return await call()
        except discord.HTTPException as error:
            if error.code != Code.THREAD_ARCHIVED:
                raise
        await self._slot()
        await self._client.http.edit_channel(channel_id, archived=False)
        await self._slot()
        return await call()

    async def _slot(self) -> None:
        now = self._clock()
        slot = max(now, self._next_slot)
        self._next_slot = slot + self._gap
        if slot > now:
            await asyncio.sleep(slot - now)
