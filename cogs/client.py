"""The Discord client: it sets up the features, and reacts to the gateway's events.

The "club" is the bot's logic and storage, which know nothing of Discord. A "tap" is one
use of a button, a menu, a form or a slash command. A table is "in reach" while the bot
can write in its channel.
"""

import asyncio
import logging
import math
import time
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from club import heartbeat, restoring
from club.clocks.timers import RETRY_STORE_SECONDS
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
    attendance,
    avoiding,
    browser,
    daily,
    events,
    finding,
    history,
    house,
    league,
    learning,
    lobby,
    moderation,
    pad,
    panel,
    practice,
    privacy,
    settings,
    table,
)
from cogs.core.commands import Commands
from cogs.core.member_menu import MemberMenu
from cogs.core.reconnecting import ReconnectingClient
from cogs.core.registration import register_commands
from cogs.core.router import handle_interaction
from cogs.core.routes import dispatch
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.delivery import rate_limits
from cogs.delivery.api import DiscordApi
from cogs.delivery.cleanup import CleanupSender
from cogs.delivery.emoji_upload import upload_emojis
from cogs.delivery.reach import find_reach_problem
from cogs.runtime import Background, Runtime
from cogs.ui.card_reading import card_reader
from presentation.i18n import N_

log = logging.getLogger(__name__)

# The buttons of the panel come in this order too.
FEATURES = (
    practice,
    lobby,
    house,
    finding,
    table,
    events,
    settings,
    league,
    attendance,
    daily,
    history,
    pad,
    learning,
    panel,
    browser,
    avoiding,
    privacy,
    admin,
    moderation,
)

# The club counts the bot as down while anything is in `uptime.out_of_order`. The
# database is listed there as `STORE`, and a shard by its id. This name is listed from
# the start until the first `on_ready`.
_FIRST_CONNECTION = "first connection"

_INSTALLED_IN_SERVERS = app_commands.AppInstallationType(guild=True, user=False)
_ROUTED_BY_ID = (
    discord.InteractionType.component,
    discord.InteractionType.modal_submit,
)
_DRAIN_POLL_SECONDS = 0.02


