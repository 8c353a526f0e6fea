"""A pad's one public message."""

import discord

from club.outbox import PendingMessage, Purpose
from club.pad import service
from club.pad.pad import PadStage
from club.servers.settings import GuildSettings
from cogs.core.services import Services
from cogs.delivery.errors import is_refusal
from cogs.delivery.post import Letter
from cogs.delivery.workers import GIVE_UP_AFTER, Sender
from cogs.i18n import speaking
from cogs.pad.screens.board import board


class PadSender(Sender):
    def __init__(self, services: Services, pad_id: str) -> None:
        self._club, self._id = services.club, pad_id

    async def prepare(self) -> bool:
        self._pad = service.find(self._club, self._id)
        self.guild_id = self._pad.place.guild_id if self._pad else 0
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        if not self._pad:
            return None
        with speaking(
            (await GuildSettings.of(self._club, self.guild_id)).language
            or self._pad.language
        ):
            return Letter(board(self._pad))

    async def channel(self, purpose: Purpose) -> int:
        assert self._pad
        return self._pad.place.channel_id

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """An open pad goes on trying, and its people can post it elsewhere."""
        pad, now = self._pad, self._club.clock()
        is_idle = not pad or (
            pad.stage is PadStage.FINISHED and now - pad.changed_at > GIVE_UP_AFTER
        )
        if gives_up := is_idle and is_refusal(error):
            await self._club.outbox.edited(pending)
        return gives_up
