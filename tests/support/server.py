"""The real bot on a simulated Discord, with a real SQLite file. With `discord_facts`, it hides simcord."""

import asyncio
import math
import pickle
import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.components import walk_components
from simcord.enums import OverwriteType

from club.clocks.units import DAY
from club.store.database import open_database
from club.tables.autoplay import computer_move
from cogs.client import SkullKingBot
from cogs.runtime import Runtime
from tests.support.discord_facts import ENTRY_POINT

# simcord looks every 50 ms for whether the bot has gone quiet, which would make a game take a minute.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001
# It copies a message four times for each edit, and every card edits every hand.
simcord.components.deepcopy = lambda payload: pickle.loads(pickle.dumps(payload))

COMPONENT, THREAD_CREATED = 3, 18
SUBCOMMAND, SUBCOMMAND_GROUP = 1, 2
RADIO_GROUP = 21
# Every kind of menu, and a group of checkboxes.
PICKERS = (3, 5, 6, 7, 8, 22)


class Message:
    """A live handle: it always shows what the message says now."""

    def __init__(self, server, channel_id, message_id):
        self.server, self.channel_id, self.id = server, channel_id, message_id

    @property
    def stored(self):
        return self.server.env.backend.get_message(self.channel_id, self.id)

    @property
    def handle(self):
        return simcord.ResponseMessage(self.server.env, self.stored)

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def silent(self):
        return bool(
            self.stored.flags & discord.MessageFlags(suppress_notifications=True).value
        )

    @property
    def pings(self):
        return set(self.stored.mention_user_ids)

    @property
    def plain(self):
        """Whether it has text that a phone's notification can show."""
        return bool(self.stored.content)

    @property
    def text(self):
        return text_of(
            [{"type": 10, "content": self.stored.content}] * self.plain
            + self.stored.components
        )

    @property
    def commands(self):
        """The commands that it names, as they are shown. A mention is never translated."""
        mentioned = re.findall(r"<(/skullking[^:>]*):\d+>", self.text)
        spelled_out = re.findall(r"`(/skullking[^`]*)`", self.text)
        return {*mentioned, *spelled_out}

    @property
    def file(self):
        return self.server.env.backend.cdn.get(self.stored.attachments[0]["url"])

    def controls(self, verb=None, enabled=True):
        return [
            each
            for each in walk_components(self.stored.components)
            if "custom_id" in each and verb in (None, each["custom_id"].split(":")[0])
            if not (enabled and each.get("disabled"))
        ]

    def ids(self, verb=None, enabled=True):
        return [each["custom_id"] for each in self.controls(verb, enabled)]

    @property
    def cards(self):
        """A hand's card buttons, whoever's turn it is."""
        routes = ("play", "card", "queue", "unqueue")
        return [
            each
            for each in self.controls(enabled=False)
            if each["custom_id"].split(":")[0] in routes
        ]

    def options(self, verb):
        return [option["value"] for option in self.controls(verb)[0]["options"]]


def text_of(components):
    """With ordinary spaces, so that tests can be read."""
    text = "\n".join(
        each["content"] for each in walk_components(components) if "content" in each
    )
    return text.replace("\u00a0", " ").replace("\u2002", " ")


class Answer:
    def __init__(self, server, result):
        assert result.acknowledged, "the interaction got no answer"
        self.result, self.form = result, result.modal
        shown = [each for each in (result.response, *result.followups) if each]
        self.messages = [Message(server, each.channel_id, each.id) for each in shown]
        self.message = self.messages[0] if self.messages else None
        self.text = "\n".join(each.text for each in self.messages)


