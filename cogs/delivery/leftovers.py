"""Deletes the messages that no owner wants any more.

Discord refused to delete them while their channel was out of reach, or a restore has undone their cause.
"""

import discord

from club.clocks.units import DAY
from club.club import Club
from club.outbox import PendingMessage, Purpose
from cogs.delivery.errors import is_refusal
from cogs.delivery.post import Letter
from cogs.delivery.workers import Sender

GIVE_UP_AT_AGE = 60 * DAY


class LeftoverSender(Sender):
    def __init__(self, club: Club, key: str) -> None:
        self._club = club
        self.guild_id, self._channel_id = map(int, key.split(":"))

    async def prepare(self) -> bool:
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        """No message is wanted, and so delivery deletes each one."""
        return None

    async def channel(self, purpose: Purpose) -> int:
        return self._channel_id

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        posted_at = discord.utils.snowflake_time(pending.purpose.number).timestamp()
        gives_up = is_refusal(error) and self._club.clock() - posted_at > GIVE_UP_AT_AGE
        if gives_up:
            await self._club.outbox.drop(pending)
        return gives_up
