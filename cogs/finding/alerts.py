"""Pinging the role that is told of new tables."""

import discord

from club.finding import alerts
from club.outbox import PendingMessage, Purpose
from club.tables.views import view_table
from cogs.core.services import Services
from cogs.delivery.errors import is_refusal
from cogs.delivery.post import Letter
from cogs.delivery.workers import Sender
from cogs.finding.alert_roles import settings_in_force
from cogs.finding.screens import alerts as screens
from cogs.i18n import speaking


def takes_a_ping(client: discord.Client, channel_id: int) -> bool:
    """A ping in a thread adds the whole role to it. What is not cached may be an archived thread."""
    return isinstance(client.get_channel(channel_id), discord.abc.GuildChannel)


class AlertSender(Sender):
    def __init__(self, services: Services, guild_id: str) -> None:
        self._services = services
        self._club = services.club
        self._client = services.post.client
        self.guild_id = int(guild_id)

    async def prepare(self) -> bool:
        await self._client.wait_until_ready()
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        table = await alerts.table_of(self._club, self.guild_id, purpose.number)
        settings = await settings_in_force(self._services, self.guild_id)
        if table is None or settings.alert_role is None:
            return None
        if not takes_a_ping(self._client, table.place.channel_id):
            return None
        self._channel_id = table.place.channel_id
        with speaking(table.place.language):
            shown = screens.new_table(
                view_table(table), settings.alert_role, settings.may_drop
            )
        return Letter(shown, role=settings.alert_role)

    async def channel(self, purpose: Purpose) -> int:
        await alerts.note_the_ping(self._club, self.guild_id)
        return self._channel_id

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        if is_refusal(error):
            await self._club.outbox.drop(pending)
        return is_refusal(error)