class Member:
    def __init__(self, server, actor):
        self.server, self.actor, self.id, self.name = (
            server,
            actor,
            actor.id,
            actor.name,
        )
        self.hand = None
        self._forms_seen = {}

    def _at(self, channel_id):
        in_dm = self.server.env.backend.get_channel(channel_id).guild_id is None
        return self.actor.user if in_dm else self.actor

    async def command(self, name, channel=None, root="skullking", **options):
        result = await self.actor.slash(
            channel or self.server.channel, f"{root} {name}", **options
        )
        return Answer(self.server, result)

    async def admin(self, name, **options):
        return await self.command(name, root="skullking-admin", **options)

    async def suggestions(self, name, option, typed="", root="skullking"):
        return await self.actor.autocomplete(
            self.server.channel, f"{root} {name}", option, typed
        )

    async def tap(self, message, what):
        """`what` is a whole id, or the verb of the first enabled button that has it."""
        tap_id = what if ":" in what else message.ids(what)[0]
        return Answer(
            self.server,
            await self._at(message.channel_id).click(message.handle, custom_id=tap_id),
        )

    async def choose(self, message, what, *values):
        tap_id = what if ":" in what else message.ids(what)[0]
        result = await self._at(message.channel_id).select(
            message.handle, values, custom_id=tap_id
        )
        return Answer(self.server, result)

    async def submit(self, asked, **values):
        """Fields that are not given keep what the form showed, as they do on Discord.

        A phone shows the values from the first time that it saw the form's id.
        """
        form = self._forms_seen.setdefault(asked.form["custom_id"], asked.form)
        for field in walk_components(form["components"]):
            chosen = [
                option["value"]
                for option in field.get("options", [])
                if option.get("default")
            ]
            shown = (
                (chosen[0] if field["type"] == RADIO_GROUP else chosen)
                if chosen
                else field.get("value")
            )
            if shown and "custom_id" in field:
                values.setdefault(field["custom_id"], shown)
            if field["type"] in PICKERS and not (
                values.get(field["custom_id"]) or field.get("default_values")
            ):
                assert field.get("min_values") == 0, (
                    f"Discord wants a pick in {field['custom_id']}"
                )
        actor = self._at(asked.result._interaction.channel_id)
        return Answer(self.server, await actor.submit_modal(asked.result, values))

    async def forge(self, message, tap_id, values=None):
        """Send an id that need not be on the message, as a stale or altered client could."""
        return (await self.server.at_once((self, message, tap_id, values)))[0]

    async def open_hand(self):
        self.hand = (await self.tap(self.server.board, "hand")).message
        return self.hand

    @property
    def dms(self):
        channel_id = self.server.env.backend.dm_channels.get(self.id)
        return self.server.messages(channel_id) if channel_id else []

    def next_tap(self, hand=None):
        """The id of a random legal move on the hand, if it asks for one."""
        hand = hand or self.hand
        choosing = hand.ids("choose") if "Still to pick" not in hand.text else []
        asked = (
            hand.ids("play")
            or choosing
            or (hand.ids("bid") if "How many tricks" in hand.text else [])
        )
        return self.server.rng.choice(asked) if asked else None

    async def move(self):
        if (tap_id := self.next_tap()) and tap_id.endswith("discard"):
            count = self.hand.controls("choose")[0]["min_values"]
            await self.choose(
                self.hand,
                tap_id,
                *self.server.rng.sample(self.hand.options("choose"), count),
            )
        elif tap_id:
            await self.tap(self.hand, tap_id)
        return bool(tap_id)

    async def bid(self, tricks):
        return await self.tap(self.hand, self.hand.ids("bid")[tricks])

    async def play(self, card_id):
        return await self.tap(
            self.hand,
            next(
                each for each in self.hand.ids("play") if each.endswith(f":{card_id}")
            ),
        )

    async def visit(self):
        """Open the hand and make every move that it asks for."""
        await self.open_hand()
        moves = 0
        while await self.move():
            moves += 1
        return moves


async def play_out(crew):
    """Until none of their open hands asks for a move."""
    while any([await person.move() for person in crew]):
        pass


