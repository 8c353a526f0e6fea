"""Calls to Discord's channels, paced below its limit for the whole bot.

`send`, `edit` and `delete` leave waiting for the pacer to their caller, who can then send what is newest.
On a busy bot, the callers' work after that wait can make their calls bunch up. Discord would refuse many,
and bans an address for too many refusals, so those three calls are spaced out once more as they leave.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Final, Literal, NamedTuple, TypeVar, cast

import discord

from club.clocks.units import MINUTE
from cogs.delivery.errors import NETWORK_ERRORS, Code, is_refusal, may_be_the_file
from cogs.delivery.pacer import Pacer
from cogs.delivery.threads import Threads
from cogs.i18n import Mentions, mentioning
from cogs.runtime import Runtime
from cogs.ui import emojis
from cogs.ui.parts import PICTURE_FILE, Screen
from cogs.ui.text import showing_times

log = logging.getLogger(__name__)

T = TypeVar("T")
_A_WEEK: Final = 7 * 24 * 60
# Calls may leave this much faster than the pacer lets them through, so that a bunch is worked off.
_CATCHING_UP = 1.05


class Letter(NamedTuple):
    screen: Screen
    mentions: tuple[int, ...] = ()
    silent: bool = False
    """A box always is: a phone would show an empty notification for it. Only a notice can notify."""
    herald: Screen | None = None
    """A notice that is sent in the screen's place, and then edited into it."""
    queue: Hashable = None
    """A channel's calls share one allowance. Letters with the same queue ask for it one at a time."""
    role: int | None = None
    """The only one that it may ping."""


async def drawn(screen: Screen, with_picture: bool) -> Screen:
    """Ready to send: its picture is drawn off the event loop, or gives way to text."""
    if not screen.picture:
        return screen
    if not with_picture:
        return screen.as_text()
    screen.contents[PICTURE_FILE] = await asyncio.to_thread(screen.picture.draw)
    return screen


async def or_as_text(screen: Screen, call: Callable[[Screen], Awaitable[T]]) -> T:
    """Makes the call again without the screen's file, if Discord refuses that."""
    try:
        return await call(screen)
    except discord.HTTPException as error:
        if not (screen.contents and may_be_the_file(error)):
            raise
        log.debug("Discord refused a file (%s)", error.code)
    return await call(screen.as_text())


def needed_to_write(channel: object) -> tuple[str, ...]:
    """The names of the permissions."""
    if isinstance(channel, discord.Thread):
        return "view_channel", "send_messages_in_threads"
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return (
        ("view_channel", "send_messages", "connect")
        if is_voice
        else ("view_channel", "send_messages")
    )


