"""Sending a pad's board, which is its one public message.

A pad is the score sheet for a game with real cards.
"""

import discord

from club.outbox import PendingMessage, Purpose
from club.pad import service
from club.pad.kind import BOARD
from club.pad.pad import PadStage
from club.servers.settings import GuildSettings
from cogs.core.services import Services
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import is_refusal
from cogs.delivery.workers import GIVE_UP_AFTER_SECONDS, Sender
from cogs.pad.screens.board import board
from presentation.i18n import using_language


class PadSender(Sender):
    """Tells delivery what one pad's board says, and where it goes."""

    def __init__(self, services: Services, pad_id: str) -> None:
        self._club = services.club
        self._pad_id = pad_id

    async def prepare(self) -> bool:
        self._pad = service.find(self._club, self._pad_id)
        self.guild_id = self._pad.place.guild_id if self._pad else 0
        return False  # Loading has not changed the pad.

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        if not self._pad:
            return None
        if self._is_deleted_or_long_finished():
            # A guest's new name must not bring back old boards that have been deleted.
            message_id = await self._club.outbox.message_id(
                self._pad.owner, BOARD.topic
            )
            if message_id is None:
                return None
        settings = await GuildSettings.load(self._club, self.guild_id)
        with using_language(settings.language or self._pad.language):
            return OutgoingMessage(board(self._pad))

    async def destination(self, purpose: Purpose) -> int:
        assert self._pad  # Without a pad, `compose` has given nothing to send.
        return self._pad.place.channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Give up on a board that Discord refuses, if its pad is gone or long finished.

        Return whether it was given up. Any other board is tried again, and meanwhile
        the pad's players can post it in another channel.
        """
        if not self._is_deleted_or_long_finished() or not is_refusal(error):
            return False
        # Counting the board as delivered ends the retries.
        await self._club.outbox.record_edited(pending)
        return True

    def _is_deleted_or_long_finished(self) -> bool:
        now = self._club.clock()
        if not self._pad:
            return True
        idle_seconds = now - self._pad.changed_at
        return (
            self._pad.stage is PadStage.FINISHED
            and idle_seconds > GIVE_UP_AFTER_SECONDS
        )
