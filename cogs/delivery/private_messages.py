"""A private message, as far as the tap that drew it lets us edit it later."""

from typing import NamedTuple

import discord

from club.clocks.units import MINUTE
from cogs.ui.parts import Screen

TOKEN_LIFE = 15 * MINUTE


class PrivateMessage(NamedTuple):
    id: int
    interaction: discord.Interaction
    is_follow_up: bool
    tapped_at: float
    locale: str
    may_attach: bool

    async def edit(self, screen: Screen) -> None:
        if self.is_follow_up:
            await self.interaction.followup.edit_message(self.id, **screen.as_edit())
        else:
            await self.interaction.edit_original_response(**screen.as_edit())
