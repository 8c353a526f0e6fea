"""What can befall a simulated server: an outage, the bot's removal, an erasure and a restore."""

import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from unittest.mock import patch

import discord
from simcord.backend import serializers

from club.store import backups


def _fail_every_channel(server, status, code):
    for channel_id in server.env.backend.channels:
        for method in ("GET", "POST", "PATCH", "DELETE"):
            is_a_dm = server.env.backend.get_channel(channel_id).guild_id is None
            if not is_a_dm:
                server.fail(
                    method, f"/channels/{channel_id}*", status, code, times=None
                )
            elif status == 403:
                server.fail(
                    method, f"/channels/{channel_id}*", status, 50278, times=None
                )


async def begin_outage(server):
    _fail_every_channel(server, 503, 0)
    server.env.backend.emit(
        "GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True}
    )
    await server.env.settle()


async def end_outage(server):
    await _announce_server(server, {"unavailable": False})


async def remove_bot(server):
    """Discord then refuses every call to the server's channels, and every DM to its members."""
    _fail_every_channel(server, 403, 50001)
    await server.kick_bot()


async def invite_bot(server):
    await _announce_server(server, {"unavailable": None})


async def _announce_server(server, how):
    server.heal()
    backend = server.env.backend
    payload = serializers.guild_create_payload(
        backend, backend.get_guild(server.guild.id)
    )
    backend.emit("GUILD_CREATE", {**payload, **how})
    await server.env.settle()


@asynccontextmanager
async def outage(server):
    await begin_outage(server)
    yield
    await end_outage(server)


@contextmanager
def server_withheld(server):
    """A bot that starts meanwhile is not sent the server, as in an outage or after its removal."""
    emit = server.env.backend.emit

    def emit_all_but_the_server(name, *arguments):
        if name != "GUILD_CREATE":
            emit(name, *arguments)

    with patch.object(server.env.backend, "emit", emit_all_but_the_server):
        yield


async def erase(person, channel=None):
    overview = (await person.command("privacy", channel=channel)).message
    if overview.ids("erase"):
        question = (await person.tap(overview, "erase")).message
        await person.tap(question, "erase")


def back_up(server, name="copy.db"):
    target = server.path.parent / "by hand" / name
    backups.back_up(server.path, target)
    return target


async def restore(server, backup, ruined=False):
    """Stop the bot, restore the backup and start the bot again. A ruined database can tell nothing."""
    with server.env.time_context():
        await server.bot.stop_working()
    await server.env.restart_bot(
        discord.AutoShardedClient(intents=server.bot.intents, shard_count=1)
    )
    await server.files.aclose()
    server.files = AsyncExitStack()
    if ruined:
        server.path.write_bytes(b"ruined" * 1000)
    backups.restore(backup, server.path)
    await server.env.restart_bot(await server.new_bot())


def stand_in_moves(server):
    return server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'")[0][0]


def moments_in(text):
    """Return the times that a message shows."""
    return [int(moment) for moment in re.findall(r"<t:(\d+):", text)]


def all_that_is_stored(server):
    with closing(sqlite3.connect(server.path)) as connection:
        return "\n".join(connection.iterdump())


def is_stored(server, text):
    """Return whether any row of the database holds that text."""
    return text in all_that_is_stored(server)
