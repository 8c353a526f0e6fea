"""The limits on connections, which apply before anybody has signed in.

aiohttp would accept any number of them, and wait for ever on one that says nothing.
Each takes an open file, and the bot needs some of those for its database and Discord.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from aiohttp import web

MAX_CONNECTIONS = 5000
REQUEST_SECONDS = 60
"""The time in which a connection has to get from one request's start to the next."""


class ConnectionLimit:
    """Makes the protocol for each new connection, around one of aiohttp's."""

    def __init__(self, new_handler: Callable[[], asyncio.Protocol]) -> None:
        self._new_handler = new_handler
        self._open: set[_Connection] = set()

    def __call__(self) -> asyncio.Protocol:
        if len(self._open) >= MAX_CONNECTIONS:
            return _Refusal()
        connection = _Connection(self._new_handler(), self._open.discard)
        self._open.add(connection)
        return connection


def restart_deadline(request: web.Request) -> None:
    """Give the request's connection its full time again."""
    connection = _connection_of(request)
    if connection:
        connection.restart_deadline()


def lift_deadline(request: web.Request) -> None:
    """Let a page's socket stay open. It has a heartbeat and limits of its own."""
    connection = _connection_of(request)
    if connection:
        connection.lift_deadline()


def _connection_of(request: web.Request) -> "_Connection | None":
    protocol = request.transport.get_protocol() if request.transport else None
    return protocol if isinstance(protocol, _Connection) else None


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class _Connection(asyncio.Protocol):
    """Passes everything on to aiohttp, and cuts the connection at its deadline."""

    _transport: asyncio.Transport

    def __init__(
        self, handler: asyncio.Protocol, on_lost: Callable[["_Connection"], None]
    ) -> None:
        self._handler = handler
        self._on_lost = on_lost
        self._deadline: asyncio.TimerHandle | None = None

    def restart_deadline(self) -> None:
        self.lift_deadline()
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(REQUEST_SECONDS, self._transport.abort)

    def lift_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.restart_deadline()
        self._handler.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.lift_deadline()
        self._on_lost(self)
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
