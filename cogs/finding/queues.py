"""What the queues need from Discord: who can play where, and their messages.

A ready check is the message that asks the people of a live match whether they are
there.
"""

from collections.abc import Collection

import discord

from club.club import Club
from club.finding.messages import QueueTopic, may_be_pinged, people_by_message
from club.finding.queue import Waiter
from club.finding.seats import find_lobby_with_room
from club.finding.service import Queues
from club.outbox import PendingMessage, Purpose
from club.servers.settings import GuildSettings
from club.tables.views import view_table
from cogs.core.services import Services
from cogs.delivery.api import DiscordApi, OutgoingMessage
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.workers import Sender
from cogs.finding.screens import news, ready_checks
from cogs.ui.parts import Screen
from presentation.i18n import using_language


async def find_playable_channels(
    services: Services, guild_id: int, user_id: int, channel_ids: Collection[int]
) -> dict[int, bool] | None:
    """Return those of the channels in which the user could get a table.

    Each comes with whether that table can have a thread. Return None if the server is
    unavailable, or Discord does not answer.
    """
    api = services.api
    settings = await GuildSettings.load(services.club, guild_id)
    if api.is_unavailable(guild_id):
        return None

    hosting_channel_ids = [
        channel_id
        for channel_id in channel_ids
        if _can_host_table(api, settings, channel_id)
    ]
    try:
        playable_ids = await api.channels_writable_by(
            guild_id, user_id, hosting_channel_ids
        )
    except NETWORK_ERRORS:
        return None
    return {
        channel_id: services.runtime.threads and api.may_open_thread(channel_id)
        for channel_id in playable_ids
    }


def _can_host_table(api: DiscordApi, settings: GuildSettings, channel_id: int) -> bool:
    """Return whether the bot can write in a channel, and may open a table there."""
    if not api.may_write(channel_id):
        return False
    channel = api.client.get_channel(channel_id)
    parent_id = getattr(channel, "parent_id", None)  # Only a thread has a parent.
    return settings.allows(channel_id, parent_id)


class QueueSender(Sender):
    """Composes the messages for the people in one server's queues."""

    _channel_id: int
    """The channel of the message, which `compose` notes for `destination`."""

    def __init__(self, club: Club, guild_id: str) -> None:
        self._club = club
        self.guild_id = int(guild_id)

    async def prepare(self) -> bool:
        """Load the queue. The result, False, says that loading did not change it."""
        self._queue = await Queues.of(self._club).get(self.guild_id)
        return False

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        waiters = people_by_message(self._queue).get(purpose)
        if not waiters:
            return None
        match purpose.topic:
            case QueueTopic.READY_CHECK:
                return self._compose_ready_check(waiters)
            case QueueTopic.IN_VAIN:
                return self._compose_failed_check(waiters)
            case QueueTopic.LOBBY:
                return await self._compose_lobby_news(waiters)
            case _:
                return self._compose_lapse(waiters)

    def _compose_ready_check(self, waiters: list[Waiter]) -> OutgoingMessage:
        check = waiters[0].call
        assert check
        self._channel_id = check.channel_id
        with using_language(check.language):
            notice = ready_checks.ready_check_notice(check, waiters)
        return OutgoingMessage(notice, mentions=_user_ids(waiters))

    def _compose_failed_check(self, waiters: list[Waiter]) -> OutgoingMessage:
        check = waiters[0].in_vain
        assert check
        self._channel_id = check.channel_id
        with using_language(check.language):
            notice = ready_checks.failed_check_notice(waiters)
        return OutgoingMessage(notice, mentions=_user_ids(waiters))

    async def _compose_lobby_news(
        self, waiters: list[Waiter]
    ) -> OutgoingMessage | None:
        told_of = waiters[0].told_of
        assert told_of
        table = await find_lobby_with_room(self._club, told_of.table_id)
        if table is None:
            return None
        self._channel_id = table.place.channel_id
        with using_language(table.place.language):
            notice = news.lobby_opened(view_table(table), waiters)
        return self._as_news(notice, waiters)

    def _compose_lapse(self, waiters: list[Waiter]) -> OutgoingMessage:
        """Tell people of a lapse where they were called, or else where they queued."""
        place = waiters[0].call or waiters[0]
        self._channel_id = place.channel_id
        with using_language(place.language):
            notice = news.place_lapsed(waiters)
        return self._as_news(notice, waiters)

    def _as_news(self, notice: Screen, waiters: list[Waiter]) -> OutgoingMessage:
        """Return a message that pings only those of its people who want that now."""
        now = self._club.clock()
        to_ping = [waiter for waiter in waiters if may_be_pinged(waiter, now)]
        return OutgoingMessage(notice, mentions=_user_ids(to_ping), silent=not to_ping)

    async def destination(self, purpose: Purpose) -> int:
        return self._channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Give up on a message that Discord refuses, and return True if so.

        Retrying it would delay the server's ready checks, which last only minutes.
        """
        if not is_refusal(error):
            return False
        # Counting the message as delivered ends the retries.
        await self._club.outbox.record_edited(pending)
        return True


def _user_ids(waiters: list[Waiter]) -> tuple[int, ...]:
    user_ids = [waiter.person.player.user_id_or_zero for waiter in waiters]
    return tuple(dict.fromkeys(user_ids))  # A person may wait at two paces.
