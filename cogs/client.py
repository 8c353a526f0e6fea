"""The Discord client: it wires the parts together, starts them and stops them."""

import asyncio
import hashlib
import json
import logging
import math
import time
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands

from club.clocks.timers import RETRY_STORE, Alarm, keep_beating
from club.clocks.uptime import STORE
from club.league.upkeep import Steward
from club.learning.coaching import Coach
from club.servers import sql as guilds
from club.store import meta
from club.store.database import Database
from club.store.files import StoreError
from club.tables.change import World
from club.tables.limits import Throttle
from club.tables.service import Club
from cogs.admin.commands import AdminCommands
from cogs.core.commands import PlayerCommands
from cogs.core.router import dispatch, serve
from cogs.core.tap import Services
from cogs.core.translator import Translator
from cogs.delivery.emoji_upload import upload_emojis
from cogs.delivery.lanes import Delivery
from cogs.delivery.open_hands import OpenHands
from cogs.delivery.post import NETWORK_ERRORS, Post
from cogs.delivery.slips import Slips
from cogs.i18n import speaking
from cogs.league.podium import Herald
from cogs.learning.screens.help import welcome
from cogs.runtime import Background, Runtime
from cogs.table.deleted_boards import patrol
from cogs.table.letters import Letter
from cogs.table.screens.pictures import draw_the_usual_cards
from cogs.ui.cards import card_reader

log = logging.getLogger(__name__)

REQUEST_TIMEOUT = 20
_FIRST_CONNECTION = "first connection"
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class SkullKingBot(discord.AutoShardedClient):
    def __init__(self, db: Database, runtime: Runtime, shard_count: int | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=shard_count,
        )
        self.club = Club(db, _now, World(runtime.computer_delay, rng=runtime.rng))
        self._background = Background()
        self._steward_started = False
        self._alarm = Alarm(self.club, runtime.idle, self._in_touch)
        post = Post(self, runtime)
        slips = Slips(_now, runtime.double_tap)
        self.services = Services(
            self.club,
            Delivery(self.club, post, runtime, self._background),
            OpenHands(post, self.club, runtime.idle, self._background, slips),
            slips,
            Steward(self.club, runtime.idle, Herald(self, self.club, post, self._background).announce),
            Coach(self.club),
            post,
            Throttle(_now, runtime.taps_per_second),
            runtime,
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(PlayerCommands(self.services))
        self.tree.add_command(AdminCommands(self.services))

    async def setup_hook(self) -> None:
        self._limit_request_time()
        card_reader()  # Loads every language now, and not under somebody's tap.
        await self.tree.set_translator(Translator())
        await self._sync_commands()
        await self.club.uptime.start()
        self.club.uptime.lose(_FIRST_CONNECTION)
        runtime = self.services.runtime
        self._background.run(self._alarm.run(), "The alarm")
        self._background.run(self.services.hands.pause_in_time(), "Pausing hands")
        self._background.run(patrol(self.club, self.services.post, runtime), "The patrol")
        self._background.run(keep_beating(self.club, runtime.idle, runtime.heartbeat), "The heartbeat")
        await self.services.delivery.catch_up()
        if runtime.pictures:
            self._background.run(asyncio.to_thread(draw_the_usual_cards), "Drawing the deck")
        if runtime.emojis:
            self._background.run(upload_emojis(self, self.services.post, self.club.db), "The emoji upload")

    async def on_ready(self) -> None:
        await self._back_in_touch(_FIRST_CONNECTION)
        while True:
            with suppress(StoreError):
                await self._note_servers()
                break
            await self.services.runtime.idle(asyncio.sleep(RETRY_STORE))
        # Only now, so that it cannot purge a server that has taken the bot back.
        if not self._steward_started:
            self._steward_started = True
            self._background.run(self.services.steward.run(), "The steward")
        self.services.steward.nudge()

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
        await guilds.mark_removed(self.club.db, [guild.id], None)
        channel = guild.system_channel
        if channel and channel.permissions_for(guild.me).send_messages:
            with speaking(guild.preferred_locale.value), suppress(*NETWORK_ERRORS):
                await self.services.post.pacer.wait()
                await self.services.post.send(channel.id, Letter(welcome()), f"hi{guild.id}")

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await guilds.mark_removed(self.club.db, [guild.id], self.club.clock())
        self.services.steward.nudge()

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

    async def _note_servers(self) -> None:
        """The bot may have been removed from servers, or added again, while it was away."""
        db, here = self.club.db, {guild.id for guild in self.guilds}
        known = await guilds.removal_dates(db)
        await guilds.mark_removed(db, [each for each in known if each in here and known[each]], None)
        await guilds.mark_removed(db, [each for each in known if each not in here], self.club.clock())

    async def _back_in_touch(self, what: object) -> None:
        await self.club.uptime.regain(what)
        self._alarm.look_again()

    async def _sync_commands(self) -> None:
        """Discord limits syncs, so only when the commands or the application have changed."""
        commands = [
            await command.get_translated_payload(self.tree, Translator())
            for command in self.tree.get_commands()
        ]
        digest = hashlib.sha256(
            json.dumps([self.application_id, commands], sort_keys=True).encode()
        ).hexdigest()
        # The names catch commands that were wiped behind our back.
        registered = await self.http.get_global_commands(self.application_id or 0)
        same_names = {each["name"] for each in registered} == {each["name"] for each in commands}
        if not same_names or await meta.get(self.club.db, "commands") != digest:
            await self.tree.sync()
            await meta.put(self.club.db, "commands", digest)
            log.info("Commands synced")

    def _limit_request_time(self) -> None:
        # discord.py offers no setting for this, and cancelling a request ourselves can jam its rate limiter.
        session = getattr(self.http, "_HTTPClient__session", None)
        if isinstance(session, aiohttp.ClientSession):
            session._timeout = aiohttp.ClientTimeout(total=REQUEST_TIMEOUT)
