"""The HTTP server, which runs in the bot's own process."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from web import home, replay, signin, table
from web.core import assets, guards
from web.core.site import SITE, Site

FEATURES = (signin, home, table, replay)
_SHUTDOWN_SECONDS = 1


@asynccontextmanager
async def serving(site: Site, listening_socket: socket.socket) -> AsyncIterator[None]:
    """Serve the pages on that socket while the context lasts."""
    runner = web.AppRunner(
        build_app(site), access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listening_socket).start()
        yield
    finally:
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
