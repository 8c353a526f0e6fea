"""A handle on a private (ephemeral) message, to edit, delete or follow it later."""

from typing import NamedTuple

import discord

from club.clocks.units import MINUTE
from cogs.ui.parts import Screen

TOKEN_LIFE_SECONDS = 15 * MINUTE
"""How long after a tap (an interaction) its token can be used to edit the answer."""


class PrivateMessage(NamedTuple):
    """A private message, and the tap that it answered."""

    id: int
    interaction: discord.Interaction
    """The tap, whose token is the only way to edit the message."""
    is_follow_up: bool
    """Whether the message came after the tap's one direct response."""
    tapped_at: float
    locale: str
    may_attach: bool
    """Whether the message may have a picture."""

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    async def send_again(self, screen: Screen) -> "PrivateMessage":
        """Send a screen as a new message in answer to the same tap, and return that."""
        sent = await self.interaction.followup.send(
            view=screen,
            files=screen.files(),
            ephemeral=True,
            allowed_mentions=discord.AllowedMentions.none(),
            wait=True,
        )
        return self._replace(id=sent.id, is_follow_up=True)

    async def delete(self) -> None:
        if self.is_follow_up:
            await self.interaction.followup.delete_message(self.id)
        else:
            await self.interaction.delete_original_response()

    async def edit(self, screen: Screen) -> None:
        if self.is_follow_up:
            await self.interaction.followup.edit_message(self.id, **screen.as_edit())
        else:
            await self.interaction.edit_original_response(**screen.as_edit())
