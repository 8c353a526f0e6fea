"""Sending an event's messages: its board, its podium, and the notices that ping.

The board is the event's main message. A `Purpose` says which of the messages is meant.
"""

import discord

from club.events.event import EventNotice, EventTopic
from club.events.messages import BOARD, PODIUM, wanted_messages
from club.events.notices import list_readers
from club.events.quiet_hours import makes_a_sound
from club.events.service import Events
from club.outbox import PendingMessage, Purpose
from cogs.core.services import Services
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import is_refusal
from cogs.delivery.workers import GIVE_UP_AFTER_SECONDS, Sender
from cogs.events.screens import board, notices, standings
from cogs.events.venue import load_public_language
from presentation.i18n import using_language


class EventSender(Sender):
    """Tells delivery what one event's messages say, and where they go."""

    def __init__(self, services: Services, event_id: str) -> None:
        self._club = services.club
        self._api = services.api
        self._events = Events.of(services.club)
        self._event_id = event_id

    async def prepare(self) -> bool:
        self._event = await self._events.get(self._event_id)
        self.guild_id = self._event.guild_id
        return False  # Loading has not changed the event.

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        event = self._event
        if purpose not in wanted_messages(event):
            return None
        language = await load_public_language(self._club, event)
        with using_language(language):
            if purpose == BOARD:
                return OutgoingMessage(board.board(event))
            if purpose == PODIUM:
                return OutgoingMessage(standings.podium(event))
            return self._notice_message(purpose)

    async def destination(self, purpose: Purpose) -> int:
        """Return the id of the channel for a message, which is usually the event's.

        The notice that the bot cannot use the event's channel, or one of its tables,
        goes to the organiser by DM.
        """
        notice = self._find_notice(purpose)
        if (
            notice is not None
            and notice.topic is EventTopic.TROUBLE
            and self._event.has_channel_trouble
        ):
            # A notice of trouble pings only the organiser.
            organiser = list_readers(self._event, notice.topic, notice.players)[0]
            assert organiser.user_id
            return await self._api.dm_channel(organiser.user_id)
        return self._event.channel_id

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Give up on a refused message if retrying is of no use. Return True if so.

        Retrying is of no use long after the event's end, or while the bot cannot use
        the event's channel or one of its tables. In the second case the organiser is
        told, and the messages become pending again when the trouble ends.
        """
        event = self._event
        if not is_refusal(error):
            return False

        if event.is_over:
            seconds_since_end = self._club.clock() - (event.ended_at or 0)
            gives_up = seconds_since_end > GIVE_UP_AFTER_SECONDS
        else:
            reviewed_event = await self._events.bring_up_to_date(event.id)
            gives_up = reviewed_event.has_channel_trouble
        if gives_up:
            # Counting the message as delivered ends the retries.
            await self._club.outbox.record_edited(pending)
        return gives_up

    def _notice_message(self, purpose: Purpose) -> OutgoingMessage | None:
        """Return the message for a notice, or None if it has nobody left to ping."""
        notice = self._find_notice(purpose)
        assert notice  # `compose` has checked that the event wants this message.
        readers = list_readers(self._event, notice.topic, notice.players)
        if not readers:
            return None
        user_ids = tuple(reader.user_id for reader in readers if reader.user_id)
        return OutgoingMessage(
            notices.event_notice(self._event, notice.topic, user_ids),
            mentions=user_ids,
            # A reader may have fallen asleep since the notice was due.
            silent=not makes_a_sound(self._event, readers, self._club.clock()),
        )

    def _find_notice(self, purpose: Purpose) -> EventNotice | None:
        for notice in self._event.calls:  # These are the event's current notices.
            if notice.number == purpose.number:
                return notice
        return None
