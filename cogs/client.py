"""The Discord client: it lists the features, starts them and stops them."""

import asyncio
import json
import logging
import math
import time
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any

import aiohttp
import discord
from discord import app_commands

from club.clocks.timers import RETRY_STORE
from club.clocks.uptime import STORE
from club.servers import removal
from club.store.database import Database
from club.store.errors import StoreError
from club.tables.change import World
from club.tables.service import Club
from cogs import admin, daily, history, league, learning, lobby, privacy, settings, table
from cogs.core.commands import Commands, Translator
from cogs.core.router import serve
from cogs.core.services import Services
from cogs.core.verbs import dispatch
from cogs.delivery.emoji_upload import upload_emojis
from cogs.delivery.post import Post
from cogs.i18n import N_
from cogs.runtime import Background, Runtime
from cogs.ui.cards import card_reader

log = logging.getLogger(__name__)

FEATURES = (lobby, table, settings, league, daily, history, learning, privacy, admin)
REQUEST_TIMEOUT = 20
_FIRST_CONNECTION = "first connection"
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class SkullKingBot(discord.AutoShardedClient):
    def __init__(self, db: Database, runtime: Runtime, shard_count: int | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=shard_count,
        )
        world = World(runtime.computer_delay, rng=runtime.rng)
        self.club = Club(db, lambda: discord.utils.utcnow().timestamp(), world)
        self._background = Background()
        self.club.timers.handlers[removal.KIND] = partial(removal.purge_in_time, self.club)
        self._timers_started = False
        self.services = Services(self.club, Post(self, runtime), runtime, self._background)
        self.commands = Commands(
            self.services,
            name="skullking",
            description=N_("Play Skull King"),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self.admin_commands = Commands(
            self.services,
            name="skullking-admin",
            description=N_("Manage Skull King in this server"),
            guild_only=True,
            default_permissions=discord.Permissions(manage_guild=True),
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(self.commands)
        self.tree.add_command(self.admin_commands)
        for feature in FEATURES:
            feature.setup(self)

    async def setup_hook(self) -> None:
        self._limit_request_time()
        card_reader()  # Loads every language now, and not under somebody's tap.
        await self.tree.set_translator(Translator())
        await self._sync_commands()
        await self.club.start()
        self.club.uptime.lose(_FIRST_CONNECTION)
        runtime = self.services.runtime
        self._background.run(self.services.hands.pause_in_time(), "Pausing hands")
        self._background.run(self.club.keep_beating(runtime.idle, runtime.heartbeat), "The heartbeat")
        await self.services.delivery.catch_up()
        for name, job in self.services.slots.jobs.items():
            self._background.run(job(), name)
        if runtime.emojis:
            self._background.run(upload_emojis(self.services.post, self.club), "The emoji upload")

    async def on_ready(self) -> None:
        await self._back_in_touch(_FIRST_CONNECTION)
        while True:
            with suppress(StoreError):
                await removal.take_stock(self.club, {guild.id for guild in self.guilds})
                break
            await self.services.runtime.idle(asyncio.sleep(RETRY_STORE))
        # Only now, so that none can purge a server that has taken the bot back.
        for kind in () if self._timers_started else self.club.timers.handlers:
            timers = self.club.timers.run(kind, self.services.runtime.idle, self._in_touch)
            self._background.run(timers, f"The {kind} timers")
        self._timers_started = True

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.club.uptime.lose(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._back_in_touch(shard_id)

    on_shard_resumed = on_shard_connect

    async def on_guild_channel_update(self, _before: Any, after: Any) -> None:
        """Or a change to a role, or to the bot's own roles: any of them may have given a permission back."""
        self.services.delivery.hurry_server(after.guild.id)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.services.delivery.hurry_server(guild.id)
        await removal.note(self.club, {guild.id: False})
        for greet in self.services.slots.joined:
            await greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await removal.note(self.club, {guild.id: True})

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await serve(interaction, self.services, lambda tap: dispatch(tap, tap.data.get("custom_id", "")))

    async def drain(self, seconds: float) -> None:
        """Give the taps and messages that are on their way this long to arrive."""
        give_up = time.monotonic() + seconds
        self.services.hands.pause_until(math.inf)  # Their tokens will not outlive this process.
        while (self.services.hands.busy or self.services.delivery.at_work) and time.monotonic() < give_up:
            await asyncio.sleep(0.02)

    async def stop_working(self) -> None:
        """Whatever is cut off here is still owed in the database."""
        was_working = bool(self._background.tasks)
        await self._background.cancel()
        await self.club.finish_saving()
        if was_working:
            with suppress(StoreError):
                await self.club.beat()

    async def close(self) -> None:
        await self.stop_working()
        await super().close()

    def _in_touch(self) -> bool:
        down = self.club.uptime.missing - {STORE}
        return _FIRST_CONNECTION not in down and len(down) < (self.shard_count or 1)

    async def _back_in_touch(self, what: object) -> None:
        await self.club.uptime.regain(what)
        self.club.timers.look_again()

    async def _sync_commands(self) -> None:
        """Discord limits syncs, so only when the commands or the application have changed."""
        tree, translator = self.tree, Translator()
        commands = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
        digest = sha256(json.dumps([self.application_id, commands], sort_keys=True).encode()).hexdigest()
        # The names catch commands that were wiped behind our back.
        registered = await self.http.get_global_commands(self.application_id or 0)
        same_names = {each["name"] for each in registered} == {each["name"] for each in commands}
        if not same_names or await self.club.recall("commands") != digest:
            await self.tree.sync()
            await self.club.keep("commands", digest)
            log.info("Commands synced")

    def _limit_request_time(self) -> None:
        # discord.py offers no setting for this, and cancelling a request ourselves can jam its rate limiter.
        session = getattr(self.http, "_HTTPClient__session", None)
        if isinstance(session, aiohttp.ClientSession):
            session._timeout = aiohttp.ClientTimeout(total=REQUEST_TIMEOUT)
