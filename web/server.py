"""The HTTP server, which runs in the bot's own process."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from web import home, replay, signin, table
from web.core import assets, guards, server_log
from web.core.connections import REQUEST_SECONDS, ConnectionLimit
from web.core.site import SITE, Site

FEATURES = (signin, home, table, replay)
_SHUTDOWN_SECONDS = 0.5
_KEEP_ALIVE_SECONDS = REQUEST_SECONDS / 2
"""An idle connection is closed politely after this time, before it would be cut."""
_WAITING_CONNECTIONS = 1024
"""How many may wait to be accepted, as all pages come back at once after a restart."""


@asynccontextmanager
async def serving(site: Site, listening_socket: socket.socket) -> AsyncIterator[None]:
    """Serve the pages on that socket while the context lasts."""
    runner = web.AppRunner(
        build_app(site),
        access_log=None,
        logger=server_log.log,
        keepalive_timeout=_KEEP_ALIVE_SECONDS,
        shutdown_timeout=_SHUTDOWN_SECONDS,
    )
    await runner.setup()
    assert runner.server is not None
    listener = await asyncio.get_running_loop().create_server(
        ConnectionLimit(runner.server),
        sock=listening_socket,
        backlog=_WAITING_CONNECTIONS,
    )
    try:
        yield
    finally:
        listener.close()
        await site.sockets.close_all()
        await runner.cleanup()


def build_app(site: Site) -> web.Application:
    app = web.Application(
        middlewares=[guards.guard], client_max_size=guards.MAX_BODY_BYTES
    )
    app[SITE] = site
    app.on_response_prepare.append(guards.add_security_headers)
    app.add_routes(assets.ROUTES)
    for feature in FEATURES:
        app.add_routes(feature.ROUTES)
    return app
