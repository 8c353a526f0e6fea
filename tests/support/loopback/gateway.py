"""The stand-in's gateway, the WebSocket on which the bot logs in and gets events."""

import json

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads

# These are Discord's opcodes.
_HEARTBEAT = 1
_IDENTIFY = 2
_RESUME = 6
_HELLO = 10
_HEARTBEAT_ACK = 11


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        """The stand-in for Discord that this gateway belongs to."""

    async def serve(self, request):
        """Serve one shard's connection until it closes."""
        discord = self._discord
        if not discord.accepting:
            return web.Response(status=503)

        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})

        shard = None
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                continue
            received = json.loads(frame.data)
            if received["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif received["op"] == _IDENTIFY:
                shard = await self._log_in(socket, received["d"])
            elif received["op"] == _RESUME:
                shard = await self._resume(socket, received["d"])

        # The shard may have connected again already, on another socket.
        if discord.sockets.get(shard) is socket:
            del discord.sockets[shard]
            discord.ready.clear()
        return socket

    async def _log_in(self, socket, identity):
        """Start a session, send it its servers, and return its shard."""
        discord = self._discord
        shard = identity["shard"][0]
        discord.intents = identity.get("intents", discord.intents)
        discord.logins += 1

        guilds = [guild for guild in discord.guilds if discord.shard_of(guild) == shard]
        ready = payloads.ready(discord.gateway_url, shard, discord.shards, guilds)
        await discord.send_event(socket, "READY", ready)
        for guild in guilds:
            payload = discord.guild_payload(guild)
            await discord.send_event(socket, "GUILD_CREATE", payload)
        self._note_connected(shard, socket)
        return shard

    async def _resume(self, socket, session):
        """Resume a session, and return its shard. No missed event is sent again."""
        # `payloads.ready` uses the shard's number as the id of its session.
        shard = int(session["session_id"])
        await self._discord.send_event(socket, "RESUMED", {})
        self._note_connected(shard, socket)
        return shard

    def _note_connected(self, shard, socket):
        self._discord.sockets[shard] = socket
        if len(self._discord.sockets) == self._discord.shards:
            self._discord.ready.set()
