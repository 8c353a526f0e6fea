"""A private message, as far as the tap that drew it lets us edit it later."""

from typing import Any, NamedTuple

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from club.clocks.units import MINUTE
from cogs.ui.parts import Screen

TOKEN_LIFE = 15 * MINUTE


class PrivateMessage(NamedTuple):
    id: int
    token: str
    is_follow_up: bool
    tapped_at: float
    locale: str
    may_attach: bool

    async def edit(self, client: discord.Client, screen: Screen) -> None:
        """What `Interaction.edit_original_response` does, without keeping the whole interaction."""
        application_id, adapter = client.application_id or 0, async_context.get()
        session = discord.Webhook.partial(application_id, self.token, client=client).session
        with handle_message_parameters(**screen.as_edit()) as body:
            call: dict[str, Any] = {"session": session, **body._asdict()}
            if self.is_follow_up:
                await adapter.edit_webhook_message(application_id, self.token, self.id, **call)
            else:
                await adapter.edit_original_interaction_response(application_id, self.token, **call)
