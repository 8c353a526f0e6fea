"""A stand-in for Discord on 127.0.0.1, for the real process: HTTP and a gateway.

It has what simcord lacks: real time, rate limits, nonces, archived threads, simultaneous taps and faults.
"""

import asyncio
import itertools
import json
import os
import re
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSMsgType, web

from tests.support.rate_limits import RateLimits, Refusal

TOKEN = "right.token.here"
APPLICATION = 1000
ALL_PERMISSIONS = str(309237763072)
EPHEMERAL, BOX, SUBMITTED = 64, 1 << 15, 5
ENTRY_POINT, PUBLIC_THREAD = 4, 11
GUILD_MESSAGES = 1 << 9
DISCORD_EPOCH = 1_420_070_400
ROOT = Path(__file__).parents[2]


async def until(condition, seconds=30):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, f"still waiting after {seconds} s"
        await asyncio.sleep(0.05)


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
    }


def member(user_id):
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": None,
        "flags": 0,
        "permissions": "32",
    }


def walk(components):
    for each in components:
        yield each
        yield from walk(
            [
                *each.get("components", []),
                *([each["accessory"]] if "accessory" in each else []),
            ]
        )


def text_of(components):
    return "\n".join(each["content"] for each in walk(components) if "content" in each)


@dataclass
class Posted:
    id: int
    channel: int
    body: dict
    private: bool = False
    sent_at: float = field(default_factory=time.monotonic)
    edited_at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return self.body.get("content") or text_of(self.body.get("components", []))

    def edit(self, body):
        self.body = body
        self.edited_at = time.monotonic()

    def ids(self, verb):
        controls = (
            each
            for each in walk(self.body.get("components", []))
            if not each.get("disabled")
        )
        return [
            each["custom_id"]
            for each in controls
            if each.get("custom_id", "").startswith(f"{verb}:")
        ]

    def payload(self):
        return {
            **{
                "id": str(self.id),
                "channel_id": str(self.channel),
                "author": user(APPLICATION),
                "type": 0,
            },
            **{
                "content": "",
                "attachments": [],
                "embeds": [],
                "mentions": [],
                "mention_roles": [],
            },
            **{
                "pinned": False,
                "tts": False,
                "mention_everyone": False,
                "edited_timestamp": None,
            },
            "components": self.body.get("components", []),
            "flags": self.body.get("flags", 0) | EPHEMERAL * self.private,
        }


@dataclass
class Interaction:
    channel: int
    message: Posted | None
    answered: asyncio.Future
    began: float = field(default_factory=time.monotonic)
    seconds_to_answer: float | None = None
    said: str = ""
    """The text of the answer itself. Its message may be edited again a moment later."""
    follow_ups: list = field(default_factory=list)