class SkullKingBot(ReconnectingClient):
    """The whole bot: the club, the services around it, and every feature."""

    def __init__(
        self, db: Database, runtime: Runtime, shard_count: int | None = None
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=rate_limits.MAX_WAIT_SECONDS,
            shard_count=shard_count,
        )
        self._background = Background()
        self._timers_started = False

        world = World(
            runtime.computer_delay, runtime.rng, partial(find_reach_problem, self)
        )
        self.club = Club(db, _system_time, world)
        self.club.clock.when_set_back.append(self._on_clock_set_back)
        purge_server = partial(removal.purge_if_due, self.club)
        self.club.timers.handlers[removal.KIND] = purge_server

        api = DiscordApi(self, runtime)
        self.services = Services(self.club, api, runtime, self._background)
        # A leftover is an unwanted message that has yet to be deleted from Discord.
        self.services.delivery.senders[LEFTOVER] = partial(CleanupSender, self.club)
        restoring.setup(self.club)
        membership.setup(self.club, api.is_member, runtime.idle)

        self.commands = _make_player_commands(self.services)
        self.services.player_commands = self.commands
        self.admin_commands = _make_admin_commands(self.services)
        self.tree: app_commands.CommandTree[discord.Client]
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(self.commands)
        self.tree.add_command(self.admin_commands)
        self.member_menu = MemberMenu(self.services, self.tree)

        for feature in FEATURES:
            feature.setup(self)

    # Starting

    async def setup_hook(self) -> None:
        """Start the club and the background work.

        discord.py calls this after the login, before it connects to the gateway.
        """
        self._background.adopt_current_context()
        rate_limits.adjust_rate_limits(self.http)
        card_reader()  # This loads every language, so that no tap has to wait for that.
        self.services.api.commands = await register_commands(self.tree, self.club)

        await self.club.start()
        self.club.uptime.note_failure(_FIRST_CONNECTION)
        # A restored backup or a crash may have brought back data that a user erased.
        await restoring.redo_what_was_undone(self.club)

        # A private hand can be edited only until its token expires. Just before that,
        # it is "paused": turned into a screen that asks for a tap.
        self._background.run(self.services.hands.keep_pausing(), "Pausing hands")
        self._start_heartbeat()
        await self.services.delivery.catch_up()

        for name, job in self.services.slots.jobs.items():
            self._background.run(job(), name)
        runtime = self.services.runtime
        if runtime.emojis:
            upload = upload_emojis(self.services.api, self.club, runtime.idle)
            self._background.run(upload, "The emoji upload")

    def _start_heartbeat(self) -> None:
        """Start the heartbeat, which reveals downtime, and the pulse, for freezes."""
        runtime = self.services.runtime
        beating = heartbeat.keep_storing_heartbeats(
            self.club, runtime.idle, runtime.heartbeat
        )
        self._background.run(beating, "The heartbeat")
        pulse = heartbeat.watch_for_freezes(self.club, runtime.idle, runtime.heartbeat)
        self._background.run(pulse, "The pulse")

    async def on_ready(self) -> None:
        await self._mark_connected(_FIRST_CONNECTION)
        guild_ids = await self._reconcile_servers()
        # If the timers started before the servers were reconciled, they could purge a
        # server that has added the bot again.
        self._start_timers()
        for guild_id in guild_ids:
            await self._review_server(guild_id)

    async def _reconcile_servers(self) -> list[int]:
        """Record which servers removed or added the bot while it was away.

        Return the ids of all servers that have stored data. If the database fails, keep
        trying until it works.
        """
        while True:
            with suppress(StoreError):
                current_ids = {guild.id for guild in self.guilds}
                await removal.record_changes_while_down(self.club, current_ids)
                return await removal.known_servers(self.club)
            await self.services.runtime.idle(asyncio.sleep(RETRY_STORE_SECONDS))

    def _start_timers(self) -> None:
        """Start the club's timers, once only: every new login calls `on_ready`."""
        if self._timers_started:
            return
        self._timers_started = True

        idle = self.services.runtime.idle
        for kind in self.club.timers.handlers:
            timers = self.club.timers.run(kind, idle, self._is_connected)
            self._background.run(timers, f"The {kind} timers")

    # The connection to the gateway

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.club.uptime.note_failure(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._mark_connected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._mark_connected(shard_id)

    async def _mark_connected(self, connection: int | str) -> None:
        """Record that a shard, or the first connection, is up, and wake the timers."""
        await self.club.uptime.note_recovery(connection)
        self.club.timers.wake_all()

    def _is_connected(self) -> bool:
        """Return whether the bot has been ready, and has at least one shard up."""
        connections_down = self.club.uptime.out_of_order - {STORE}
        if _FIRST_CONNECTION in connections_down:
            return False
        return len(connections_down) < (self.shard_count or 1)

    # Interactions and messages

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Serve a button, a menu or a form. Slash commands arrive through `tree`."""
        if interaction.type in _ROUTED_BY_ID:
            await handle_interaction(interaction, self.services, _dispatch_by_id)

    async def on_message(self, message: discord.Message) -> None:
        is_ours = message.author == self.user
        self.services.delivery.chatter.note_message(message, is_ours=is_ours)

    async def on_raw_message_delete(
        self, deleted: discord.RawMessageDeleteEvent
    ) -> None:
        self._note_deletions(deleted.channel_id, {deleted.message_id})

    async def on_raw_bulk_message_delete(
        self, deleted: discord.RawBulkMessageDeleteEvent
    ) -> None:
        self._note_deletions(deleted.channel_id, deleted.message_ids)

    def _note_deletions(self, channel_id: int, message_ids: set[int]) -> None:
        self.services.delivery.chatter.note_deletions(channel_id, message_ids)
        self.services.delivery.deletions.report(message_ids)

    # Changes in a server, any of which can put a table out of reach or bring it back

    async def on_guild_channel_update(
        self, _before: object, channel: discord.abc.GuildChannel
    ) -> None:
        await self._review_server(channel.guild.id, channels_may_be_gone=False)

    async def on_guild_role_update(self, _before: object, role: discord.Role) -> None:
        await self._review_server(role.guild.id, channels_may_be_gone=False)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._review_server(role.guild.id, channels_may_be_gone=False)

    async def on_member_update(self, _before: object, member: discord.Member) -> None:
        # Without the members intent, Discord reports this only for the bot itself.
        await self._review_server(member.guild.id, channels_may_be_gone=False)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._review_server(channel.guild.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._review_server(deleted.guild_id, deleted_thread=deleted.thread_id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():  # At the start, `on_ready` reviews every server.
            await self._review_server(guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._review_server(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._record_removal(guild.id, is_removed=False)
        await self._review_server(guild.id)
        for greet in self.services.slots.joined:
            await greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._record_removal(guild.id, is_removed=True)
        await self._review_server(guild.id)

    async def _record_removal(self, guild_id: int, *, is_removed: bool) -> None:
        await removal.record_removal_or_return(self.club, {guild_id: is_removed})

    async def _review_server(
        self,
        guild_id: int,
        *,
        channels_may_be_gone: bool = True,
        deleted_thread: int | None = None,
    ) -> None:
        """Check which of a server's tables are in reach, after a change in the server.

        A table's clocks are stopped if it is out of reach, and restarted once it is
        back. The messages that Discord refused in that server are tried again.
        """

        def may_be_deleted(channel_id: int) -> bool:
            # This is not certain, because the cache lacks archived threads as well.
            return channels_may_be_gone and self.get_channel(channel_id) is None

        try:
            await reach.check_tables_in_server(
                self.club.tables,
                guild_id,
                self.club.world.find_reach_problem,
                may_be_deleted,
                deleted_thread,
            )
            for listener in self.services.slots.server_changed:
                await listener(guild_id)
        except Exception:
            # One server's failure must not stop the review of the others. Each of this
            # server's tables is checked again anyway, the next time that it changes.
            log.exception("Server %s could not be looked over", guild_id)
        self.services.delivery.retry_deliveries_now(guild_id)

    # The system's clock

    def _on_clock_set_back(self) -> None:
        self._background.run(self._redraw_deadlines(), "Redrawing deadlines")

    async def _redraw_deadlines(self) -> None:
        """Redraw every open screen, since deadlines are shown by the system's clock."""
        self.services.hands.redraw_all()
        await self.club.changes.redraw_all_that_is_open()
        await self.services.delivery.catch_up()

    # Stopping

    async def drain(self, seconds: float) -> None:
        """Wait up to `seconds` for the taps and messages in progress to finish."""
        give_up_at = time.monotonic() + seconds
        self.club.stopping.set()
        # Pause every private hand. The tokens for editing them are only in memory, so
        # after a restart the hands could not be kept up to date.
        self.services.hands.pause_hands_due_by(math.inf)
        while self.services.busy and time.monotonic() < give_up_at:
            await asyncio.sleep(_DRAIN_POLL_SECONDS)

    async def stop_working(self) -> None:
        """Cancel the background work, and let the changes that have begun finish.

        A message that is cut off here is still pending in the database.
        """
        # There are no tasks if the bot never got going, or has been stopped already.
        # A heartbeat would then wrongly say that it was up until this moment.
        was_working = bool(self._background.tasks)
        await self._background.cancel()
        await self.club.changes.wait_until_done()
        if was_working:
            with suppress(StoreError):
                await heartbeat.store_heartbeat(self.club)

    async def close(self) -> None:
        await self.stop_working()
        await super().close()


def _make_player_commands(services: Services) -> Commands:
    return Commands(
        services,
        name="skullking",
        description=N_("Play Skull King"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=_INSTALLED_IN_SERVERS,
    )


def _make_admin_commands(services: Services) -> Commands:
    return Commands(
        services,
        name="skullking-admin",
        description=N_("Manage Skull King in this server"),
        guild_only=True,
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=_INSTALLED_IN_SERVERS,
        default_permissions=discord.Permissions(manage_guild=True),
    )


def _system_time() -> float:
    return discord.utils.utcnow().timestamp()


async def _dispatch_by_id(tap: Tap) -> None:
    await dispatch(tap, tap.entered.custom_id)
