"""A stand-in for Discord on 127.0.0.1, for running the real process against.

Other tests use simcord, a library that simulates Discord inside the test's process.
This has what simcord lacks: real time, rate limits, nonces, archived threads, taps that
overlap, and faults. Start with `discord_state.py`, which is what a test drives and
looks at. `rest_api.py` and `gateway.py` are the two sides that the bot talks to.
"""

import asyncio
import time
from contextlib import asynccontextmanager

from aiohttp import web

from tests.support.loopback.discord_state import TOKEN, Discord, Interaction
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import ENTRY_POINT, user
from tests.support.loopback.posted import Posted, text_of, walk
from tests.support.loopback.rest_api import RestApi
from tests.support.rate_limits import Refusal

__all__ = [
    "ENTRY_POINT",
    "TOKEN",
    "Discord",
    "Interaction",
    "Posted",
    "Refusal",
    "stand_in",
    "text_of",
    "until",
    "user",
    "walk",
]

_MAX_REQUEST_BYTES = 16 * 1024 * 1024


@asynccontextmanager
async def stand_in(**size):
    """Serve a `Discord`. `size` holds its arguments, such as `guilds=2, shards=2`."""
    discord = Discord(**size)
    app = web.Application(client_max_size=_MAX_REQUEST_BYTES)
    app.router.add_get("/", Gateway(discord).serve)
    app.router.add_route("*", "/api/{path:.*}", RestApi(discord).serve)

    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    _host, port = runner.addresses[0]
    discord.url = f"http://127.0.0.1:{port}"
    try:
        yield discord
    finally:
        await runner.cleanup()


async def until(condition, seconds=30):
    """Wait in real time until the condition holds, and fail if that takes too long."""
    give_up_at = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up_at, f"still waiting after {seconds} s"
        await asyncio.sleep(0.05)
