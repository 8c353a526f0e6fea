"""The bot's calls to Discord's channels, paced below Discord's limit for the whole bot.

Most methods wait for the pacer themselves. `send`, `edit` and `delete` leave that to
their caller, who can then draw the message after the wait, from the newest state.

On a busy bot, that drawing can make the calls bunch up again. Discord would refuse many
of them, and it bans an IP address that gets too many refusals. So `send`, `edit` and
`delete` also pass through a second pacer, just before they call Discord.

A screen is either a "box", which is made only of components, or a "notice", which has
plain text in its `content`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import Any, Final, Literal, NamedTuple, TypeVar, cast

import discord

from club.clocks.units import MINUTE
from cogs.delivery.attachments import prepare_picture, send_with_text_fallback
from cogs.delivery.errors import NETWORK_ERRORS, ErrorCode, is_refusal
from cogs.delivery.pacer import Pacer
from cogs.delivery.reach import THREAD_PERMISSIONS, can_write, permissions_to_write
from cogs.delivery.threads import Threads
from cogs.runtime import Runtime
from cogs.ui.parts import Screen
from presentation import emojis
from presentation.i18n import Mentions, using_mentions
from presentation.text import converting_times

log = logging.getLogger(__name__)

T = TypeVar("T")

_ARCHIVE_THREADS_AFTER_MINUTES: Final = 7 * 24 * 60

# The second pacer is this much faster than the first, so that its queue drains.
_DEPARTURE_SPEED_UP = 1.05


class OutgoingMessage(NamedTuple):
    """A message to send or edit: its screen, and how it should reach its readers."""

    screen: Screen
    mentions: tuple[int, ...] = ()
    """The ids of the only users whom the message may ping."""
    silent: bool = False
    """Whether a notice is sent without a notification.

    A box is always sent silently, because a phone shows an empty notification for it.
    """
    first_notice: Screen | None = None
    """A notice that is sent first, to notify, and is then edited into `screen`."""
    queue: Hashable = None
    """A key shared by messages that are sent to their channel only one at a time.

    All calls to a channel share one rate limit. This keeps the messages with one key
    from using it up.
    """
    role: int | None = None
    """The id of the only role that the message may ping."""
    moves_down: bool = False
    """Whether to post the message anew, and not edit it, if chat has buried it."""

    @property
    def allowed_mentions(self) -> discord.AllowedMentions:
        return discord.AllowedMentions(
            everyone=False,
            roles=[discord.Object(self.role)] if self.role else False,
            users=[discord.Object(user_id) for user_id in self.mentions],
        )


class DiscordApi:
    """The bot's own calls to Discord, and its questions to discord.py's cache.

    The answers to interactions do not go through here.
    """

    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self.client = client
        self.pacer = Pacer(runtime.calls_per_second)
        self.threads = Threads(client, self.pacer)
        self._departure_pacer = Pacer(runtime.calls_per_second * _DEPARTURE_SPEED_UP)
        self._sends_pictures = runtime.pictures

        self.emojis: dict[str, str] = {}
        """The markup of each card emoji that has been uploaded so far, by name."""
        self.emoji_upload_error = ""
        """The reason why the upload of emojis has stopped, if it has."""
        self.commands: Mentions = {}
        """The mentions of the slash commands, once those are registered."""
        self.to_system_time: Callable[[float], float] = float
        """The conversion from the games' clock to the system's, which readers see.

        The two differ after the system's clock is set back. Until `Services` sets this,
        it is `float`, which leaves a time as it is.
        """

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Within the block, draw screens with this bot's emojis, mentions and clock."""
        with (
            emojis.using_emojis(self.emojis),
            using_mentions(self.commands),
            converting_times(self.to_system_time),
        ):
            yield

    # Messages

    async def send(self, channel_id: int, outgoing: OutgoingMessage, nonce: str) -> int:
        """Send a message, and return its id. A repeated nonce sends no second copy."""
        channel = self.client.get_partial_messageable(channel_id)

        async def send_screen(screen: Screen) -> int:
            is_box = screen.content is None
            message = await channel.send(
                screen.content,
                # discord.py's types do not allow this kind of view along with text.
                view=cast(Any, screen),
                files=screen.files(),
                nonce=nonce,
                allowed_mentions=outgoing.allowed_mentions,
                silent=outgoing.silent or is_box,
            )
            return message.id

        first_screen = outgoing.first_notice or outgoing.screen
        return await self._call_with_screen(channel_id, first_screen, send_screen)

    async def edit(
        self, channel_id: int, message_id: int, outgoing: OutgoingMessage
    ) -> None:
        channel = self.client.get_partial_messageable(channel_id)
        message = channel.get_partial_message(message_id)

        async def edit_once(screen: Screen) -> None:
            changes = screen.as_edit()
            # An edit notifies nobody. It names the same mentions so that they stay.
            changes["allowed_mentions"] = outgoing.allowed_mentions
            await message.edit(content=screen.content, **changes)

        async def edit_into(screen: Screen) -> None:
            await self._call_in_open_thread(channel_id, lambda: edit_once(screen))

        try:
            await self._call_with_screen(channel_id, outgoing.screen, edit_into)
        except discord.HTTPException as error:
            is_notice = bool(outgoing.screen.content)
            if not is_notice or error.status != HTTPStatus.BAD_REQUEST:
                raise
            # An earlier version of the bot may have sent this notice as a box, and
            # Discord never lets a box become a plain message.
            await self.pacer.wait()
            await edit_into(outgoing.screen.as_box())

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete a message, unless it is gone already or the request is invalid.

        Raise `discord.Forbidden` if the bot lacks the permission.
        """
        await self._departure_pacer.wait()
        delete = partial(self.client.http.delete_message, channel_id, message_id)
        try:
            await self._call_in_open_thread(channel_id, delete)
        except discord.HTTPException as error:
            if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
                raise

    async def _call_with_screen(
        self, channel_id: int, screen: Screen, call: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """Make a call with the screen, leaving out any picture that is not allowed."""
        with_picture = (
            screen.picture is not None
            and self._sends_pictures
            and self._has_permission(channel_id, "attach_files")
        )
        first_version = await prepare_picture(screen, with_picture=with_picture)

        async def paced_call(version: Screen) -> T:
            if version is not first_version:
                # This is a second attempt, without the file. The caller's turn at the
                # pacer covered only the first.
                await self.pacer.wait()
            await self._departure_pacer.wait()
            return await call(version)

        return await send_with_text_fallback(first_version, paced_call)

    async def _call_in_open_thread(
        self, channel_id: int, call: Callable[[], Awaitable[T]]
    ) -> T:
        """Make a call. If it meets an archived thread, reopen that and call again.

        Edits do not count as activity, so a thread can be archived during a game.
        """
        try:
            return await call()
        except discord.HTTPException as error:
            if error.code != ErrorCode.THREAD_ARCHIVED:
                raise
        await self.pacer.wait()
        await self.client.http.edit_channel(channel_id, archived=False)
        await self.pacer.wait()
        return await call()

    # Channels and threads

    async def can_reach(self, channel_id: int) -> bool:
        """Ask Discord whether a channel still exists, and the bot can see it."""
        await self.pacer.wait(urgent=True)
        try:
            await self.client.http.get_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return True

    async def dm_channel(self, user_id: int) -> int:
        """Return the id of the channel for DMs to a user, opening it if need be."""
        await self.pacer.wait(urgent=True)
        channel = await self.client.create_dm(discord.Object(user_id))
        return channel.id

    async def is_in_thread(self, thread_id: int) -> bool:
        """Ask Discord whether the bot is a member of a thread."""
        assert self.client.user
        return await self.threads.has_member(thread_id, self.client.user.id)

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        """Start a thread from a message unless it has one. Return the thread's id."""
        await self.pacer.wait()
        try:
            thread = await self.client.http.start_thread_with_message(
                channel_id,
                message_id,
                name=name,
                auto_archive_duration=_ARCHIVE_THREADS_AFTER_MINUTES,
            )
        except discord.HTTPException as error:
            if error.code != ErrorCode.THREAD_EXISTS:
                raise
            # A thread has the id of the message that it started from.
            return message_id
        return int(thread["id"])

    async def open_bare_thread(self, channel_id: int, name: str, since: float) -> int:
        """Start a thread that belongs to no message, and return its id.

        If the bot has made a thread of this name since the moment `since`, return that
        one. This finds the thread of an attempt that a crash has cut off.
        """
        await self.client.wait_until_ready()
        existing_ids = self._find_own_threads(channel_id, name, since)
        if existing_ids:
            thread_id = existing_ids[0]
        else:
            await self.pacer.wait(urgent=True)
            thread = await self.client.http.start_thread_without_message(
                channel_id,
                name=name,
                auto_archive_duration=_ARCHIVE_THREADS_AFTER_MINUTES,
                type=self._thread_type_for(channel_id),
            )
            thread_id = int(thread["id"])

        # discord.py repeats a request after a server error, although the first request
        # may have made a thread too. Archive any such duplicate.
        duplicates = set(self._find_own_threads(channel_id, name, since)) - {thread_id}
        for duplicate_id in duplicates:
            await self.pacer.wait()
            with suppress(discord.HTTPException, discord.RateLimited):
                await self.client.http.edit_channel(duplicate_id, archived=True)
        return thread_id

    def _thread_type_for(self, channel_id: int) -> Literal[10, 11]:
        """Return the type of thread that a channel takes. Discord refuses any other."""
        channel = self.client.get_channel(channel_id)
        if isinstance(channel, discord.TextChannel) and channel.is_news():
            return discord.ChannelType.news_thread.value
        return discord.ChannelType.public_thread.value

    def _find_own_threads(self, channel_id: int, name: str, since: float) -> list[int]:
        """Return the ids of the bot's own open threads that have this name.

        Leave out those that were made more than a minute before the moment `since`.
        """
        channel = self.client.get_channel(channel_id)
        bot_id = self.client.user.id if self.client.user else None

        thread_ids = []
        for thread in getattr(channel, "threads", ()):
            if thread.name != name or thread.owner_id != bot_id or thread.archived:
                continue
            created_at = discord.utils.snowflake_time(thread.id).timestamp()
            if created_at >= since - MINUTE:
                thread_ids.append(thread.id)
        return thread_ids

    # Members, roles and emojis

    async def is_member(
        self, guild_id: int, user_id: int, urgent: bool = False
    ) -> bool | None:
        """Ask Discord whether a user is in a server. Return None if it does not say."""
        if not self.client.get_guild(guild_id):
            return None
        await self.pacer.wait(urgent=urgent)
        try:
            await self.client.http.get_member(guild_id, user_id)
        except NETWORK_ERRORS as error:
            code = getattr(error, "code", 0)
            if code in (ErrorCode.NO_SUCH_MEMBER, ErrorCode.NO_SUCH_USER):
                return False
            return None
        return True

    async def channels_writable_by(
        self, guild_id: int, user_id: int, channel_ids: Iterable[int]
    ) -> set[int]:
        """Return the ids of those channels in which a user may write.

        A user who has left the server may write in none.
        """
        guild = self.client.get_guild(guild_id)
        channels = []
        for channel_id in channel_ids:
            channel = self.client.get_channel(channel_id)
            if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
                channels.append(channel)
        if not guild or not channels:
            return set()

        await self.pacer.wait()
        try:
            member = await guild.fetch_member(user_id)
        except discord.NotFound:
            return set()
        return {channel.id for channel in channels if can_write(member, channel)}

    async def set_role(
        self, guild_id: int, user_id: int, role_id: int, has_it: bool
    ) -> bool:
        """Give a member a role, or take it away. Return False if Discord refuses."""
        await self.pacer.wait()
        try:
            if has_it:
                await self.client.http.add_role(guild_id, user_id, role_id)
            else:
                await self.client.http.remove_role(guild_id, user_id, role_id)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning(
                "Server %s: the role %s could not be moved (%s)",
                guild_id,
                role_id,
                error,
            )
            return False
        return True

    async def create_emoji(self, name: str, image: bytes) -> str:
        """Upload an emoji, waiting out any rate limit, and return its markup."""
        while True:
            await self.pacer.wait()
            try:
                emoji = await self.client.create_application_emoji(
                    name=name, image=image
                )
            except discord.RateLimited as limit:
                await asyncio.sleep(limit.retry_after)
            else:
                return str(emoji)

    # Questions that the cache answers, without a call to Discord

    def is_unavailable(self, guild_id: int) -> bool:
        """Return whether the cache knows nothing about a server for the time being.

        That is so in an outage, and for a moment after each new login.
        """
        guild = self.client.get_guild(guild_id)
        return guild is not None and guild.unavailable

    def is_channel_deleted(self, guild_id: int, channel_id: int) -> bool:
        """Return whether a server's channel has been deleted.

        The cache has all of a server's channels, so one that it lacks is deleted. Do
        not pass a thread, which would always seem to be deleted.
        """
        guild = self.client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return False
        return guild.get_channel(channel_id) is None

    def can_hold_tables(self, guild_id: int, channel_id: int) -> bool:
        """Return whether this is a channel of the server in which the bot may write.

        For a forum, that means in its posts.
        """
        guild = self.client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        if isinstance(channel, discord.ForumChannel):
            needed = ("view_channel", "send_messages_in_threads")
            return self._has_permissions(channel_id, needed)
        if isinstance(channel, discord.abc.Messageable):
            return self.may_write(channel_id)
        return False

    def may_write(self, channel_id: int) -> bool:
        channel = self.client.get_channel(channel_id)
        return self._has_permissions(channel_id, permissions_to_write(channel))

    def may_open_thread(self, channel_id: int) -> bool:
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return False
        return self._has_permissions(channel_id, THREAD_PERMISSIONS)

    def _has_permissions(self, channel_id: int, permissions: Iterable[str]) -> bool:
        return all(self._has_permission(channel_id, name) for name in permissions)

    def _has_permission(self, channel_id: int, permission: str) -> bool:
        """Return whether the bot has a permission in a channel.

        Assume that it does wherever the cache cannot tell, as for a DM or an archived
        thread.
        """
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return True
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return True
        if not channel.guild.me:
            return True
        # For a thread, ask the thread and not its parent. A parent that denies Send
        # Messages reports Attach Files as denied too, though its threads allow it.
        granted = channel.permissions_for(channel.guild.me)
        return bool(getattr(granted, permission))