class Server:
    def __init__(self, path, seed, runtime):
        self.path, self.rng = path, Random(seed)
        base = Runtime(
            computer_delay=0,
            double_tap=0,
            calls_per_second=math.inf,
            taps_per_second=math.inf,
            heartbeat=DAY,
            patrol=365 * DAY,
        )
        # Most tests read text, and are quicker without drawing.
        self.runtime = replace(
            base,
            idle=self._idle,
            rng=Random(seed),
            **{"pictures": False, "emojis": False} | runtime,
        )
        self.files = AsyncExitStack()
        self.env = self.bot = self.guild = self.channel = self.lobby = None

    async def _idle(self, awaitable):
        return await self.env.external_wait(awaitable, reason="idle")

    async def new_bot(self):
        db = await self.files.enter_async_context(open_database(self.path))
        self.bot = SkullKingBot(db, self.runtime, shard_count=1)
        return self.bot

    async def restart(self, down_for=0):
        """With no downtime it is a crash: the bot gets no chance to tidy up."""
        if down_for:
            with self.env.time_context():
                await self.bot.stop_working()
            await self.env.restart_bot(
                discord.AutoShardedClient(intents=self.bot.intents, shard_count=1)
            )
            await self.env.advance_time(down_for)
        old_files, self.files = self.files, AsyncExitStack()
        await self.env.restart_bot(await self.new_bot())
        await old_files.aclose()

    async def wait(self, seconds):
        await self.env.advance_time(seconds + 0.01)

    @property
    def now(self):
        return self.env.now().timestamp()

    def member(self, name, manager=False, guild=None, user=None, roles=()):
        guild = guild or self.guild
        managers = guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        roles = [managers] * manager + [*roles]
        return Member(
            self, guild.add_member(user or self.env.create_user(name), roles=roles)
        )

    @contextmanager
    def next_id(self, wanted):
        """Lets a stored database meet the same channel and people again."""
        if wanted:
            self.env.backend.snowflake = lambda: wanted
        yield
        vars(self.env.backend).pop("snowflake", None)

    @contextmanager
    def speaking(self, locale):
        """Everybody's Discord is in that language meanwhile."""
        plain = interactions.base_payload

        def localised(*arguments, **options):
            record, payload = plain(*arguments, **options)
            return record, payload | {"locale": locale}

        with patch.object(interactions, "base_payload", localised):
            yield

    def user_with_id(self, name, user_id):
        with self.next_id(user_id):
            return self.env.create_user(name)

    def crew(self, count):
        return [
            self.member(name)
            for name in [
                "Ada",
                "Ben",
                "Cleo",
                "Dev",
                "Eir",
                "Finn",
                "Gus",
                "Hana",
                "Ivo",
            ][:count]
        ]

    async def channel_without(self, *permissions, voice=False):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        channel = self.guild.create_text_channel(
            "limited", overwrites={self.bot.user: denied}
        )
        if voice:
            overwrites = self.env.backend.get_channel(channel.id).overwrites
            channel = self.guild.create_voice_channel("limited")
            self.env.backend.set_overwrite(channel.id, *overwrites)
        await self.env.settle()
        return channel

    async def deny(self, *permissions):
        """To the bot, in the usual channel, in place of whatever was denied before."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        self.env.backend.set_overwrite(
            self.channel.id,
            Overwrite(self.bot.user.id, OverwriteType.MEMBER, 0, denied),
        )
        await self.env.settle()

    async def channel_for(self, *members):
        """Only they, and the bot, can see it."""
        sees = {
            each: discord.PermissionOverwrite(view_channel=True)
            for each in (self.bot.user, *(it.actor for it in members))
        }
        hidden = {
            self.guild.default_role: discord.PermissionOverwrite(view_channel=False)
        }
        channel = self.guild.create_text_channel("hidden", overwrites=hidden | sees)
        await self.env.settle()
        return channel

    async def hide(self, channel, member):
        """That member can no longer see the channel."""
        denied = discord.Permissions(view_channel=True).value
        self.env.backend.set_overwrite(
            channel.id, Overwrite(member.id, OverwriteType.MEMBER, 0, denied)
        )
        await self.env.settle()

    async def thread(self, channel=None, private_to=()):
        """A thread that the bot is in. It is public unless it is private to some members."""
        backend = self.env.backend
        kind = (
            discord.ChannelType.private_thread
            if private_to
            else discord.ChannelType.public_thread
        )
        parent = channel or self.channel
        made = backend.create_thread(
            parent.id, "chat", self.bot.user.id, type=kind.value
        )
        for member in private_to:
            backend.add_thread_member(made.id, member.id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == made.id)

    async def archive(self, thread):
        """Discord does this to an idle thread, which then drops out of the bot's cache."""
        self.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
        await self.env.settle()

    @property
    def scheduled_events(self):
        return [*self.env.backend.get_guild(self.guild.id).scheduled_events.values()]

    def picker(self, locale):
        """The commands as Discord lists them for someone who uses it in that language."""

        def names(prefix, options):
            for option in options:
                name = (option.get("name_localizations") or {}).get(
                    locale, option["name"]
                )
                if option["type"] == SUBCOMMAND_GROUP:
                    yield from names(f"{prefix} {name}", option["options"])
                elif option["type"] == SUBCOMMAND:
                    yield f"{prefix} {name}"

        roots = self.env.backend.commands[None].values()
        return {
            name
            for root in roots
            for name in names(f"/{root['name']}", root.get("options", []))
        }

    def add_entry_point(self):
        """Discord adds this command when Activities are switched on in the portal."""
        command = {
            "id": "4",
            "name": "launch",
            "description": "",
            "type": ENTRY_POINT,
            "handler": 2,
        }
        self.env.backend.commands[None]["launch", ENTRY_POINT] = command

    @property
    def blank_pushes(self):
        """The public messages that notify a phone, but have no text that it can show."""
        return [
            message for message in self.public if not (message.plain or message.silent)
        ]

    @property
    def pinged_roles(self):
        """For each message that was sent, the roles that Discord was allowed to ping."""
        allowed = (
            call.json.get("allowed_mentions") or {}
            for call in self.calls
            if call.method == "POST" and isinstance(call.json, dict)
        )
        return [[*map(int, each["roles"])] for each in allowed if each.get("roles")]

    def messages(self, channel_id=None, private=False):
        channel_id = channel_id or self.channel.id
        stored = self.env.backend.messages.get(channel_id, {}).values()
        shown = (
            each
            for each in stored
            if each.type != THREAD_CREATED and (private or not each.is_ephemeral)
        )
        return [Message(self, channel_id, each.id) for each in shown]

    @property
    def public(self):
        """Every public message of the channel and its threads, oldest first."""
        places = [self.channel, *self.channel.threads]
        return sorted(
            (each for place in places for each in self.messages(place.id)),
            key=lambda each: each.id,
        )

    def saying(self, text):
        return [each for each in self.public if text in each.text]

    @property
    def board(self):
        return [each for each in self.public if each.ids("more")][-1]

    @property
    def over(self):
        return any(each.ids("rematch") for each in self.public[-3:])

    @property
    def table_id(self):
        return self.sql("SELECT id FROM tables ORDER BY rowid DESC")[0][0]

    async def table(self):
        return await self.bot.club.tables.get(self.table_id)

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    @property
    def move_count(self):
        return self.sql("SELECT count(*) FROM moves")[0][0]

    @property
    def calls(self):
        return self.env.http_requests

    async def open_lobby(self, people, computers=0, pace=None, **rules):
        host, *guests = people
        self.lobby = (
            await host.command("new", **({"pace": pace} if pace else {}))
        ).message
        if rules:
            await host.submit(await host.tap(self.lobby, "setup"), **rules)
        for guest in guests:
            await guest.tap(self.lobby, "join")
        for _ in range(computers):
            await host.tap(self.lobby, "computer")
        return self.lobby

    async def house_rules(self, host, **groups):
        """The lobby's rules screen, after ticking those switches of each group."""
        page = (await host.tap(self.lobby, "house")).message
        for group, switches in groups.items():
            await host.choose(
                page, f"house_switches:lobby:{self.table_id}:{group}", *switches
            )
        return page

    async def start_game(
        self, people, computers=0, pace=None, open_hands=True, **rules
    ):
        await people[0].tap(
            await self.open_lobby(people, computers, pace, **rules), "start"
        )
        for person in people if open_hands else ():
            await person.open_hand()

    async def play(self, people, until=lambda: False):
        """One tap a move, on hands that are never opened again."""
        while not until() and not self.over:
            for person in people:
                if await person.move():
                    break
            else:
                raise AssertionError(
                    f"nobody's hand asks for a move:\n{self.board.text}"
                )

    async def by_seat(self, people):
        table = await self.table()
        return sorted(people, key=lambda person: table.seat_of(person.id))

    async def play_to(self, people, text):
        await self.play(people, until=lambda: self.over or text in self.board.text)
        assert text in self.board.text

    async def at_once(self, *taps):
        """Deliver taps of (member, message, id[, values]) before the bot gets to answer any of them."""
        backend, records = self.env.backend, []
        for member, message, tap_id, *values in taps:
            data = {"custom_id": tap_id, "component_type": 2}
            if values and values[0] is not None:
                data |= {"component_type": 3, "values": values[0]}
            record, payload = interactions.base_payload(
                backend,
                type=COMPONENT,
                channel_id=message.channel_id,
                guild_id=backend.get_channel(message.channel_id).guild_id,
                user_id=member.id,
                data=data,
            )
            payload["message"] = dict(
                serializers.message_payload(backend, message.stored)
            )
            record.source_message_id = message.id
            backend.emit("INTERACTION_CREATE", payload)
            records.append(record)
        await self.env.settle(idle=0.001)
        return [
            Answer(self, simcord.InteractionResult(self.env, record))
            for record in records
        ]

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def heal(self):
        self.env.backend.faults.clear()

    def delete(self, message):
        self.env.backend.delete_message(message.channel_id, message.id)

    def delete_in_bulk(self, messages):
        self.env.backend.bulk_delete_messages(
            messages[0].channel_id, [message.id for message in messages]
        )

    def chat(self, member, text):
        """Post a member's own message in the usual channel."""
        posted = self.env.backend.create_message(self.channel.id, member.id, text)
        return Message(self, self.channel.id, posted.id)

    @contextmanager
    def deleting_every_new_message(self):
        """Meanwhile another bot deletes each new message, before its sender has even learned its id."""
        backend = self.env.backend
        emit = backend.emit

        def emit_and_delete(event, payload):
            emit(event, payload)
            if event == "MESSAGE_CREATE":
                channel_id = int(payload["channel_id"])
                asyncio.get_running_loop().call_soon(
                    backend.delete_message, channel_id, int(payload["id"])
                )

        with patch.object(backend, "emit", emit_and_delete):
            yield

    def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)

    def roles_of(self, member):
        return self.env.backend.get_guild(self.guild.id).members[member.id].role_ids

    @property
    def roles_made_by_the_bot(self):
        names = {
            call.json["name"]
            for call in self.calls
            if (call.method, call.path[-6:]) == ("POST", "/roles")
        }
        return [
            role
            for role in self.env.backend.get_guild(self.guild.id).roles.values()
            if role.name in names
        ]

    async def grant(self, role, permission, channel=None):
        """Give a role that one permission, in the whole server or in one channel."""
        granted = discord.Permissions(**{permission: True}).value
        if channel:
            self.env.backend.set_overwrite(
                channel.id, Overwrite(role.id, OverwriteType.ROLE, granted, 0)
            )
        else:
            self.env.backend.edit_role(self.guild.id, role.id, {"permissions": granted})
        await self.env.settle()

    async def revoke_from_the_bot(self, permission):
        revoked = discord.Permissions(**{permission: True}).value
        guild = self.env.backend.get_guild(self.guild.id)
        for role_id in guild.members[self.bot.user.id].role_ids:
            kept = guild.roles[role_id].permissions & ~revoked
            self.env.backend.edit_role(guild.id, role_id, {"permissions": kept})
        await self.env.settle()

    async def delete_role(self, role):
        self.env.backend.delete_role(self.guild.id, role.id)
        await self.env.settle()

    async def gateway_event(self, name, *arguments):
        with self.env._bot_scope():
            self.bot.dispatch(name, *arguments)
        await self.env.settle()

    async def remove(self, member):
        self.env.backend.remove_member(self.guild.id, member.id)
        await self.env.settle()

    async def rename(self, member, nickname):
        self.env.backend.edit_member(self.guild.id, member.id, {"nick": nickname})
        await self.env.settle()

    @contextmanager
    def unavailable(self):
        guild = self.bot.get_guild(self.guild.id)
        guild.unavailable = True
        yield
        guild.unavailable = False

    async def kick_bot(self):
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        await self.env.settle()

    async def set_rules(self, **changes):
        """For rules that only make a test quicker."""

        def apply(change):
            change.table.rules = replace(change.table.rules, **changes)

        await self._change(self.table_id, apply)

    async def finish_by_stand_ins(self, table_id):
        """Far quicker than a tap for each move. Nothing else about the game changes."""

        def apply(change):
            while not change.table.status.over:
                computer_move(change, change.table.game.owed()[0])

        await self._change(table_id, apply)

    async def _change(self, table_id, apply):
        with self.env._bot_scope():
            changing = asyncio.ensure_future(
                self.bot.club.tables.change(table_id, apply)
            )
        await self.env.settle()
        await changing

    def close_dms(self, member):
        channel_id = self.env.backend.get_dm_channel(member.id).id
        self.fail("POST", f"/channels/{channel_id}/messages", 403, 50007, times=None)


@asynccontextmanager
async def running_server(path, seed=1, guild_id=None, channel_id=None, **runtime):
    server = Server(path, seed, runtime)
    server.env = simcord.Env(await server.new_bot(), settle_timeout=60)
    try:
        await server.env.start()
        server.guild = server.env.create_guild(id=guild_id)
        with server.next_id(channel_id):
            server.channel = server.guild.create_text_channel("games")
        yield server
        server.env.raise_errors()
    finally:
        await server.env.shutdown()
        await asyncio.sleep(0)
        await server.files.aclose()
