"""What the queues need from Discord: who can play where, and their ready checks.

A ready check is the message that asks the people of a live match whether they are
there.
"""

from collections.abc import Collection

import discord

from club.club import Club
from club.finding.kind import IN_VAIN
from club.finding.service import Queues
from club.outbox import PendingMessage, Purpose
from club.servers.settings import GuildSettings
from cogs.core.services import Services
from cogs.delivery.api import DiscordApi, OutgoingMessage
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.workers import Sender
from cogs.finding.screens import ready_checks
from cogs.i18n import using_language


async def find_playable_channels(
    services: Services, guild_id: int, user_id: int, channel_ids: Collection[int]
) -> dict[int, bool] | None:
    """Return those of the channels in which the user could get a table.

    Each comes with whether that table can have a thread. Return None if the server is
    unavailable, or Discord does not answer.
    """
    api = services.api
    settings = await GuildSettings.load(services.club, guild_id)
    if api.is_unavailable(guild_id):
        return None

    hosting_channel_ids = [
        channel_id
        for channel_id in channel_ids
        if _can_host_table(api, settings, channel_id)
    ]
    try:
        playable_ids = await api.channels_writable_by(
            guild_id, user_id, hosting_channel_ids
        )
    except NETWORK_ERRORS:
        return None
    return {
        channel_id: services.runtime.threads and api.may_open_thread(channel_id)
        for channel_id in playable_ids
    }


def _can_host_table(api: DiscordApi, settings: GuildSettings, channel_id: int) -> bool:
    """Return whether the bot can write in a channel, and may open a table there."""
    if not api.may_write(channel_id):
        return False
    channel = api.client.get_channel(channel_id)
    parent_id = getattr(channel, "parent_id", None)  # Only a thread has a parent.
    return settings.allows(channel_id, parent_id)


class QueueSender(Sender):
    """Composes the messages for one server's ready checks, both open and failed."""

    _channel_id: int
    """The channel of the ready check, which `compose` notes for `destination`."""

    def __init__(self, club: Club, guild_id: str) -> None:
        self._club = club
        self.guild_id = int(guild_id)

    async def prepare(self) -> bool:
        """Load the queue. The result, False, says that loading did not change it."""
        self._queue = await Queues.of(self._club).get(self.guild_id)
        return False

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        has_failed = purpose.topic == IN_VAIN
        checks = self._queue.failed_checks if has_failed else self._queue.open_checks
        for check, waiters in checks.items():
            if check.number != purpose.number:
                continue
            self._channel_id = check.channel_id
            with using_language(check.language):
                if has_failed:
                    notice = ready_checks.failed_check_notice(waiters)
                else:
                    notice = ready_checks.ready_check_notice(check, waiters)
            user_ids = tuple(waiter.person.player.user_id or 0 for waiter in waiters)
            return OutgoingMessage(notice, mentions=user_ids)
        return None

    async def destination(self, purpose: Purpose) -> int:
        return self._channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Give up on a message that Discord refuses, and return True if so.

        A ready check lasts only minutes, and retrying it would delay the server's other
        ready checks.
        """
        if not is_refusal(error):
            return False
        # Counting the message as delivered ends the retries.
        await self._club.outbox.record_edited(pending)
        return True
