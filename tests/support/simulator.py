"""The Discord side of a test's server: its people, channels, messages and troubles.

Nothing here knows the game. `server.py` adds the bot, and the ways to play.
"""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.support import speed_ups  # noqa: F401  # Importing this applies them.
from tests.support.discord_facts import ENTRY_POINT
from tests.support.members import Member
from tests.support.messages import Answer, Message

# These are Discord's numbers for a kind of interaction, and for a kind of message.
COMPONENT = 3
THREAD_CREATED = 18
# These are its numbers for kinds of option, and for kinds of component.
SUBCOMMAND = 1
SUBCOMMAND_GROUP = 2
_BUTTON = 2
_MENU = 3
# This is one of its error codes.
_CANNOT_MESSAGE_THIS_USER = 50007

_CREW_NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eir", "Finn", "Gus", "Hana", "Ivo"]


class Simulator:
    """One server on simcord. Each async method waits until the bot has gone quiet."""

    def __init__(self):
        self.env = None
        self.bot = None
        self.guild = None
        self.channel = None
        """The usual channel, where everything happens unless a test names another."""
        self.crew_names = _CREW_NAMES

    @property
    def _backend(self):
        return self.env.backend

    # Time.

    @property
    def now(self):
        return self.env.now().timestamp()

    async def wait(self, seconds):
        """Move the virtual clock to just past that many seconds from now."""
        await self.env.advance_time(seconds + 0.01)

    # People.

    def member(self, name, manager=False, guild=None, user=None, roles=()):
        """Add a member to the server, who is a new user unless one is given."""
        guild = guild or self.guild
        manager_role = guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        roles = list(roles)
        if manager:
            roles.insert(0, manager_role)
        user = user or self.env.create_user(name)
        return Member(self, guild.add_member(user, roles=roles))

    def crew(self, count):
        """Add that many members, who are called Ada, Ben, Cleo and so on."""
        return [self.member(name) for name in self.crew_names[:count]]

    def user_with_id(self, name, user_id):
        with self.next_id(user_id):
            return self.env.create_user(name)

    @contextmanager
    def next_id(self, wanted):
        """Give whatever is made meanwhile that id, as a stored database may need."""
        # simcord gets each new id from its method `snowflake`. An instance attribute
        # overrides that method, until it is removed again below.
        if wanted:
            self._backend.snowflake = lambda: wanted
        yield
        vars(self._backend).pop("snowflake", None)

    @contextmanager
    def speaking(self, locale):
        """Put everybody's Discord in that language meanwhile."""
        base_payload = interactions.base_payload

        def localised_payload(*arguments, **options):
            record, payload = base_payload(*arguments, **options)
            return record, payload | {"locale": locale}

        with patch.object(interactions, "base_payload", localised_payload):
            yield

    async def remove(self, member):
        self._backend.remove_member(self.guild.id, member.id)
        await self.env.settle()

    async def rename(self, member, nickname):
        self._backend.edit_member(self.guild.id, member.id, {"nick": nickname})
        await self.env.settle()

    def close_dms(self, member):
        channel_id = self._backend.get_dm_channel(member.id).id
        path = f"/channels/{channel_id}/messages"
        self.fail("POST", path, 403, _CANNOT_MESSAGE_THIS_USER, times=None)

    # Channels and permissions.

    async def channel_without(self, *permissions, voice=False):
        """Make a channel in which the bot lacks those permissions."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        channel = self.guild.create_text_channel(
            "limited", overwrites={self.bot.user: denied}
        )
        if voice:
            # The voice channel takes over the overwrites of that text channel.
            overwrites = self._backend.get_channel(channel.id).overwrites
            channel = self.guild.create_voice_channel("limited")
            self._backend.set_overwrite(channel.id, *overwrites)
        await self.env.settle()
        return channel

    async def channel_for(self, *members):
        """Make a channel that only those members and the bot can see."""
        everyone = self.guild.default_role
        overwrites = {everyone: discord.PermissionOverwrite(view_channel=False)}
        for viewer in [self.bot.user] + [member.actor for member in members]:
            overwrites[viewer] = discord.PermissionOverwrite(view_channel=True)
        channel = self.guild.create_text_channel("hidden", overwrites=overwrites)
        await self.env.settle()
        return channel

    async def deny(self, *permissions):
        """Deny the bot those permissions in the usual channel. See `deny_in`."""
        await self.deny_in(self.channel.id, self.bot.user.id, *permissions)

    async def hide(self, channel, member):
        """Keep that member from seeing the channel."""
        await self.deny_in(channel.id, member.id, "view_channel")

    async def deny_in(self, channel_id, user_id, *permissions):
        """Deny a user those permissions in a channel, in place of any denied before."""
        denied = _permission_bits(*permissions)
        overwrite = Overwrite(user_id, OverwriteType.MEMBER, 0, denied)
        self._backend.set_overwrite(channel_id, overwrite)
        await self.env.settle()

    async def thread(self, channel=None, private_to=()):
        """Make a thread that the bot is in. It is public, unless members are given."""
        parent = channel or self.channel
        if private_to:
            kind = discord.ChannelType.private_thread
        else:
            kind = discord.ChannelType.public_thread
        created = self._backend.create_thread(
            parent.id, "chat", self.bot.user.id, type=kind.value
        )
        for member in private_to:
            self._backend.add_thread_member(created.id, member.id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == created.id)

    async def archive(self, thread):
        """Archive a thread, which takes it out of the bot's cache."""
        self._backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
        await self.env.settle()

    def delete_channel(self, channel):
        self._backend.delete_channel(channel.id)

    # Roles.

    def roles_of(self, member):
        return self._backend.get_guild(self.guild.id).members[member.id].role_ids

    @property
    def roles_made_by_the_bot(self):
        names = {
            call.json["name"]
            for call in self.calls
            if call.method == "POST" and call.path.endswith("/roles")
        }
        roles = self._backend.get_guild(self.guild.id).roles.values()
        return [role for role in roles if role.name in names]

    async def grant(self, role, permission, channel=None):
        """Give a role that one permission, in the whole server or in one channel."""
        granted = _permission_bits(permission)
        if channel:
            overwrite = Overwrite(role.id, OverwriteType.ROLE, granted, 0)
            self._backend.set_overwrite(channel.id, overwrite)
        else:
            self._backend.edit_role(self.guild.id, role.id, {"permissions": granted})
        await self.env.settle()

    async def revoke_from_the_bot(self, permission):
        """Take that permission off every role that the bot has."""
        guild = self._backend.get_guild(self.guild.id)
        for role_id in guild.members[self.bot.user.id].role_ids:
            kept = guild.roles[role_id].permissions & ~_permission_bits(permission)
            self._backend.edit_role(guild.id, role_id, {"permissions": kept})
        await self.env.settle()

    async def delete_role(self, role):
        self._backend.delete_role(self.guild.id, role.id)
        await self.env.settle()

    # Messages.

    def messages(self, channel_id=None, private=False):
        """Return a channel's public messages, plus private ones if `private`."""
        channel_id = channel_id or self.channel.id
        messages = []
        for stored in self._backend.messages.get(channel_id, {}).values():
            if stored.type != THREAD_CREATED and (private or not stored.is_ephemeral):
                messages.append(Message(self, channel_id, stored.id))
        return messages

    @property
    def public(self):
        """The public messages of the usual channel and its threads, oldest first."""
        messages = self.messages()
        for thread in self.channel.threads:
            messages += self.messages(thread.id)
        return sorted(messages, key=lambda message: message.id)

    def saying(self, text):
        """Return the public messages that hold that text."""
        return [message for message in self.public if text in message.text]

    @property
    def blank_pushes(self):
        """The public messages that notify a phone, but have no text for it to show."""
        return [
            message for message in self.public if not (message.plain or message.silent)
        ]

    def chat(self, member, text):
        """Post a member's own message in the usual channel."""
        posted = self._backend.create_message(self.channel.id, member.id, text)
        return Message(self, self.channel.id, posted.id)

    def delete(self, message):
        self._backend.delete_message(message.channel_id, message.id)

    def delete_in_bulk(self, messages):
        message_ids = [message.id for message in messages]
        self._backend.bulk_delete_messages(messages[0].channel_id, message_ids)

    @contextmanager
    def deleting_every_new_message(self):
        """Have another bot delete each new message, before its sender learns its id."""
        backend = self._backend
        emit = backend.emit

        def emit_and_delete(event, payload):
            emit(event, payload)
            if event == "MESSAGE_CREATE":
                channel_id = int(payload["channel_id"])
                message_id = int(payload["id"])
                loop = asyncio.get_running_loop()
                loop.call_soon(backend.delete_message, channel_id, message_id)

        with patch.object(backend, "emit", emit_and_delete):
            yield

    async def at_once(self, *taps):
        """Deliver several taps before the bot can answer any, and return its answers.

        Each tap is a member, a message, an id, and for a menu also the picked values.
        """
        records = [self._deliver_tap(*tap) for tap in taps]
        await self.env.settle(idle=0.001)
        results = [simcord.InteractionResult(self.env, record) for record in records]
        return [Answer(self, result) for result in results]

    def _deliver_tap(self, member, message, tap_id, values=None):
        backend = self._backend
        if values is None:
            data = {"custom_id": tap_id, "component_type": _BUTTON}
        else:
            data = {"custom_id": tap_id, "component_type": _MENU, "values": values}
        record, payload = interactions.base_payload(
            backend,
            type=COMPONENT,
            channel_id=message.channel_id,
            guild_id=backend.get_channel(message.channel_id).guild_id,
            user_id=member.id,
            data=data,
        )
        payload["message"] = dict(serializers.message_payload(backend, message.stored))
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload)
        return record

    # What else the bot has done.

    @property
    def calls(self):
        """Every HTTP request that the bot has made."""
        return self.env.http_requests

    @property
    def pinged_roles(self):
        """For each sent message that could ping any roles, the ids of those roles."""
        pinged = []
        for call in self.calls:
            if call.method == "POST" and isinstance(call.json, dict):
                allowed_mentions = call.json.get("allowed_mentions") or {}
                if allowed_mentions.get("roles"):
                    pinged.append([int(role) for role in allowed_mentions["roles"]])
        return pinged

    @property
    def scheduled_events(self):
        return list(self._backend.get_guild(self.guild.id).scheduled_events.values())

    def picker(self, locale):
        """Return the names that Discord's command picker lists in that language."""
        names = set()
        # simcord keeps commands by server, and the global ones under None.
        for root in self._backend.commands[None].values():
            options = root.get("options", [])
            names.update(_command_names(f"/{root['name']}", options, locale))
        return names

    def add_entry_point(self):
        """Add the command that Discord adds when Activities are switched on."""
        self._backend.commands[None]["launch", ENTRY_POINT] = {
            "id": "4",
            "name": "launch",
            "description": "",
            "type": ENTRY_POINT,
            "handler": 2,
        }

    # Trouble.

    def fail(self, method, path, status, code=0, times=1):
        """Refuse that request so many times, or until `heal` if `times` is None."""
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def heal(self):
        """Stop refusing requests."""
        self._backend.faults.clear()

    async def gateway_event(self, name, *arguments):
        """Have discord.py dispatch an event that simcord cannot cause."""
        with self.env._bot_scope():
            self.bot.dispatch(name, *arguments)
        await self.env.settle()

    @contextmanager
    def unavailable(self):
        """Mark the server as unavailable in the bot's cache, without any event."""
        guild = self.bot.get_guild(self.guild.id)
        guild.unavailable = True
        yield
        guild.unavailable = False

    async def kick_bot(self):
        self._backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        await self.env.settle()


def _permission_bits(*names):
    return discord.Permissions(**dict.fromkeys(names, True)).value


def _command_names(prefix, options, locale):
    """Yield the whole name of each subcommand among a command's options."""
    for option in options:
        translations = option.get("name_localizations") or {}
        name = f"{prefix} {translations.get(locale, option['name'])}"
        if option["type"] == SUBCOMMAND_GROUP:
            yield from _command_names(name, option["options"], locale)
        elif option["type"] == SUBCOMMAND:
            yield name
