"""Sending the alert that pings a role when a lobby or a queue needs players."""

from functools import partial

import discord

from club.finding import alerts
from club.finding.queue import Waiter
from club.outbox import PendingMessage, Purpose
from club.tables.table import Table
from club.tables.views import view_table
from cogs.core.services import Services
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import is_refusal
from cogs.delivery.workers import Sender
from cogs.finding.alert_roles import load_alert_settings
from cogs.finding.screens import alerts as screens
from presentation.i18n import using_language


def may_ping_in(client: discord.Client, channel_id: int) -> bool:
    """Return whether a role may be pinged here: only if it is surely not a thread.

    A ping in a thread would add the whole role to it. A channel that is not cached may
    be an archived thread.
    """
    return isinstance(client.get_channel(channel_id), discord.abc.GuildChannel)


class AlertSender(Sender):
    """Tells delivery what one server's latest alert says, and where it goes."""

    _channel_id: int
    """The channel of the alert, which `compose` notes for `destination`."""

    def __init__(self, services: Services, guild_id: str) -> None:
        self._services = services
        self._club = services.club
        self._client = services.api.client
        self.guild_id = int(guild_id)

    async def prepare(self) -> bool:
        """Return False: this changes no pending message, so none need be read again."""
        # Roles and channels are read from a cache, empty until the client is ready.
        await self._client.wait_until_ready()
        return False

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        subject = await alerts.find_alert_subject(
            self._club, self.guild_id, purpose.number
        )
        settings = await load_alert_settings(self._services, self.guild_id)
        if subject is None or settings.alert_role is None:
            return None
        if isinstance(subject, Table):
            return self._compose_for_lobby(
                subject, settings.alert_role, settings.may_drop
            )
        return self._compose_for_queue(subject, settings.alert_role, settings.may_drop)

    def _compose_for_lobby(
        self, table: Table, role_id: int, may_drop: bool
    ) -> OutgoingMessage | None:
        if not may_ping_in(self._client, table.place.channel_id):
            return None
        self._channel_id = table.place.channel_id
        with using_language(table.place.language):
            alert = screens.new_table(view_table(table), role_id, may_drop)
        return OutgoingMessage(alert, role=role_id)

    def _compose_for_queue(
        self, waiters: list[Waiter], role_id: int, may_drop: bool
    ) -> OutgoingMessage | None:
        waiter = alerts.pick_waiter_for_alert(
            waiters, partial(may_ping_in, self._client)
        )
        if waiter is None:
            return None
        self._channel_id = waiter.channel_id
        with using_language(waiter.language):
            alert = screens.people_waiting(len(waiters), waiter.pace, role_id, may_drop)
        return OutgoingMessage(alert, role=role_id)

    async def destination(self, purpose: Purpose) -> int:
        """Return the alert's channel, and record that a ping is about to go out."""
        await alerts.note_the_ping(self._club, self.guild_id)
        return self._channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Drop an alert that Discord refuses, and return whether it was dropped."""
        if not is_refusal(error):
            return False
        await self._club.outbox.drop(pending)
        return True