class Discord:
    def __init__(self, guilds=1, channels=1, roles=1, shards=1):
        self.shards, self.roles = shards, roles
        self.guilds = {
            (n + 1) << 22: [((n + 1) << 22) + c + 1 for c in range(channels)]
            for n in range(guilds)
        }
        self.ids = itertools.count(1 << 50)
        self.messages: dict[int, Posted] = {}
        self.by_channel = defaultdict(dict)
        self.interactions: dict[str, Interaction] = {}
        self.sockets, self.commands, self.emojis, self.nonces = {}, [], [], {}
        self.calls, self.sends = Counter(), []
        self.uploads = Counter()
        """The calls that carried a file, counted by route as in `calls`."""
        self.threads = []
        """Those that grew from no message."""
        self.guild_of = {
            channel: guild
            for guild, channels in self.guilds.items()
            for channel in channels
        }
        """The server of every channel and thread."""
        self.intents = 0
        self._announcements = set()
        self.gone, self.forbidden, self.archived = set(), set(), set()
        self.fault = None
        """Called with each request. It may raise Refusal, or take its time."""
        self.fault_after = None
        """The same, but once the request has had its effect."""
        self.limits = RateLimits()
        self.limited = False
        """Whether the limits are told and enforced."""
        self.accepting = True
        self.logins = 0
        self.refuses_files = False
        self.deletes = True
        """Off for a bot that deletes one message again and again."""
        self.ready = asyncio.Event()
        self.url = ""

    async def interact(self, guild, channel, user_id, data, message=None, timeout=3.0):
        """Returns the message that the bot answered with. Raises TimeoutError if it did not answer."""
        number = next(self.ids)
        record = Interaction(
            channel, message, asyncio.get_running_loop().create_future()
        )
        self.interactions[f"token{number}"] = record
        kind = SUBMITTED if "components" in data else 3 if message else 2
        payload = {
            **{
                "id": str(number),
                "application_id": str(APPLICATION),
                "token": f"token{number}",
                "version": 1,
            },
            **{
                "type": kind,
                "data": data,
                "guild_id": str(guild),
                "member": member(user_id),
            },
            **{
                "channel": {
                    "id": str(channel),
                    "type": 0,
                    "name": "games",
                    "position": 0,
                },
                "locale": "en-US",
            },
            **{"app_permissions": ALL_PERMISSIONS, "attachment_size_limit": 1 << 23},
            **({"message": message.payload()} if message else {}),
        }
        await self.emit(guild, "INTERACTION_CREATE", payload)
        self._expire_tokens()
        await asyncio.wait_for(asyncio.shield(record.answered), timeout)
        return record

    def _expire_tokens(self):
        while (oldest := next(iter(self.interactions.items())))[
            1
        ].began < time.monotonic() - 15 * 60:
            del self.interactions[oldest[0]]

    async def command(
        self, guild, channel, user_id, name, root="skullking", timeout=3.0, **options
    ):
        values = [
            {"name": key, "type": 3, "value": value} for key, value in options.items()
        ]
        data = {
            "id": "1",
            "name": root,
            "type": 1,
            "options": [{"name": name, "type": 1, "options": values}],
        }
        return await self.interact(guild, channel, user_id, data, timeout=timeout)

    async def tap(self, guild, user_id, message, tap_id, timeout=3.0):
        data = {"custom_id": tap_id, "component_type": 2}
        return await self.interact(
            guild, message.channel, user_id, data, message, timeout
        )

    async def submit(self, guild, channel, user_id, form_id, **entered):
        """A list stands for what is picked in a menu."""
        fields = [
            {
                "custom_id": key,
                **(
                    {"type": 3, "values": it}
                    if isinstance(it, list)
                    else {"type": 4, "value": it}
                ),
            }
            for key, it in entered.items()
        ]
        data = {
            "custom_id": form_id,
            "components": [{"type": 18, "component": each} for each in fields],
        }
        return await self.interact(guild, channel, user_id, data)

    async def emit(self, guild, event, data):
        if socket := self.sockets.get((guild >> 22) % self.shards):
            with suppress(ConnectionError):
                await self._dispatch(socket, event, data)

    def _announce(self, guild, event, data):
        task = asyncio.create_task(self.emit(guild, event, data))
        self._announcements.add(task)
        task.add_done_callback(self._announcements.discard)

    def _announce_message(self, event, message):
        """A bot with the intent hears of every public message in a server, its own included."""
        guild = self.guild_of.get(message.channel)
        if guild is not None and self.intents & GUILD_MESSAGES:
            self._announce(guild, event, {**message.payload(), "guild_id": str(guild)})

    async def drop_gateway(self):
        self.ready.clear()
        for socket in list(self.sockets.values()):
            await socket.close(code=4000)

    def public(self, channel):
        return list(self.by_channel[channel].values())

    def delete(self, message):
        self.messages.pop(message.id, None)
        self.by_channel[message.channel].pop(message.id, None)
        self._announce_message("MESSAGE_DELETE", message)

    def guild_payload(self, guild):
        role = {
            "permissions": ALL_PERMISSIONS,
            "position": 0,
            "name": "role",
            "colors": {"primary_color": 0},
        }
        channel = {
            "type": 0,
            "name": "channel",
            "position": 0,
            "permission_overwrites": [],
        }
        return {
            **{
                "id": str(guild),
                "name": "Server",
                "member_count": 100,
                "owner_id": "1",
            },
            "roles": [{**role, "id": str(guild + 1000 * n)} for n in range(self.roles)],
            "channels": [{**channel, "id": str(each)} for each in self.guilds[guild]],
            "threads": [
                each for each in self.threads if each["guild_id"] == str(guild)
            ],
        }

    async def _dispatch(self, socket, event, data):
        await socket.send_str(
            json.dumps({"op": 0, "t": event, "s": next(self.ids) % 10**9, "d": data})
        )

    async def _gateway(self, request):
        if not self.accepting:
            return web.Response(status=503)
        socket, shard = web.WebSocketResponse(), None
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = (
                json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            )
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] in (2, 6):
                self.intents = sent["d"].get("intents", self.intents)
                shard = (
                    sent["d"]["shard"][0]
                    if sent["op"] == 2
                    else int(sent["d"]["session_id"])
                )
                await (
                    self._identify(socket, shard)
                    if sent["op"] == 2
                    else self._dispatch(socket, "RESUMED", {})
                )
                self.sockets[shard] = socket
                if len(self.sockets) == self.shards:
                    self.ready.set()
        if self.sockets.get(shard) is socket:
            del self.sockets[shard]
            self.ready.clear()
        return socket

    async def _identify(self, socket, shard):
        self.logins += 1
        guilds = [each for each in self.guilds if (each >> 22) % self.shards == shard]
        ready = {
            **{
                "user": user(APPLICATION),
                "session_id": str(shard),
                "shard": [shard, self.shards],
            },
            **{
                "resume_gateway_url": self.url.replace("http", "ws"),
                "application": {"id": "1000", "flags": 0},
            },
            "guilds": [{"id": str(each), "unavailable": True} for each in guilds],
        }
        await self._dispatch(socket, "READY", ready)
        for each in guilds:
            await self._dispatch(socket, "GUILD_CREATE", self.guild_payload(each))

    async def _http(self, request):
        path, headers = (
            request.path.removeprefix("/api"),
            {"Content-Type": "application/json", "Via": "stand-in"},
        )
        route = request.method, re.sub(r"(token)?\d+", "*", path)
        try:
            if request.content_type == "multipart/form-data":
                body = json.loads((await request.post())["payload_json"])
                if self.refuses_files:
                    raise Refusal(403, 400001)
                self.uploads[route] += 1
            else:
                body = await request.json() if request.can_read_body else None
            self.calls[route] += 1
            if not self.accepting:
                raise Refusal(503)
            if self.fault:
                await self.fault(request.method, path)
            by_token = path.startswith(("/interactions", "/webhooks"))
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401)
            if self.limited:
                self.limits.spend(request.method, path, headers)
            status, answer = (
                200,
                self._route(request.method, path.strip("/").split("/"), body),
            )
            if self.fault_after:
                await self.fault_after(request.method, path)
        except ConnectionError:
            return web.Response(
                status=400
            )  # The bot was killed in the middle of its request.
        except Refusal as refusal:
            status, answer = refusal.status, refusal.body
            self.calls["refused", status] += 1
        return web.Response(
            status=status, body=json.dumps(answer).encode(), headers=headers
        )

    def _route(self, method, path, body):
        match method, *path:
            case "GET", "users", "@me":
                return user(APPLICATION)
            case "GET", "oauth2" | "applications", *_, "@me":
                about = {
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "verify_key": "",
                    "owner": user(1),
                }
                return {
                    "id": str(APPLICATION),
                    "bot_public": True,
                    "bot_require_code_grant": False,
                    **about,
                }
            case "GET", "gateway", "bot":
                limit = {
                    "total": 1000,
                    "remaining": 1000,
                    "reset_after": 0,
                    "max_concurrency": 16,
                }
                return {
                    "url": self.url.replace("http", "ws"),
                    "shards": self.shards,
                    "session_start_limit": limit,
                }
            case _, "applications", _, "commands":
                if method == "PUT":
                    self._overwrite_commands(body)
                return self.commands
            case "GET", "applications", _, "emojis":
                return {"items": self.emojis}
            case "POST", "applications", _, "emojis":
                self.emojis.append(
                    {"id": str(next(self.ids)), "name": body["name"], "animated": False}
                )
                return self.emojis[-1]
            case "POST", "users", "@me", "channels":
                return {
                    "id": body["recipient_id"],
                    "type": 1,
                    "recipients": [user(body["recipient_id"])],
                }
            case _, "interactions" | "webhooks", _, token, *_ if (
                token in self.interactions
            ):
                return self._answer(method, path[0], self.interactions[token], body)
            case "GET", "guilds", _, "members", user_id:
                return member(user_id)
            case _, "channels", channel, *rest:
                return self._channel(method, int(channel), rest, body)
        raise Refusal(404)

    def _overwrite_commands(self, commands):
        had_entry_point = any(
            command.get("type") == ENTRY_POINT for command in self.commands
        )
        if had_entry_point and not any(
            command["type"] == ENTRY_POINT for command in commands
        ):
            raise Refusal(400, 50240)
        self.commands = [
            {**command, "id": "1", "application_id": str(APPLICATION)}
            for command in commands
        ]

    def _answer(self, method, kind, record, body):
        if kind == "webhooks" and method == "POST":
            record.follow_ups.append(self._post(record.channel, body))
            return record.follow_ups[-1].payload()
        if kind == "webhooks":
            record.message.edit(body)
            return record.message.payload()
        if body["type"] in (4, 5):
            record.message = self._post(record.channel, body["data"])
        elif body["type"] == 7:
            record.message.edit(body["data"])
        record.said = record.message.text if record.message else ""
        record.seconds_to_answer = time.monotonic() - record.began
        if not record.answered.done():
            record.answered.set_result(body["type"])
        message_id = record.message and str(record.message.id)
        return {
            "interaction": {"id": "1", "type": 2, "response_message_id": message_id}
        }

    def _channel(self, method, channel, rest, body):
        if channel in self.gone or channel in self.forbidden:
            raise Refusal(404, 10003) if channel in self.gone else Refusal(403, 50013)
        if not rest:
            if method == "PATCH" and body.get("archived"):
                self.threads = [
                    each for each in self.threads if each["id"] != str(channel)
                ]
            elif method == "PATCH":
                self.archived.discard(channel)
            return {"id": str(channel)}
        if rest == ["threads"]:
            return self._open_thread(channel, body["name"], body["type"])
        if rest == ["messages"]:
            self.archived.discard(channel)
            if body["nonce"] not in self.nonces:
                self.nonces[body["nonce"]] = self._post(channel, body)
                self.sends.append(self.nonces[body["nonce"]])
            return self.nonces[body["nonce"]].payload()
        return self._message(method, channel, rest, body)

    def _message(self, method, channel, rest, body):
        if channel in self.archived and method != "GET":
            raise Refusal(400, 50083)
        if not (message := self.messages.get(int(rest[1]))):
            raise Refusal(404, 10008)
        if method == "DELETE" and self.deletes:
            self.delete(message)
        elif method == "PATCH":
            if time.monotonic() - message.sent_at > 3600:
                self.limits.edit_old_message(channel)
            if message.body.get("flags", 0) & BOX and body.get("content"):
                raise Refusal(400, 50035)
            message.edit(body)
            self._announce_message("MESSAGE_UPDATE", message)
        elif rest[2:] == ["threads"]:
            self.guild_of[message.id] = self.guild_of[channel]
        return (
            message.payload()
        )  # For a new thread too: it has the id of its first message.

    def _open_thread(self, channel, name, kind):
        if kind != PUBLIC_THREAD:  # Every channel here is a text channel.
            raise Refusal(400, 50035)
        guild = self.guild_of[channel]
        thread_id = (int((time.time() - DISCORD_EPOCH) * 1000) << 22) + next(
            self.ids
        ) % 4096
        state = {
            "archived": False,
            "auto_archive_duration": 60,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        }
        self.threads.append(
            {
                **{
                    "id": str(thread_id),
                    "guild_id": str(guild),
                    "parent_id": str(channel),
                    "name": name,
                },
                **{
                    "type": PUBLIC_THREAD,
                    "owner_id": str(APPLICATION),
                    "message_count": 0,
                    "member_count": 0,
                },
                "thread_metadata": state,
            }
        )
        self.guild_of[thread_id] = guild
        self._announce(guild, "THREAD_CREATE", self.threads[-1])
        return self.threads[-1]

    def _post(self, channel, body):
        message = Posted(
            next(self.ids), channel, body, bool(body.get("flags", 0) & EPHEMERAL)
        )
        if not message.private:
            self.messages[message.id] = self.by_channel[channel][message.id] = message
            self._announce_message("MESSAGE_CREATE", message)
        return message

    async def launch(
        self, folder, *arguments, module="tests.support.child", **environment
    ):
        """Starts the real entry point, pointed at this stand-in. Its output goes to bot.log in the folder."""
        defaults = {
            "DISCORD_TOKEN": TOKEN,
            "SKULLKING_DB": str(folder / "skullking.db"),
            "STAND_IN": self.url,
        }
        self.ready.clear()
        with (folder / "bot.log").open("a") as log:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", module, *arguments),
                env=os.environ | defaults | {"PYTHONPATH": str(ROOT)} | environment,
                cwd=folder,
                stdout=log,
                stderr=log,
            )


@asynccontextmanager
async def stand_in(**size):
    discord, app = Discord(**size), web.Application(client_max_size=1 << 24)
    app.add_routes(
        [
            web.get("/", discord._gateway),
            web.route("*", "/api/{path:.*}", discord._http),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        await runner.cleanup()
