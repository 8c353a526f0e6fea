"""What an event's messages say, and where they go."""

import discord

from club.events.calls import FOR_THE_ABSENT
from club.events.event import Attendance, EventNotice, EventTopic
from club.events.messages import BOARD, PODIUM, wanted
from club.events.service import Events
from club.outbox import PendingMessage, Purpose
from club.people.players import Notify
from cogs.core.services import Services
from cogs.delivery.errors import is_refusal
from cogs.delivery.post import Letter
from cogs.delivery.workers import GIVE_UP_AFTER, Sender
from cogs.events.screens import board, calls, standings
from cogs.events.venue import language_of
from cogs.i18n import speaking

_TOLD_REGARDLESS = EventTopic.TROUBLE, EventTopic.HANDED_OVER, EventTopic.REMOVED


class EventSender(Sender):
    def __init__(self, services: Services, event_id: str) -> None:
        self._club, self._post, self._id = services.club, services.post, event_id
        self._events = Events.of(services.club)

    async def prepare(self) -> bool:
        self._event = await self._events.get(self._id)
        self.guild_id = self._event.guild_id
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        event = self._event
        if purpose not in wanted(event):
            return None
        with speaking(await language_of(self._club, event)):
            if purpose in (BOARD, PODIUM):
                return Letter(
                    board.board(event) if purpose == BOARD else standings.podium(event)
                )
            call = self._call(purpose)
            assert call
            called = self._users(call)
            # A league's people live in any time zone, and nothing in it is urgent.
            return (
                Letter(
                    calls.call(event, call.topic, called), called, not event.is_night
                )
                if called
                else None
            )

    async def channel(self, purpose: Purpose) -> int:
        call = self._call(purpose)
        if call and call.topic is EventTopic.TROUBLE and self._event.is_homeless:
            return await self._post.dm_channel(self._users(call)[0])
        return self._event.channel_id

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Without its channel, it tells its organiser and waits. Its message is owed again when that ends."""
        event = self._event
        if not is_refusal(error):
            return False
        if event.over:
            gives_up = self._club.clock() - (event.ended_at or 0) > GIVE_UP_AFTER
        else:
            gives_up = (await self._events.review(event.id)).is_homeless
        if gives_up:
            await self._club.outbox.edited(pending)
        return gives_up

    def _call(self, purpose: Purpose) -> EventNotice | None:
        return next(
            (each for each in self._event.calls if each.number == purpose.number), None
        )

    def _users(self, call: EventNotice) -> tuple[int, ...]:
        event = self._event
        players = [
            event.people[each].player for each in call.players if each in event.people
        ]
        if call.topic in FOR_THE_ABSENT:
            players = [
                each
                for each in players
                if event.entries.get(each.id) is Attendance.ABSENT
            ]
        if call.topic not in _TOLD_REGARDLESS:
            players = [
                each for each in players if each.preferences.notify is not Notify.NEVER
            ]
        return tuple(each.user_id for each in players if each.user_id)
