"""Keeping count of new messages, to tell when they have buried a hand or a board.

The bot cannot read what people write. It knows only that a message was sent, and
whether that has a picture or a box. A restart forgets the counts.
"""

from collections import OrderedDict, deque
from collections.abc import Callable, Collection
from typing import NamedTuple

import discord

# Heights are counted in short lines of chat.
TALL_MESSAGE_LINES = 3
"""The height of a message that has a picture or a box."""
LINES_THAT_BURY_A_HAND = 3
"""A hand nearly fills a phone, so this much chat pushes its top out of sight."""
LINES_THAT_BURY_A_BOARD = 8

_MAX_CHANNELS = 5000
_MAX_MESSAGES_PER_CHANNEL = 20


class _SentMessage(NamedTuple):
    id: int
    lines: int
    is_ours: bool
    called_user_ids: Collection[int]
    """The people whom it mentions, if it is one of the bot's own."""


class Chatter:
    """The latest public messages in each of the most recently active channels."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[int], None]] = []
        """Each is called with a channel's id, after every new message there."""
        self._latest: OrderedDict[int, deque[_SentMessage]] = OrderedDict()

    def note_message(self, message: discord.Message, *, is_ours: bool) -> None:
        if message.flags.ephemeral:
            return
        called_user_ids = message.raw_mentions if is_ours else ()
        lines = _height_in_lines(message, is_ours=is_ours)
        sent = _SentMessage(message.id, lines, is_ours, called_user_ids)

        channel_id = message.channel.id
        if channel_id not in self._latest:
            self._latest[channel_id] = deque(maxlen=_MAX_MESSAGES_PER_CHANNEL)
        self._latest[channel_id].append(sent)
        self._latest.move_to_end(channel_id)
        if len(self._latest) > _MAX_CHANNELS:
            self._latest.popitem(last=False)

        for listener in self.listeners:
            listener(channel_id)

    def note_deletions(self, channel_id: int, message_ids: Collection[int]) -> None:
        messages = self._latest.get(channel_id, deque())
        for message in list(messages):
            if message.id in message_ids:
                messages.remove(message)

    def has_buried_hand(self, channel_id: int, message_id: int) -> bool:
        below = self._messages_below(channel_id, message_id)
        return sum(message.lines for message in below) >= LINES_THAT_BURY_A_HAND

    def has_buried_board(self, channel_id: int, message_id: int) -> bool:
        """Return whether other people's messages have buried a board.

        The bot's own do not count, or a channel's boards would leapfrog for ever.
        """
        below = self._messages_below(channel_id, message_id)
        lines = sum(message.lines for message in below if not message.is_ours)
        return lines >= LINES_THAT_BURY_A_BOARD

    def calls_user_below(self, channel_id: int, message_id: int, user_id: int) -> bool:
        """Return whether a later message of the bot's own mentions that user."""
        below = self._messages_below(channel_id, message_id)
        return any(user_id in message.called_user_ids for message in below)

    def _messages_below(self, channel_id: int, message_id: int) -> list[_SentMessage]:
        # Discord's ids grow with time.
        latest = self._latest.get(channel_id, ())
        return [message for message in latest if message.id > message_id]


def _height_in_lines(message: discord.Message, *, is_ours: bool) -> int:
    if message.attachments or message.embeds or message.flags.components_v2:
        return TALL_MESSAGE_LINES
    if is_ours:
        # This is a ping, which soon goes. If pings counted, those to slow bidders would
        # move the hands in which they are choosing.
        return 0
    return 1
