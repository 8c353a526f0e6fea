"""Sending an event's messages: its board, its podium, and the notices that ping.

The board is the event's main message. A `Purpose` says which of the messages is meant.
"""

import discord

from club.events.event import Attendance, EventNotice, EventTopic
from club.events.messages import BOARD, PODIUM, wanted_messages
from club.events.notices import FOR_THE_ABSENT
from club.events.service import Events
from club.outbox import PendingMessage, Purpose
from club.people.players import ClubPlayer, Notify
from cogs.core.services import Services
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import is_refusal
from cogs.delivery.workers import GIVE_UP_AFTER_SECONDS, Sender
from cogs.events.screens import board, notices, standings
from cogs.events.venue import load_public_language
from cogs.i18n import using_language

_TOPICS_THAT_ALWAYS_PING = (
    EventTopic.TROUBLE,
    EventTopic.HANDED_OVER,
    EventTopic.REMOVED,
)
"""The topics that reach even someone who has turned their pings off."""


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
            organisers_user_id = self._list_users_to_ping(notice)[0]
            return await self._api.dm_channel(organisers_user_id)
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
        user_ids = self._list_users_to_ping(notice)
        if not user_ids:
            return None
        return OutgoingMessage(
            notices.event_notice(self._event, notice.topic, user_ids),
            mentions=user_ids,
            # An event that is not a game night is a league. Its players may be
            # asleep, and its notices are not urgent.
            silent=not self._event.is_game_night,
        )

    def _find_notice(self, purpose: Purpose) -> EventNotice | None:
        for notice in self._event.calls:  # These are the event's current notices.
            if notice.number == purpose.number:
                return notice
        return None

    def _list_users_to_ping(self, notice: EventNotice) -> tuple[int, ...]:
        user_ids = []
        for player_id in notice.players:
            person = self._event.people.get(player_id)
            if person is None or not person.player.user_id:
                continue  # They are no longer in the event, or have erased their data.
            if self._should_ping(person.player, notice.topic):
                user_ids.append(person.player.user_id)
        return tuple(user_ids)

    def _should_ping(self, player: ClubPlayer, topic: EventTopic) -> bool:
        is_absent = self._event.entries.get(player.id) is Attendance.ABSENT
        if topic in FOR_THE_ABSENT and not is_absent:
            return False  # The notice asks them to come back, but they are not absent.
        if topic in _TOPICS_THAT_ALWAYS_PING:
            return True
        return player.preferences.notify is not Notify.NEVER
