"""The state of the fake Discord, and the ways in which a test acts on it."""

import asyncio
import itertools
import json
import os
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.loopback import payloads
from tests.support.loopback.posted import EPHEMERAL, Posted
from tests.support.rate_limits import RateLimits

TOKEN = "right.token.here"
ROOT = Path(__file__).parents[3]

# These are Discord's numbers for the kinds of interaction.
_COMMAND = 2
_TAP = 3
_SUBMITTED_FORM = 5

# These are its numbers for the kinds of component.
_BUTTON = 2
_MENU = 3
_TEXT_INPUT = 4
_LABEL = 18

# These are its numbers for the kinds of command, and of a command's option.
_SLASH_COMMAND = 1
_SUBCOMMAND = 1
_TEXT_OPTION = 3

_GUILD_MESSAGES_INTENT = 1 << 9
_TOKEN_LIFETIME_SECONDS = 15 * 60


@dataclass
class Interaction:
    """A command, a tap or a submitted form, and how the bot has answered it."""

    channel: int
    message: Posted | None
    """The message that was tapped, or else the one that the bot answered with."""
    answered: asyncio.Future
    """This gets Discord's number for the kind of answer."""
    began: float = field(default_factory=time.monotonic)
    seconds_to_answer: float | None = None
    said: str = ""
    """The text of the answer itself. Its message may be edited again a moment later."""
    follow_ups: list = field(default_factory=list)

    def find_message(self, id_in_path):
        """Return the follow-up with that id, or else the first answer's message."""
        for message in self.follow_ups:
            if str(message.id) == id_in_path:
                return message
        return self.message


