"""The WebSockets that keep open pages up to date, and the limits on them.

A change only wakes a socket, which then draws its page from the newest state. Nothing
is queued, so a slow browser costs no memory and holds up nobody.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Hashable
from contextlib import suppress
from enum import IntEnum
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from club.clocks.units import MINUTE
from club.refusals import Refused
from club.store.errors import StoreError
from club.tables.limits import Throttle
from presentation import reasons
from web.core import assets, refusals
from web.core.markup import inline_html
from web.core.pages import LivePage, Regions, Update

log = logging.getLogger(__name__)

MAX_SOCKETS = 4000
MAX_SOCKETS_PER_PERSON = 10
MAX_MESSAGE_BYTES = 1024
FLOOD_PER_SECOND = 20
FLOOD_BURST = 100
"""A socket that sends faster than this is closed. Taps have a lower limit as well."""
SEND_TIMEOUT_SECONDS = 10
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
    # Updates are small, and a compressor would take far more memory than the page.
    return web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS,
        max_msg_size=MAX_MESSAGE_BYTES,
        compress=False,
        timeout=1,
    )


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
        except* _Flooded:
            code = WSCloseCode.POLICY_VIOLATION
        except* (ConnectionError, TimeoutError, StoreError):
            code = WSCloseCode.TRY_AGAIN_LATER
        return code

    # From the browser

    async def _read_commands(self) -> None:
        async for received in self.websocket:
            if received.type is not WSMsgType.TEXT:
                break
            try:
                self._flood_limit.count_or_refuse(self.user_id)
                message = msgspec.json.decode(received.data, type=_Message)
            except (Refused, msgspec.DecodeError) as error:
                raise _Flooded from error

            if message.command:
                await self._try(self._carry_out(bytes(message.command)))
                self._answers = message.number
            self.wake()
        raise ConnectionError("The browser has closed the socket.")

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
            self._is_due.clear()
            # These are read first, so that no answer comes with a page that is older
            # than its command.
            answers = self._answers
            await self.page.load()

            update = self._without_repeats(self.page.draw())
            update.answers = answers
            update.refusal = str(inline_html(self._refusal))
            update.now = self._system_time()
            update.version = assets.version()
            self._refusal = ""
            async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
                message = msgspec.json.encode(update)
                await self.websocket.send_frame(message, WSMsgType.TEXT)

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
        while True:
            await asyncio.sleep(MEMBERSHIP_CHECK_SECONDS)
            await self.page.load()
            await self.page.check_membership()


class _Flooded(Exception):
    """The other end sends too much, or what no page of ours would send."""


class OpenSockets:
    """The sockets of all the pages that are open."""

    def __init__(self) -> None:
        self._by_topic: dict[Hashable, set[PageSocket]] = {}
        self._by_user: dict[Hashable, set[PageSocket]] = {}
        self.count = 0

    def has_room_for(self, user_id: int) -> bool:
        own_count = len(self._by_user.get(user_id, ()))
        return self.count < MAX_SOCKETS and own_count < MAX_SOCKETS_PER_PERSON

    def add(self, socket: PageSocket) -> None:
        self._by_topic.setdefault(socket.page.topic, set()).add(socket)
        self._by_user.setdefault(socket.user_id, set()).add(socket)
        self.count += 1

    def remove(self, socket: PageSocket) -> None:
        _discard(self._by_topic, socket.page.topic, socket)
        _discard(self._by_user, socket.user_id, socket)
        self.count -= 1

    def about(self, topic: Hashable) -> list[PageSocket]:
        return list(self._by_topic.get(topic, ()))

    def wake_pages_about(self, topic: Hashable) -> None:
        for socket in self.about(topic):
            socket.wake()

    def wake_pages_of(self, user_id: int) -> None:
        for socket in self._by_user.get(user_id, ()):
            socket.wake()

    async def close_all(self) -> None:
        """Tell every browser that the bot is stopping, so that it tries again."""
        closings = [
            socket.websocket.close(code=WSCloseCode.SERVICE_RESTART, drain=False)
            for sockets in self._by_user.values()
            for socket in sockets
        ]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*closings), timeout=1)


def _discard(
    index: dict[Hashable, set[PageSocket]], key: Hashable, socket: PageSocket
) -> None:
    index[key].remove(socket)
    if not index[key]:
        del index[key]
