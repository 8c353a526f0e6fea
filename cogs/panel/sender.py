"""Drawing a posted panel for delivery, and noticing that its message was deleted."""

import discord

from club.club import Club
from club.outbox import PendingMessage, Purpose
from club.panel import posted
from club.panel.posted import PostedPanel
from club.servers.settings import GuildSettings
from cogs.core.services import Services
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.workers import Sender
from cogs.panel.screens.panel import posted_panel
from presentation.i18n import using_language


class PanelSender(Sender):
    """Tells delivery what the panel in one channel says."""

    _panel: PostedPanel | None

    def __init__(self, services: Services, key: str) -> None:
        self._services = services
        self._club = services.club
        self.guild_id, self._channel_id = _read_key(key)

    async def prepare(self) -> bool:
        self._panel = posted.find_panel(self._club, self.guild_id, self._channel_id)
        if self._panel is None:
            return False
        return await posted.remove_if_deleted(self._club, self._panel)

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        panel = self._panel
        if panel is None or panel.id != purpose.number:
            return None  # It has been removed, or posted anew.

        settings = await GuildSettings.load(self._club, self.guild_id)
        with using_language(settings.language or panel.language):
            buttons = self._services.slots.ways_in_buttons(in_server=True)
            screen = posted_panel(buttons, posted.activity_on(panel), panel.is_welcome)
        return OutgoingMessage(screen)

    async def destination(self, purpose: Purpose) -> int:
        return self._channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Return False, so that delivery tries again once the channel may be usable."""
        return False


async def note_deletion(club: Club, key: str, purpose: Purpose) -> None:
    """Remove the panel whose message somebody has deleted."""
    guild_id, _channel_id = _read_key(key)
    await posted.remove(club, guild_id, panel_id=purpose.number)


def _read_key(key: str) -> tuple[int, int]:
    """Return the server and the channel that the key of a panel's owner names."""
    guild_id, channel_id = key.split(":")
    return int(guild_id), int(channel_id)
