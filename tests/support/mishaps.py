"""What can befall a simulated server: an outage, a removal, an erasure, a restore."""

import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from unittest.mock import patch

from simcord.backend import serializers

from club.store import backups
from club.store.restore import restore as restore_file

# These are Discord's error codes.
_MISSING_ACCESS = 50001
_NO_SERVER_IN_COMMON = 50278


def _fail_channels(server, status, code, *, dms):
    """Fail every call to a channel with this HTTP status and Discord error code.

    `dms` says whether it is the DMs that fail, or all other channels. They fail until
    `server.heal` is called.
    """
    backend = server.env.backend
    for channel_id in backend.channels:
        is_a_dm = backend.get_channel(channel_id).guild_id is None
        if is_a_dm == dms:
            for method in ("GET", "POST", "PATCH", "DELETE"):
                server.fail(
                    method, f"/channels/{channel_id}*", status, code, times=None
                )


async def begin_outage(server):
    _fail_channels(server, status=503, code=0, dms=False)
    server.env.backend.emit(
        "GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True}
    )
    await server.env.settle()


async def end_outage(server):
    await _announce_server(server, unavailable=False)


async def remove_bot(server):
    """Remove the bot. Discord then refuses its calls to the server and its members."""
    _fail_channels(server, 403, _MISSING_ACCESS, dms=False)
    _fail_channels(server, 403, _NO_SERVER_IN_COMMON, dms=True)
    await server.kick_bot()


async def invite_bot(server):
    await _announce_server(server, unavailable=None)


async def _announce_server(server, unavailable):
    """Stop failing calls, and send the event that tells the bot it has the server.

    `unavailable` is False at the end of an outage, and None when the bot has joined.
    """
    server.heal()
    backend = server.env.backend
    payload = serializers.guild_create_payload(
        backend, backend.get_guild(server.guild.id)
    )
    backend.emit("GUILD_CREATE", payload | {"unavailable": unavailable})
    await server.env.settle()


@asynccontextmanager
async def outage(server):
    await begin_outage(server)
    yield
    await end_outage(server)


@contextmanager
def server_withheld(server):
    """Keep the server from a bot that starts meanwhile, as an outage would."""
    emit = server.env.backend.emit

    def emit_all_but_the_server(name, *arguments):
        if name != "GUILD_CREATE":
            emit(name, *arguments)

    with patch.object(server.env.backend, "emit", emit_all_but_the_server):
        yield


async def erase(person, channel=None):
    """Have the person delete their data, if the bot has any."""
    overview = await person.command("privacy", channel=channel)
    if overview.message.ids("erase"):
        question = await person.tap(overview.message, "erase")
        await person.tap(question.message, "erase")


def back_up(server, name="copy.db"):
    target = server.path.parent / "by hand" / name
    backups.back_up(server.path, target)
    return target


async def restore(server, backup, ruined=False):
    """Stop the bot, restore the backup and start the bot again.

    A restore normally reads the database that it replaces, to learn what has happened
    since the backup. `ruined` makes that database unreadable first.
    """
    await server.stop_bot()
    await server.files.aclose()  # This closes the database.
    server.files = AsyncExitStack()
    if ruined:
        server.path.write_bytes(b"ruined" * 1000)
    restore_file(backup, server.path)
    await server.env.restart_bot(await server.new_bot())


def stand_in_moves(server):
    """Return how many moves stand-ins have made."""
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
