"""What the queues need of Discord: who can play where, and the calls."""

from collections.abc import Collection

import discord

from club.club import Club
from club.finding.kind import IN_VAIN
from club.finding.service import Queues
from club.outbox import PendingMessage, Purpose
from club.servers.settings import GuildSettings
from cogs.core.services import Services
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.post import Letter
from cogs.delivery.workers import Sender
from cogs.finding.screens import calls
from cogs.i18n import speaking


async def open_to(
    services: Services, guild_id: int, user_id: int, channel_ids: Collection[int]
) -> dict[int, bool] | None:
    post, settings = services.post, await GuildSettings.of(services.club, guild_id)
    if post.is_unavailable(guild_id):
        return None
    fit = [
        each
        for each in channel_ids
        if post.may_write(each)
        and settings.allows(
            each, getattr(post.client.get_channel(each), "parent_id", None)
        )
    ]
    try:
        theirs = await post.open_to(guild_id, user_id, fit)
    except NETWORK_ERRORS:
        return None
    return {
        each: services.runtime.threads and post.may_open_thread(each) for each in theirs
    }


class QueueSender(Sender):
    def __init__(self, club: Club, guild_id: str) -> None:
        self._club, self.guild_id = club, int(guild_id)

    async def prepare(self) -> bool:
        self._queue = await Queues.of(self._club).get(self.guild_id)
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        in_vain = purpose.topic == IN_VAIN
        for call, called in (
            self._queue.calls_in_vain if in_vain else self._queue.calls
        ).items():
            if call.number == purpose.number:
                self._channel_id = call.channel_id
                with speaking(call.language):
                    shown = (
                        calls.in_vain(called) if in_vain else calls.call(call, called)
                    )
                return Letter(
                    shown, tuple(each.person.player.user_id or 0 for each in called)
                )
        return None

    async def channel(self, purpose: Purpose) -> int:
        return self._channel_id

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """A call lasts minutes, and one that is refused must not hold up the server's others."""
        if is_refusal(error):
            await self._club.outbox.edited(pending)
        return is_refusal(error)