class Post:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self.client, self._pictures = client, runtime.pictures
        self.pacer = Pacer(runtime.calls_per_second)
        self._departures = Pacer(runtime.calls_per_second * _CATCHING_UP)
        self.threads = Threads(client, self.pacer)
        self.emojis: dict[str, str] = {}
        """This application's, as far as they are uploaded."""
        self.emoji_trouble = ""
        """Why the upload stopped, if it did."""
        self.commands: Mentions = {}
        self.as_shown: Callable[[float], float] = float
        """Turns a moment on the games' clock into one on the reader's."""

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Screens drawn meanwhile have this application's emojis, and commands that can be tapped."""
        with (
            emojis.using(self.emojis),
            mentioning(self.commands),
            showing_times(self.as_shown),
        ):
            yield

    async def send(self, channel_id: int, letter: Letter, nonce: str) -> int:
        channel = self.client.get_partial_messageable(channel_id)
        users = [discord.Object(user) for user in letter.mentions]
        roles = [discord.Object(letter.role)] if letter.role else False
        mentions = discord.AllowedMentions(everyone=False, roles=roles, users=users)

        async def send(screen: Screen) -> int:
            message = await channel.send(
                screen.content,
                view=cast(Any, screen),  # The library's types do not foresee a notice.
                files=screen.files(),
                nonce=nonce,
                allowed_mentions=mentions,
                silent=letter.silent or screen.content is None,
            )
            return message.id

        return await self._with_picture_if_allowed(
            channel_id, letter.herald or letter.screen, send
        )

    async def edit(self, channel_id: int, message_id: int, letter: Letter) -> None:
        message = self.client.get_partial_messageable(channel_id).get_partial_message(
            message_id
        )

        async def edit(screen: Screen) -> None:
            await self._in_open_thread(
                channel_id,
                lambda: message.edit(content=screen.content, **screen.as_edit()),
            )

        try:
            await self._with_picture_if_allowed(channel_id, letter.screen, edit)
        except discord.HTTPException as error:
            if not (letter.screen.content and error.status == 400):
                raise
            # An earlier version sent it as a box, and a box can never become a plain message.
            await self.pacer.wait()
            await edit(letter.screen.as_box())

    async def can_reach(self, channel_id: int) -> bool:
        await self.pacer.wait(urgent=True)
        try:
            await self.client.http.get_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return True

    async def is_in_thread(self, thread_id: int) -> bool:
        assert self.client.user
        return await self.threads.has_member(thread_id, self.client.user.id)

    async def create_emoji(self, name: str, image: bytes) -> str:
        while True:
            await self.pacer.wait()
            try:
                return str(
                    await self.client.create_application_emoji(name=name, image=image)
                )
            except discord.RateLimited as limit:
                await asyncio.sleep(limit.retry_after)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """A message that is gone counts as deleted. Raises `Forbidden` for one that is out of reach."""
        await self._departures.wait()
        try:
            await self._in_open_thread(
                channel_id,
                partial(self.client.http.delete_message, channel_id, message_id),
            )
        except discord.HTTPException as error:
            if error.status not in (400, 404):
                raise

    async def set_role(
        self, guild_id: int, user_id: int, role_id: int, has_it: bool
    ) -> bool:
        """False if Discord refuses."""
        await self.pacer.wait()
        try:
            change = (
                self.client.http.add_role if has_it else self.client.http.remove_role
            )
            await change(guild_id, user_id, role_id)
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

    async def dm_channel(self, user_id: int) -> int:
        await self.pacer.wait(urgent=True)
        return (await self.client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        await self.pacer.wait()
        try:
            thread = await self.client.http.start_thread_with_message(
                channel_id, message_id, name=name, auto_archive_duration=_A_WEEK
            )
        except discord.HTTPException as error:
            if error.code != Code.THREAD_EXISTS:
                raise
            return message_id  # A thread has the id of the message that it grew from.
        return int(thread["id"])

    async def open_bare_thread(self, channel_id: int, name: str, since: float) -> int:
        """With no message to grow from. After a crash, one that was made since that moment is found again."""
        await self.client.wait_until_ready()
        if found := self._own_threads(channel_id, name, since):
            thread_id = found[0]
        else:
            await self.pacer.wait(urgent=True)
            made = await self.client.http.start_thread_without_message(
                channel_id,
                name=name,
                auto_archive_duration=_A_WEEK,
                type=self._thread_type(channel_id),
            )
            thread_id = int(made["id"])
        # The library asks again after a server error, though the first request may have made one.
        for twin in set(self._own_threads(channel_id, name, since)) - {thread_id}:
            await self.pacer.wait()
            with suppress(discord.HTTPException, discord.RateLimited):
                await self.client.http.edit_channel(twin, archived=True)
        return thread_id

    def _thread_type(self, channel_id: int) -> Literal[10, 11]:
        """Discord refuses a thread whose type does not match its channel's."""
        channel = self.client.get_channel(channel_id)
        if isinstance(channel, discord.TextChannel) and channel.is_news():
            return discord.ChannelType.news_thread.value
        return discord.ChannelType.public_thread.value

    def _own_threads(self, channel_id: int, name: str, since: float) -> list[int]:
        return [
            each.id
            for each in getattr(self.client.get_channel(channel_id), "threads", ())
            if each.name == name
            and each.owner_id == getattr(self.client.user, "id", None)
            if discord.utils.snowflake_time(each.id).timestamp() >= since - MINUTE
            and not each.archived
        ]

    async def _with_picture_if_allowed(
        self, channel_id: int, screen: Screen, call: Callable[[Screen], Awaitable[T]]
    ) -> T:
        allowed = (
            bool(screen.picture)
            and self._pictures
            and self.may(channel_id, "attach_files")
        )
        first = await drawn(screen, allowed)

        async def paced(shown: Screen) -> T:
            if shown is not first:
                await self.pacer.wait()
            await self._departures.wait()
            return await call(shown)

        return await or_as_text(first, paced)

    def may_write(self, channel_id: int) -> bool:
        return all(
            self.may(channel_id, each)
            for each in needed_to_write(self.client.get_channel(channel_id))
        )

    def takes_tables(self, guild_id: int, channel_id: int) -> bool:
        """Return whether it is one of the server's channels, and the bot may write in it or in its posts."""
        guild = self.client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        if isinstance(channel, discord.ForumChannel):
            return self.may(channel_id, "view_channel") and self.may(
                channel_id, "send_messages_in_threads"
            )
        return isinstance(channel, discord.abc.Messageable) and self.may_write(
            channel_id
        )

    def may_open_thread(self, channel_id: int) -> bool:
        needed = "create_public_threads", "send_messages_in_threads"
        is_text = isinstance(self.client.get_channel(channel_id), discord.TextChannel)
        return is_text and all(self.may(channel_id, each) for each in needed)

    def may(self, channel_id: int, permission: str) -> bool:
        """As far as the cache knows. It has no DMs, and no archived threads."""
        channel = self.client.get_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return True
        # A thread answers for itself: where Send Messages is denied, its parent would deny files too.
        if (
            not isinstance(channel, discord.abc.GuildChannel | discord.Thread)
            or not channel.guild.me
        ):
            return True
        return bool(getattr(channel.permissions_for(channel.guild.me), permission))

    async def is_member(
        self, guild_id: int, user_id: int, urgent: bool = False
    ) -> bool | None:
        """None if Discord does not say."""
        if not self.client.get_guild(guild_id):
            return None
        await self.pacer.wait(urgent=urgent)
        try:
            await self.client.http.get_member(guild_id, user_id)
        except NETWORK_ERRORS as error:
            return (
                False
                if getattr(error, "code", 0) in (Code.NO_SUCH_MEMBER, Code.NO_SUCH_USER)
                else None
            )
        return True

    def is_unavailable(self, guild_id: int) -> bool:
        """In an outage, and for a moment after each new login, the cache knows nothing about a server."""
        guild = self.client.get_guild(guild_id)
        return guild is not None and guild.unavailable

    def has_lost(self, guild_id: int, channel_id: int) -> bool:
        """Whether that channel has been deleted. The cache has all of a server's, but for its threads."""
        guild = self.client.get_guild(guild_id)
        return (
            guild is not None
            and not guild.unavailable
            and guild.get_channel(channel_id) is None
        )

    async def open_to(
        self, guild_id: int, user_id: int, channel_ids: Iterable[int]
    ) -> set[int]:
        """Those in which that user may write: none, if they have left the server."""
        guild, found = (
            self.client.get_guild(guild_id),
            map(self.client.get_channel, channel_ids),
        )
        channels = [
            each
            for each in found
            if isinstance(each, discord.abc.GuildChannel | discord.Thread)
        ]
        if not (guild and channels):
            return set()
        await self.pacer.wait()
        try:
            member = await guild.fetch_member(user_id)
        except discord.NotFound:
            return set()
        return {
            each.id
            for each in channels
            if all(
                getattr(each.permissions_for(member), name)
                for name in needed_to_write(each)
            )
        }

    async def _in_open_thread(
        self, channel_id: int, call: Callable[[], Awaitable[T]]
    ) -> T:
        """Edits do not keep a thread awake, and an archived one refuses them."""
        try:
            return await call()
        except discord.HTTPException as error:
            if error.code != Code.THREAD_ARCHIVED:
                raise
        await self.pacer.wait()
        await self.client.http.edit_channel(channel_id, archived=False)
        await self.pacer.wait()
        return await call()