class Discord:
    def __init__(self, guilds=1, channels=1, roles=1, shards=1):
        self.url = ""
        self.shards = shards
        self.roles = roles
        """The number of roles in each server."""
        self.ids = itertools.count(1 << 50)

        self.application = payloads.application()
        """The application as the portal has it. An icon stays as it was sent."""
        self.bot_user = payloads.user(payloads.APPLICATION)

        self.guilds = {}
        """The ids of each server's channels."""
        self.guild_of = {}
        """The server of every channel and thread."""
        for number in range(1, guilds + 1):
            # Discord picks a server's shard by the bits of its id above the lowest 22.
            self._add_guild(number << 22, channels)

        # This is what the bot has made.
        self.messages: dict[int, Posted] = {}
        """The public messages that exist now."""
        self.by_channel = defaultdict(dict)
        self.sends = []
        """Every message that was ever sent to a channel."""
        self.nonces = {}
        """Those messages by their nonces, so that a repeated send posts nothing."""
        self.threads = []
        """The threads that were not started from a message."""
        self.commands = []
        self.emojis = []
        self.interactions: dict[str, Interaction] = {}

        # This is how the bot has behaved.
        self.calls = Counter()
        """The number of calls, by their method and their path without its ids."""
        self.uploads = Counter()
        """The number of those calls that carried a file."""
        self.logins = 0
        self.intents = 0
        self.sockets = {}
        """The open gateway connection of each shard."""
        self.ready = asyncio.Event()
        """This is set while every shard is connected."""

        # A test changes these to make trouble. The three sets hold channels' ids.
        self.gone = set()
        self.forbidden = set()
        self.archived = set()
        self.accepting = True
        """If this is False, Discord is down."""
        self.fault = None
        """A coroutine function that gets each request. It may hang or raise Refusal."""
        self.fault_after = None
        """The same as `fault`, but called once the request has had its effect."""
        self.limits = RateLimits()
        self.limited = False
        """Whether the rate limits are reported to the bot, and enforced."""
        self.refuses_files = False
        self.deletes = True
        """If this is False, deleting a message succeeds but leaves it in place."""

        self._announcements = set()

    def _add_guild(self, guild_id, channel_count):
        channel_ids = [guild_id + number for number in range(1, channel_count + 1)]
        self.guilds[guild_id] = channel_ids
        for channel_id in channel_ids:
            self.guild_of[channel_id] = guild_id

    async def launch(
        self, folder, *arguments, module="tests.support.child", **environment
    ):
        """Start the real entry point against this fake, and return its process.

        Its database is in that folder, and its output goes to `bot.log` there.
        """
        defaults = {
            "DISCORD_TOKEN": TOKEN,
            "SKULLKING_DB": str(folder / "skullking.db"),
            "STAND_IN": self.url,
            "PYTHONPATH": str(ROOT),
        }
        self.ready.clear()
        with (folder / "bot.log").open("a") as log:
            return await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                module,
                *arguments,
                env=os.environ | defaults | environment,
                cwd=folder,
                stdout=log,
                stderr=log,
            )

    # What people do. Each returns an `Interaction` once the bot has answered it, or
    # raises TimeoutError.

    async def command(
        self, guild, channel, user_id, name, root="skullking", timeout=3.0, **options
    ):
        values = [
            {"name": option, "type": _TEXT_OPTION, "value": text}
            for option, text in options.items()
        ]
        subcommand = {"name": name, "type": _SUBCOMMAND, "options": values}
        data = {
            "id": "1",
            "name": root,
            "type": _SLASH_COMMAND,
            "options": [subcommand],
        }
        return await self.interact(guild, channel, user_id, data, timeout=timeout)

    async def tap(self, guild, user_id, message, tap_id, timeout=3.0):
        data = {"custom_id": tap_id, "component_type": _BUTTON}
        channel = message.channel
        return await self.interact(guild, channel, user_id, data, message, timeout)

    async def submit(self, guild, channel, user_id, form_id, **entered):
        """Submit a form. A text is typed into its field, and a list is picked."""
        components = []
        for field_id, value in entered.items():
            if isinstance(value, list):
                component = {"custom_id": field_id, "type": _MENU, "values": value}
            else:
                component = {"custom_id": field_id, "type": _TEXT_INPUT, "value": value}
            components.append({"type": _LABEL, "component": component})
        data = {"custom_id": form_id, "components": components}
        return await self.interact(guild, channel, user_id, data)

    async def interact(self, guild, channel, user_id, data, message=None, timeout=3.0):
        interaction_id = next(self.ids)
        token = f"token{interaction_id}"
        answered = asyncio.get_running_loop().create_future()
        interaction = Interaction(channel, message, answered)
        self.interactions[token] = interaction

        if "components" in data:
            kind = _SUBMITTED_FORM
        elif message:
            kind = _TAP
        else:
            kind = _COMMAND
        payload = payloads.interaction(
            interaction_id, token, kind, data, guild, channel, user_id
        )
        if message:
            payload["message"] = message.payload()

        await self.emit(guild, "INTERACTION_CREATE", payload)
        self._forget_expired_tokens()
        # An answer that comes too late must still find its future.
        await asyncio.wait_for(asyncio.shield(answered), timeout)
        return interaction

    def _forget_expired_tokens(self):
        expired_before = time.monotonic() - _TOKEN_LIFETIME_SECONDS
        while self.interactions:
            oldest_token = next(iter(self.interactions))
            if self.interactions[oldest_token].began >= expired_before:
                return
            del self.interactions[oldest_token]

    # Messages.

    def public(self, channel):
        """Return the public messages of a channel, the oldest first."""
        return list(self.by_channel[channel].values())

    def post(self, channel, body):
        is_private = bool(body.get("flags", 0) & EPHEMERAL)
        message = Posted(next(self.ids), channel, body, is_private)
        if not is_private:
            self.messages[message.id] = message
            self.by_channel[channel][message.id] = message
            self.announce_message("MESSAGE_CREATE", message)
        return message

    def delete(self, message):
        self.messages.pop(message.id, None)
        self.by_channel[message.channel].pop(message.id, None)
        self.announce_message("MESSAGE_DELETE", message)

    # The gateway.

    @property
    def gateway_url(self):
        return self.url.replace("http", "ws")

    def shard_of(self, guild):
        return (guild >> 22) % self.shards

    def guild_payload(self, guild):
        threads = [
            thread for thread in self.threads if thread["guild_id"] == str(guild)
        ]
        return payloads.guild(guild, self.roles, self.guilds[guild], threads)

    async def emit(self, guild, event, data):
        """Send the bot an event of that server, if its shard is connected."""
        socket = self.sockets.get(self.shard_of(guild))
        if socket is not None:
            with suppress(ConnectionError):
                await self.send_event(socket, event, data)

    async def send_event(self, socket, event, data):
        sequence_number = next(self.ids) % 10**9
        frame = {"op": 0, "t": event, "s": sequence_number, "d": data}
        await socket.send_str(json.dumps(frame))

    def announce(self, guild, event, data):
        """Emit an event in the background."""
        task = asyncio.create_task(self.emit(guild, event, data))
        self._announcements.add(task)
        task.add_done_callback(self._announcements.discard)

    def announce_message(self, event, message):
        """Tell a bot with the right intent about a public message, even its own."""
        guild = self.guild_of.get(message.channel)
        if guild is not None and self.intents & _GUILD_MESSAGES_INTENT:
            self.announce(guild, event, message.payload() | {"guild_id": str(guild)})

    async def drop_gateway(self):
        self.ready.clear()
        for socket in list(self.sockets.values()):
            await socket.close(code=4000)
