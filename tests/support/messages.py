"""The messages on the simulated Discord, and the bot's answers, as a test reads them.

A control is a button or a menu. Its verb is the part of its id before the first colon,
which the bot calls its route.
"""

import re

import discord
import simcord
from simcord.components import walk_components

_VERBS_OF_CARDS = ("play", "card", "queue", "unqueue")
_TEXT_DISPLAY = 10
"""Discord's number for a component that holds text."""
_SILENT = discord.MessageFlags(suppress_notifications=True).value


class Message:
    """A handle on a message, which always shows what the message says now."""

    def __init__(self, server, channel_id, message_id):
        self.server = server
        self.channel_id = channel_id
        self.id = message_id

    @property
    def stored(self):
        """The message as simcord's backend holds it."""
        return self.server.env.backend.get_message(self.channel_id, self.id)

    @property
    def handle(self):
        """The message as simcord's actors take it."""
        return simcord.ResponseMessage(self.server.env, self.stored)

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def silent(self):
        return bool(self.stored.flags & _SILENT)

    @property
    def pings(self):
        """The ids of the users whom the message mentions."""
        return set(self.stored.mention_user_ids)

    @property
    def notified(self):
        """The ids of the mentioned users whom the bot has allowed it to notify."""
        return set(self.stored.ping_user_ids)

    @property
    def plain(self):
        """Whether it has text outside its components, which a notification can show."""
        return bool(self.stored.content)

    @property
    def text(self):
        components = self.stored.components
        if self.plain:
            components = [
                {"type": _TEXT_DISPLAY, "content": self.stored.content}
            ] + components
        return text_of(components)

    @property
    def commands(self):
        """The commands that the message names, as a reader sees them."""
        mentioned = re.findall(r"<(/skullking[^:>]*):\d+>", self.text)
        spelled_out = re.findall(r"`(/skullking[^`]*)`", self.text)
        return set(mentioned + spelled_out)

    @property
    def links(self):
        """The addresses of the message's link buttons."""
        components = walk_components(self.stored.components)
        return [component["url"] for component in components if component.get("url")]

    @property
    def file(self):
        """The bytes of the message's first attachment."""
        return self.server.env.backend.cdn.get(self.stored.attachments[0]["url"])

    @property
    def files(self):
        """The bytes of each of the message's attachments, by its name."""
        cdn = self.server.env.backend.cdn
        return {
            attachment["filename"]: cdn.get(attachment["url"])
            for attachment in self.stored.attachments
        }

    def controls(self, verb=None, enabled=True):
        """Return the controls with that verb, or all of them.

        By default only enabled controls count. `enabled=False` adds the disabled ones.
        """
        controls = []
        for component in walk_components(self.stored.components):
            if "custom_id" not in component:
                continue
            if enabled and component.get("disabled"):
                continue
            if verb is None or _verb_of(component) == verb:
                controls.append(component)
        return controls

    def ids(self, verb=None, enabled=True):
        """Return the ids of the controls that `controls` would return."""
        return [control["custom_id"] for control in self.controls(verb, enabled)]

    @property
    def cards(self):
        """The card buttons of a hand, whoever's turn it is."""
        controls = self.controls(enabled=False)
        return [button for button in controls if _verb_of(button) in _VERBS_OF_CARDS]

    def options(self, verb):
        """Return the values that the first menu with that verb offers."""
        menu = self.controls(verb)[0]
        return [option["value"] for option in menu["options"]]


class FollowedHand(Message):
    """A handle on a person's hand, which follows it to the message that replaces it."""

    def __init__(self, message, user_id):
        self._user_id = user_id
        self._table_ids = {tap_id.split(":")[1] for tap_id in message.ids("scores")}
        super().__init__(message.server, message.channel_id, message.id)

    @property
    def id(self):
        in_channel = self.server.env.backend.messages[self.channel_id]
        if self._id not in in_channel:
            self._id = self._find_replacement(in_channel)
        return self._id

    @id.setter
    def id(self, message_id):
        self._id = message_id

    def _find_replacement(self, in_channel):
        for stored in reversed(in_channel.values()):
            if not stored.is_ephemeral or not stored.visible_to(self._user_id):
                continue
            message = Message(self.server, self.channel_id, stored.id)
            if any(
                message.ids("scores") == [f"scores:{key}"] for key in self._table_ids
            ):
                return stored.id
        return self._id


class Answer:
    """All that the bot showed in answer to one interaction."""

    def __init__(self, server, result):
        assert result.acknowledged, "the interaction got no answer"
        self.result = result
        self.form = result.modal
        self.messages = [
            Message(server, shown.channel_id, shown.id)
            for shown in (result.response, *result.followups)
            if shown
        ]
        self.message = self.messages[0] if self.messages else None
        self.text = "\n".join(message.text for message in self.messages)
        """The text as it was just after the answer. Later edits do not change it."""


def text_of(components):
    """Return the text of the components, with its special spaces made ordinary."""
    parts = walk_components(components)
    text = "\n".join(part["content"] for part in parts if "content" in part)
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{EN SPACE}", " ")


def _verb_of(control):
    return control["custom_id"].split(":")[0]
