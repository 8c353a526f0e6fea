"""The stand-in's HTTP API, with the routes that the bot calls."""

import json
import re
import time

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.discord_state import TOKEN
from tests.support.loopback.payloads import APPLICATION, ENTRY_POINT, PUBLIC_THREAD
from tests.support.loopback.posted import IS_MADE_OF_COMPONENTS
from tests.support.rate_limits import Refusal

# These are Discord's error codes.
_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_MISSING_PERMISSIONS = 50013
_INVALID_FORM_BODY = 50035
_THREAD_IS_ARCHIVED = 50083
_ENTRY_POINT_REMOVED = 50240
_UPLOADS_ARE_LIMITED = 400001

# These are its numbers for the ways to answer an interaction.
_NEW_MESSAGE = 4
_DEFERRED_NEW_MESSAGE = 5
_EDIT_OF_TAPPED_MESSAGE = 7

_DISCORD_EPOCH_SECONDS = 1_420_070_400
_OLD_MESSAGE_SECONDS = 3600


class RestApi:
    def __init__(self, discord):
        self._discord = discord

    async def serve(self, request):
        # discord.py takes a 429 without a Via header for a ban by Cloudflare.
        headers = {"Content-Type": "application/json", "Via": "stand-in"}
        try:
            status = 200
            answer = await self._handle(request, headers)
        except ConnectionError:
            # The bot was killed in the middle of its request.
            return web.Response(status=400)
        except Refusal as refusal:
            status = refusal.status
            answer = refusal.body
            self._discord.calls["refused", status] += 1
        body = json.dumps(answer).encode()
        return web.Response(status=status, body=body, headers=headers)

    async def _handle(self, request, response_headers):
        """Count the request, let any fault or limit strike, and return its answer."""
        discord = self._discord
        method = request.method
        path = request.path.removeprefix("/api")
        path_without_ids = re.sub(r"(token)?\d+", "*", path)  # As in "/channels/*".
        route = (method, path_without_ids)
        body = await self._read_body(request, route)
        discord.calls[route] += 1

        if not discord.accepting:
            raise Refusal(503)
        if discord.fault:
            await discord.fault(method, path)
        needs_the_bots_token = not path.startswith(("/interactions", "/webhooks"))
        has_the_bots_token = request.headers.get("Authorization") == f"Bot {TOKEN}"
        if needs_the_bots_token and not has_the_bots_token:
            raise Refusal(401)
        if discord.limited:
            discord.limits.spend(method, path, response_headers)

        answer = self._answer(method, path.strip("/").split("/"), body)
        if discord.fault_after:
            await discord.fault_after(method, path)
        return answer

    async def _read_body(self, request, route):
        if request.content_type != "multipart/form-data":
            return await request.json() if request.can_read_body else None

        form = await request.post()
        if self._discord.refuses_files:
            raise Refusal(403, _UPLOADS_ARE_LIMITED)
        self._discord.uploads[route] += 1
        return json.loads(form["payload_json"])

    def _answer(self, method, path, body):
        """Carry out a request whose path is split at its slashes."""
        discord = self._discord
        match [method, *path]:
            case [_, "users", "@me"]:
                return self._read_or_edit(discord.bot_user, method, body)
            case [_, "oauth2" | "applications", *_, "@me"]:
                return self._read_or_edit(discord.application, method, body)
            case ["GET", "gateway", "bot"]:
                return payloads.gateway(discord.gateway_url, discord.shards)
            case [_, "applications", _, "commands"]:
                if method == "PUT":
                    self._overwrite_commands(body)
                return discord.commands
            case ["GET", "applications", _, "emojis"]:
                return {"items": discord.emojis}
            case ["POST", "applications", _, "emojis"]:
                return self._add_emoji(body["name"])
            case ["POST", "users", "@me", "channels"]:
                # A DM channel gets the id of its user.
                user_id = body["recipient_id"]
                return {
                    "id": user_id,
                    "type": 1,
                    "recipients": [payloads.user(user_id)],
                }
            case [_, "interactions", _, token, *_]:
                return self._answer_interaction(self._interaction(token), body)
            case ["POST", "webhooks", _, token]:
                return self._follow_up(self._interaction(token), body)
            case [_, "webhooks", _, token, "messages", which]:
                message = self._interaction(token).find_message(which)
                return self._on_answer(method, message, body)
            case ["GET", "guilds", _, "members", user_id]:
                return payloads.member(user_id)
            case [_, "channels", channel_id, *rest]:
                return self._in_channel(method, int(channel_id), rest, body)
        return self._answer_trial(method, path)

    def _answer_trial(self, method, path):
        """Carry out a request that `tests/real_discord` makes, but the bot does not."""
        discord = self._discord
        match [method, *path]:
            case ["GET", "users", "@me", "guilds"]:
                return [discord.guild_payload(guild) for guild in discord.guilds]
            case ["GET", "guilds", guild_id]:
                return discord.guild_payload(int(guild_id))
            case ["DELETE", "applications", _, "commands" | "emojis" as kind, item_id]:
                return self._remove(getattr(discord, kind), item_id)
        raise Refusal(404)

    def _read_or_edit(self, resource, method, body):
        if method == "PATCH":
            resource.update(body)
        return resource

    def _overwrite_commands(self, commands):
        had_entry_point = any(
            command.get("type") == ENTRY_POINT for command in self._discord.commands
        )
        has_entry_point = any(command["type"] == ENTRY_POINT for command in commands)
        if had_entry_point and not has_entry_point:
            raise Refusal(400, _ENTRY_POINT_REMOVED)
        self._discord.commands = [
            {"id": str(number), "application_id": str(APPLICATION)} | command
            for number, command in enumerate(commands, start=1)
        ]

    def _remove(self, items, item_id):
        """Remove the command or the emoji with that id from its list."""
        for item in items:
            if item["id"] == item_id:
                items.remove(item)
                return item
        raise Refusal(404)

    def _add_emoji(self, name):
        emoji = {"id": str(next(self._discord.ids)), "name": name, "animated": False}
        self._discord.emojis.append(emoji)
        return emoji

    def _interaction(self, token):
        if token not in self._discord.interactions:
            raise Refusal(404)
        return self._discord.interactions[token]

    def _answer_interaction(self, interaction, body):
        kind = body["type"]
        if kind in (_NEW_MESSAGE, _DEFERRED_NEW_MESSAGE):
            interaction.message = self._discord.post(interaction.channel, body["data"])
        elif kind == _EDIT_OF_TAPPED_MESSAGE:
            interaction.message.edit(body["data"])

        message = interaction.message
        interaction.said = message.text if message else ""
        interaction.seconds_to_answer = time.monotonic() - interaction.began
        if not interaction.answered.done():
            interaction.answered.set_result(kind)

        message_id = str(message.id) if message else None
        return {
            "interaction": {"id": "1", "type": 2, "response_message_id": message_id}
        }

    def _follow_up(self, interaction, body):
        """Send another message with an interaction's token."""
        message = self._discord.post(interaction.channel, body)
        interaction.follow_ups.append(message)
        return message.payload()

    def _on_answer(self, method, message, body):
        """Fetch, edit or delete a message that answered an interaction."""
        if method == "PATCH":
            message.edit(body)
        elif method == "DELETE":
            message.edit({})  # Whoever still holds the message finds it blank.
        return message.payload()

    def _in_channel(self, method, channel_id, path, body):
        """Carry out a request, given the part of its path after the channel's id."""
        if channel_id in self._discord.gone:
            raise Refusal(404, _UNKNOWN_CHANNEL)
        if channel_id in self._discord.forbidden:
            raise Refusal(403, _MISSING_PERMISSIONS)

        if not path:
            if method == "PATCH":
                self._edit_thread(channel_id, body)
            elif method == "DELETE":
                self._delete_thread(channel_id)
            return self._describe_channel(channel_id)
        if path == ["threads"]:
            return self._open_thread(channel_id, body["name"], body["type"])
        if path == ["messages"] and method == "GET":
            newest_first = reversed(self._discord.public(channel_id))
            return [message.payload() for message in newest_first]
        if path == ["messages"]:
            return self._send(channel_id, body)
        return self._on_message(method, channel_id, path, body)

    def _describe_channel(self, channel_id):
        """Return a server's channel in full, and only the id of a thread or a DM."""
        for guild_id, channel_ids in self._discord.guilds.items():
            if channel_id in channel_ids:
                return payloads.channel(channel_id) | {"guild_id": str(guild_id)}
        return {"id": str(channel_id)}

    def _delete_thread(self, thread_id):
        discord = self._discord
        if thread_id not in discord.guild_of:
            raise Refusal(404, _UNKNOWN_CHANNEL)
        for message in discord.public(thread_id):
            discord.delete(message)
        del discord.guild_of[thread_id]
        discord.gone.add(thread_id)

    def _edit_thread(self, thread_id, body):
        """Archive or unarchive a thread.

        Archiving only drops it from the active threads. `discord.archived`, whose
        threads refuse edits, is filled by tests alone.
        """
        discord = self._discord
        if body.get("archived"):
            discord.threads = [
                thread for thread in discord.threads if thread["id"] != str(thread_id)
            ]
        else:
            discord.archived.discard(thread_id)

    def _open_thread(self, channel_id, name, kind):
        discord = self._discord
        # Every channel here is a text channel, which takes no other kind of thread.
        if kind != PUBLIC_THREAD:
            raise Refusal(400, _INVALID_FORM_BODY)

        # The bot reads a thread's age from its id, so this one holds the real time.
        milliseconds = int((time.time() - _DISCORD_EPOCH_SECONDS) * 1000)
        thread_id = (milliseconds << 22) + next(discord.ids) % 4096
        guild_id = discord.guild_of[channel_id]
        thread = payloads.thread(thread_id, guild_id, channel_id, name)
        discord.threads.append(thread)
        discord.guild_of[thread_id] = guild_id
        discord.announce(guild_id, "THREAD_CREATE", thread)
        return thread

    def _send(self, channel_id, body):
        """Post a message, unless one with the same nonce was posted before."""
        discord = self._discord
        discord.archived.discard(channel_id)
        nonce = body["nonce"]
        if nonce not in discord.nonces:
            message = discord.post(channel_id, body)
            discord.nonces[nonce] = message
            discord.sends.append(message)
        return discord.nonces[nonce].payload()

    def _on_message(self, method, channel_id, path, body):
        """Fetch, delete or edit a message, or start a thread from it."""
        discord = self._discord
        if channel_id in discord.archived and method != "GET":
            raise Refusal(400, _THREAD_IS_ARCHIVED)
        message = discord.messages.get(int(path[1]))
        if message is None:
            raise Refusal(404, _UNKNOWN_MESSAGE)

        # With `discord.deletes` off, a deletion succeeds but leaves the message there.
        if method == "DELETE" and discord.deletes:
            discord.delete(message)
        elif method == "PATCH":
            self._edit(message, channel_id, body)
        elif path[2:] == ["threads"]:
            # The new thread has the message's id, so the message's payload can stand in
            # for the thread's.
            discord.guild_of[message.id] = discord.guild_of[channel_id]
        return message.payload()

    def _edit(self, message, channel_id, body):
        if time.monotonic() - message.sent_at > _OLD_MESSAGE_SECONDS:
            # Edits of old messages have a rate limit of their own, so this may raise.
            self._discord.limits.edit_old_message(channel_id)
        if message.body.get("flags", 0) & IS_MADE_OF_COMPONENTS and body.get("content"):
            raise Refusal(400, _INVALID_FORM_BODY)
        message.edit(body)
        self._discord.announce_message("MESSAGE_UPDATE", message)
