"""The WebSockets that keep open pages up to date, and the limits on them.

A change only wakes a socket, which then draws its page from the newest state. Nothing
is queued, so a slow browser costs no memory and holds up nobody.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from enum import IntEnum
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from club.clocks.units import MINUTE
from club.refusals import Refused
from club.store.errors import StoreError
from club.tables.limits import Throttle
from presentation import reasons
from web.core import assets, refusals
from web.core.markup import inline_html
from web.core.pages import LivePage, Regions, Update

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 1024
FLOOD_PER_SECOND = 20
FLOOD_BURST = 100
"""A socket that sends faster than this is closed. Taps have a lower limit as well."""
SEND_TIMEOUT_SECONDS = 10
"""A browser that has stopped reading is dropped after a send has waited this long."""
CLOSE_TIMEOUT_SECONDS = 1
HEARTBEAT_SECONDS = 30
"""After this long a silence a browser is pinged, and has half as long to answer."""
MEMBERSHIP_CHECK_SECONDS = 5 * MINUTE


class Closing(IntEnum):
    """The reasons for closing a socket on which `static/connection.js` acts."""

    NO_ACCESS = 4403
    TOO_MANY = 4429


class _Message(msgspec.Struct):
    """What a browser sends. Without a command, it only asks for a sign of life."""

    number: int = 0
    command: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)


def new_websocket() -> web.WebSocketResponse:
    return web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS,
        max_msg_size=MAX_MESSAGE_BYTES,
        # Updates are small, and a compressor would take far more memory than the page.
        compress=False,
        # We answer pings ourselves, so that they count towards a flood.
        autoping=False,
    )


async def close_websocket(websocket: web.WebSocketResponse, code: int) -> None:
    """Tell the browser why its socket is closed, unless it is slow to listen."""
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSE_TIMEOUT_SECONDS):
            await websocket.close(code=code, drain=False)


class PageSocket:
    """The socket of one open page."""

    def __init__(
        self,
        websocket: web.WebSocketResponse,
        page: LivePage,
        user_id: int,
        tap_limit: Throttle,
        system_time: Callable[[], float],
    ) -> None:
        self.websocket = websocket
        self.page = page
        self.user_id = user_id
        self._tap_limit = tap_limit
        self._system_time = system_time
        self._flood_limit = Throttle(time.monotonic, FLOOD_PER_SECOND, FLOOD_BURST)

        self._is_due = asyncio.Event()
        self._carrying_out = asyncio.Lock()
        """No update begins during a command, so one has both its effect and answer."""
        self._tasks = asyncio.TaskGroup()
        self._shown: Regions = {}
        """The regions as the browser has them, once it has played all that was sent."""
        self._answers = 0
        self._refusal = ""

    def wake(self) -> None:
        self._is_due.set()

    def run_aside(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.create_task(self._try(work))

    async def run(self) -> int:
        """Serve the page until the socket has to be closed, and return the code."""
        self.wake()
        code: int = WSCloseCode.OK
        try:
            async with self._tasks:
                self._tasks.create_task(self._read_commands())
                self._tasks.create_task(self._send_updates())
                self._tasks.create_task(self._keep_checking_membership())
        except* Refused:
            code = Closing.NO_ACCESS
        except* _Misbehaving:
            code = WSCloseCode.POLICY_VIOLATION
        except* (ConnectionError, TimeoutError, StoreError):
            code = WSCloseCode.TRY_AGAIN_LATER
        return code

    # From the browser

    async def _read_commands(self) -> None:
        async for received in self.websocket:
            try:
                self._flood_limit.count_or_refuse(self.user_id)
            except Refused as error:
                raise _Misbehaving from error

            if received.type is WSMsgType.ERROR:
                break
            if received.type is WSMsgType.PING:
                await self._send(received.data, WSMsgType.PONG)
            elif received.type is not WSMsgType.PONG:
                await self._take(_decode(received))
        raise ConnectionError("The socket has been closed.")

    async def _take(self, message: _Message) -> None:
        if message.command:
            async with self._carrying_out:
                await self._try(self._carry_out(bytes(message.command)))
                self._answers = message.number
        self.wake()

    async def _carry_out(self, command: bytes) -> None:
        self._tap_limit.count_or_refuse(self.user_id)
        await self.page.load()
        await self.page.handle(command, self)

    async def _try(self, work: Coroutine[Any, Any, None]) -> None:
        """Do some work for the person, and tell them the reason if it fails."""
        try:
            await work
        except reasons.REFUSALS as refusal:
            self._refusal = refusals.explain(refusal)
        except msgspec.DecodeError:
            self._refusal = refusals.not_understood()
        except StoreError as error:
            log.error("The database failed during a tap on a page: %s", error)
            self._refusal = reasons.could_not_save()
        except Exception:
            log.exception("A tap on a page failed")
            self._refusal = refusals.something_went_wrong()
        self.wake()

    # To the browser

    async def _send_updates(self) -> None:
        while True:
            await self._is_due.wait()
            async with self._carrying_out:
                self._is_due.clear()
            # These are read first, so that no answer comes with a page that is older
            # than its command.
            answers = self._answers
            refusal = self._refusal
            self._refusal = ""
            await self.page.load()

            update = self._without_repeats(self.page.draw())
            update.answers = answers
            update.refusal = str(inline_html(refusal))
            update.now = self._system_time()
            update.version = assets.version()
            await self._send(msgspec.json.encode(update), WSMsgType.TEXT)

    async def _send(self, data: bytes, kind: WSMsgType) -> None:
        async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
            await self.websocket.send_frame(data, kind)

    def _without_repeats(self, update: Update) -> Update:
        """Leave out each region that the browser will already be showing."""
        update.at_once = self._keep_changes(update.at_once)
        for beat in update.beats:
            beat.regions = self._keep_changes(beat.regions)
        update.beats = [beat for beat in update.beats if beat.regions or beat.kind]
        return update

    def _keep_changes(self, regions: Regions) -> Regions:
        changes = {
            name: html
            for name, html in regions.items()
            if self._shown.get(name) != html
        }
        self._shown |= changes
        return changes

    async def _keep_checking_membership(self) -> None:
        # After a restart all pages connect at once, and should not all ask at once.
        await asyncio.sleep(MEMBERSHIP_CHECK_SECONDS * random.uniform(0.5, 1))
        while True:
            await self.page.load()
            await self.page.check_membership()
            await asyncio.sleep(MEMBERSHIP_CHECK_SECONDS)
            self.wake()  # A list of games may have lost a server.


class _Misbehaving(Exception):
    """The other end sends too much, or what no page of ours would send."""


def _decode(received: WSMessage) -> _Message:
    if received.type is not WSMsgType.TEXT:
        raise _Misbehaving
    try:
        return msgspec.json.decode(received.data, type=_Message)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _Misbehaving from error
