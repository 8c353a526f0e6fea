"""Removing all that the trial has made, and nothing else.

Discord may carry out a request whose answer is then lost. So what is new is found by
asking Discord what is there now, and not from the answers that the trial got.
"""

import asyncio
from functools import partial

import discord

from cogs.delivery.errors import NETWORK_ERRORS
from presentation import emojis
from tests.real_discord.report import Problem, reason_for
from tests.real_discord.spare import fetch_commands

MAX_WAIT_SECONDS = 300
"""If Discord asks for a longer wait than this, the thing is reported as left behind."""

_MAX_MESSAGES_LISTED = 100


class Tidying:
    def __init__(self, bot, channel_id, report, say):
        self.thread_ids = []
        """The threads that the trial has asked for, whether or not it got them."""
        self._bot = bot
        self._channel_id = channel_id
        self._report = report
        self._say = say
        self._old_emoji_ids = set()
        self._newest_old_message_id = 0

    async def note_what_is_there(self):
        old_emojis = await self._bot.fetch_application_emojis()
        self._old_emoji_ids = {emoji.id for emoji in old_emojis}
        old_messages = await self._fetch_messages()
        old_ids = [int(message["id"]) for message in old_messages]
        self._newest_old_message_id = max(old_ids, default=0)

    async def remove_what_is_new(self):
        """Remove each thing, and report any that stays. One failure stops no other."""
        # The commands go first, because the next run is refused while they are there.
        await self._remove_commands()
        for thread_id in self.thread_ids:
            delete = partial(self._bot.http.delete_channel, thread_id)
            await self._call(f"Deleting the thread {thread_id}", delete)
        await self._remove_messages()
        await self._remove_emojis()
        self._report.needs_tidying = False

    async def _remove_commands(self):
        """Remove every command of ours. A spare application had none before."""
        bot = self._bot
        fetch = partial(fetch_commands, bot)
        commands = await self._call("Looking for commands to delete", fetch)
        for command in commands or []:
            delete = partial(
                bot.http.delete_global_command, bot.application_id, command["id"]
            )
            await self._call(f"Deleting the command {command['name']}", delete)

    async def _remove_messages(self):
        step = "Looking for messages to delete"
        messages = await self._call(step, self._fetch_messages)
        for message in messages or []:
            is_ours = int(message["author"]["id"]) == self._bot.user.id
            if is_ours and int(message["id"]) > self._newest_old_message_id:
                delete = partial(
                    self._bot.http.delete_message, self._channel_id, message["id"]
                )
                await self._call(f"Deleting the message {message['id']}", delete)

    async def _remove_emojis(self):
        fetch = self._bot.fetch_application_emojis
        current = await self._call("Looking for emojis to delete", fetch)
        for emoji in current or []:
            is_ours = emoji.name in emojis.EMOJIS_BY_NAME
            if is_ours and emoji.id not in self._old_emoji_ids:
                await self._call(f"Deleting the emoji {emoji.name}", emoji.delete)

    async def _fetch_messages(self):
        """Return the newest messages. The trial deletes most of its own as it goes."""
        return await self._bot.http.logs_from(self._channel_id, _MAX_MESSAGES_LISTED)

    async def _call(self, step, call):
        """Return the call's result, or None if it fails. Wait out a rate limit."""
        try:
            try:
                return await call()
            except discord.RateLimited as limit:
                if limit.retry_after > MAX_WAIT_SECONDS:
                    raise
                self._say(f"Discord asks for a wait of {limit.retry_after:.0f} s.")
                await asyncio.sleep(limit.retry_after)
                return await call()
        except discord.NotFound:
            return None  # It is gone already, or was never made.
        except NETWORK_ERRORS as error:
            self._report.left_behind.append(Problem(step, reason_for(error)))
            return None
