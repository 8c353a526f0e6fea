"""The Discord client: it lists the features, starts them and stops them."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from club import heartbeat, restoring
from club.clocks.timers import RETRY_STORE
from club.clocks.uptime import STORE
from club.club import Club
from club.outbox import LEFTOVER
from club.servers import membership, removal
from club.store.database import Database
from club.store.errors import StoreError
from club.tables import reach
from club.tables.change import World
from cogs import (
    admin,
    daily,
    events,
    finding,
    history,
    house,
    league,
    learning,
    lobby,
    pad,
    privacy,
    settings,
    table,
)
from cogs.core.commands import Commands
from cogs.core.reconnecting import ReconnectingClient
from cogs.core.registration import register
from cogs.core.router import serve
from cogs.core.routes import dispatch
from cogs.core.services import Services
from cogs.delivery import rate_limits
from cogs.delivery.emoji_upload import upload_emojis
from cogs.delivery.leftovers import LeftoverSender
from cogs.delivery.post import Post
from cogs.delivery.reach import find_reach_problem
from cogs.i18n import N_
from cogs.runtime import Background, Runtime
from cogs.ui.card_reading import card_reader

log = logging.getLogger(__name__)

FEATURES = (
    lobby,
    house,
    finding,
    table,
    events,
    settings,
    league,
    daily,
    history,
    pad,
    learning,
    privacy,
    admin,
)
_FIRST_CONNECTION = "first connection"
_SERVERS_ONLY = app_commands.AppInstallationType(guild=True, user=False)
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class SkullKingBot(ReconnectingClient):
    def __init__(
        self, db: Database, runtime: Runtime, shard_count: int | None = None
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=rate_limits.LONGEST_WAIT,
            shard_count=shard_count,
        )
        world = World(
            runtime.computer_delay, runtime.rng, partial(find_reach_problem, self)
        )
        self.club = Club(db, lambda: discord.utils.utcnow().timestamp(), world)
        self.club.clock.when_set_back.append(self._clock_was_set_back)
        self._background = Background()
        self.club.timers.handlers[removal.KIND] = partial(
            removal.purge_in_time, self.club
        )
        self._timers_started = False
        self.services = Services(
            self.club, Post(self, runtime), runtime, self._background
        )
        self.services.delivery.senders[LEFTOVER] = partial(LeftoverSender, self.club)
        restoring.setup(self.club)
        membership.setup(self.club, self.services.post.is_member, runtime.idle)
        self.commands = Commands(
            self.services,
            name="skullking",
            description=N_("Play Skull King"),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True
            ),
            allowed_installs=_SERVERS_ONLY,
        )
        self.admin_commands = Commands(
            self.services,
            name="skullking-admin",
            description=N_("Manage Skull King in this server"),
            guild_only=True,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=_SERVERS_ONLY,
            default_permissions=discord.Permissions(manage_guild=True),
        )
        self.tree: app_commands.CommandTree[discord.Client] = app_commands.CommandTree(
            self
        )
        self.tree.add_command(self.commands)
        self.tree.add_command(self.admin_commands)
        for feature in FEATURES:
            feature.setup(self)

    async def setup_hook(self) -> None:
        rate_limits.adjust(self.http)
        card_reader()  # Loads every language now, and not under somebody's tap.
        self.services.post.commands = await register(self.tree, self.club)
        await self.club.start()
        self.club.uptime.lose(_FIRST_CONNECTION)
        await restoring.catch_up(self.club)
        runtime = self.services.runtime
        self._background.run(self.services.hands.pause_in_time(), "Pausing hands")
        self._background.run(
            heartbeat.keep_beating(self.club, runtime.idle, runtime.heartbeat),
            "The heartbeat",
        )
        self._background.run(
            heartbeat.watch_for_freezes(self.club, runtime.idle, runtime.heartbeat),
            "The pulse",
        )
        await self.services.delivery.catch_up()
        for name, job in self.services.slots.jobs.items():
            self._background.run(job(), name)
        if runtime.emojis:
            self._background.run(
                upload_emojis(self.services.post, self.club, runtime.idle),
                "The emoji upload",
            )

    async def on_ready(self) -> None:
        await self._back_in_touch(_FIRST_CONNECTION)
        while True:
            with suppress(StoreError):
                await removal.take_stock(self.club, {guild.id for guild in self.guilds})
                guild_ids = await removal.known_servers(self.club)
                break
            await self.services.runtime.idle(asyncio.sleep(RETRY_STORE))
        # Only now, so that none can purge a server that has taken the bot back.
        self._start_timers()
        for guild_id in guild_ids:
            await self._look_at_server(guild_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.club.uptime.lose(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._back_in_touch(shard_id)

    on_shard_resumed = on_shard_connect

    async def on_guild_channel_update(
        self, _before: object, channel: discord.abc.GuildChannel
    ) -> None:
        await self._look_at_server(channel.guild.id, channels_may_be_gone=False)

    async def on_guild_role_update(self, _before: object, role: discord.Role) -> None:
        await self._look_at_server(role.guild.id, channels_may_be_gone=False)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._look_at_server(role.guild.id, channels_may_be_gone=False)

    async def on_member_update(self, _before: object, member: discord.Member) -> None:
        """Without the members intent, Discord reports this only for the bot itself."""
        await self._look_at_server(member.guild.id, channels_may_be_gone=False)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._look_at_server(channel.guild.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._look_at_server(deleted.guild_id, deleted_thread=deleted.thread_id)

    async def on_raw_message_delete(
        self, deleted: discord.RawMessageDeleteEvent
    ) -> None:
        self.services.delivery.deletions.report([deleted.message_id])

    async def on_raw_bulk_message_delete(
        self, deleted: discord.RawBulkMessageDeleteEvent
    ) -> None:
        self.services.delivery.deletions.report(deleted.message_ids)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():  # At the start, `on_ready` looks at every server.
            await self._look_at_server(guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._look_at_server(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await removal.note(self.club, {guild.id: False})
        await self._look_at_server(guild.id)
        for greet in self.services.slots.joined:
            await greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await removal.note(self.club, {guild.id: True})
        await self._look_at_server(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await serve(
                interaction,
                self.services,
                lambda tap: dispatch(tap, tap.entered.custom_id),
            )

    async def drain(self, seconds: float) -> None:
        """Give the taps and messages that are on their way this long to arrive."""
        give_up = time.monotonic() + seconds
        self.club.stopping.set()
        self.services.hands.pause_until(
            math.inf
        )  # Their tokens will not outlive this process.
        while self.services.busy and time.monotonic() < give_up:
            await asyncio.sleep(0.02)

    async def stop_working(self) -> None:
        """Whatever is cut off here is still owed in the database."""
        was_working = bool(self._background.tasks)
        await self._background.cancel()
        await self.club.changes.finish()
        if was_working:
            with suppress(StoreError):
                await heartbeat.beat(self.club)

    async def close(self) -> None:
        await self.stop_working()
        await super().close()

    async def _look_at_server(
        self,
        guild_id: int,
        channels_may_be_gone: bool = True,
        deleted_thread: int | None = None,
    ) -> None:
        """Stop or restart the clocks in a server that has changed, and try again what was refused there."""

        def is_in_doubt(channel_id: int) -> bool:
            # The cache lacks both a channel that has been deleted and a thread that has been archived.
            return channels_may_be_gone and self.get_channel(channel_id) is None

        try:
            await reach.review(
                self.club.tables,
                guild_id,
                self.club.world.find_reach_problem,
                is_in_doubt,
                deleted_thread,
            )
            for listener in self.services.slots.server_changed:
                await listener(guild_id)
        except Exception:
            # Other servers must not suffer for it, and each table looks again at its next change.
            log.exception("Server %s could not be looked over", guild_id)
        self.services.delivery.retry_deliveries_now(guild_id)

    def _start_timers(self) -> None:
        """The bot is ready anew after each fresh login, and by then its timers already run."""
        if self._timers_started:
            return
        self._timers_started = True
        for kind in self.club.timers.handlers:
            timers = self.club.timers.run(
                kind, self.services.runtime.idle, self._in_touch
            )
            self._background.run(timers, f"The {kind} timers")

    def _clock_was_set_back(self) -> None:
        self._background.run(self._redraw_deadlines(), "Redrawing deadlines")

    async def _redraw_deadlines(self) -> None:
        self.services.hands.redraw_all()
        await self.club.changes.redraw_all_that_is_open()
        await self.services.delivery.catch_up()

    def _in_touch(self) -> bool:
        down = self.club.uptime.missing - {STORE}
        return _FIRST_CONNECTION not in down and len(down) < (self.shard_count or 1)

    async def _back_in_touch(self, what: object) -> None:
        await self.club.uptime.regain(what)
        self.club.timers.look_again()
