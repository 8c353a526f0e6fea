"""Deleting the bot's messages that are no longer wanted, but are still in Discord.

A message is left over if the bot lacked the permission when it first tried to delete
it, or if its table or event, say, is missing from a backup that has been restored.

The outbox lists these messages by channel, under the key "guild id:channel id". Each
one's Discord id is in `purpose.number`.
"""

import discord

from club.clocks.units import DAY
from club.club import Club
from club.outbox import PendingMessage, Purpose
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import is_refusal
from cogs.delivery.workers import Sender

GIVE_UP_AT_AGE_SECONDS = 60 * DAY


class CleanupSender(Sender):
    """The sender for one channel's messages that are waiting to be deleted."""

    def __init__(self, club: Club, key: str) -> None:
        guild_id, channel_id = key.split(":")
        self.guild_id = int(guild_id)
        self._channel_id = int(channel_id)
        self._club = club

    async def prepare(self) -> bool:
        """Return False, for "nothing has changed": there is nothing to load."""
        return False

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        """Return None, which makes delivery delete the message."""
        return None

    async def destination(self, purpose: Purpose) -> int:
        return self._channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Give up on an old message that Discord refuses to delete.

        Return whether it was given up. If not, the deletion is tried again later.
        """
        if not is_refusal(error):
            return False
        message_id = pending.purpose.number
        posted_at = discord.utils.snowflake_time(message_id).timestamp()
        if self._club.clock() - posted_at <= GIVE_UP_AT_AGE_SECONDS:
            return False
        await self._club.outbox.drop(pending)
        return True
