"""Deletes the messages that were posted about things which a restore has undone."""

import discord

from club.outbox import Debt, Purpose
from cogs.delivery.lanes import Sender
from cogs.delivery.post import Letter


class LeftoverSender(Sender):
    """It wants none of its messages, and so delivery deletes them."""

    def __init__(self, channel_id: str) -> None:
        self._channel_id = int(channel_id)

    async def prepare(self) -> bool:
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        return None

    async def channel(self, purpose: Purpose) -> int:
        return self._channel_id

    async def find_another_way(self, debt: Debt, error: discord.HTTPException) -> bool:
        return False
