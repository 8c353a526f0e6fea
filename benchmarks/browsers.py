"""The people of the benchmark of pages, and their browsers.

A `Browser` makes the requests that the page's script makes, but draws nothing. It knows
only the HTML that it was sent, and searches that as text, because a parser would take
CPU from the bot. A `TableOnPages` plays live games through four of them.
"""

import asyncio
import html
import re
import time
from dataclasses import dataclass, field
from http import HTTPStatus
from random import Random
from typing import NamedTuple

import aiohttp
import msgspec
from yarl import URL

from benchmarks.crowd import TIMEOUT_SECONDS, Crowd, Regulars
from benchmarks.seeding import SeededTable
from tests.support.loopback import Posted, walk
from web.core.pages import Regions, Update

# These are as in `web/static/connection.js` and `page.js`.
_FIRST_RETRY_SECONDS = 0.3
_LONGEST_RETRY_SECONDS = 5
_PATIENCE_SECONDS = 6
_LOOK = '{"do":"Look"}'

_MOVE_BUTTON = re.compile(
    r'data-send="(?P<command>[^"]*(?:PlaceBid|PlayCard)[^"]*)"'
    r'(?: data-plays="(?P<key>[^"]*)")?'
)
_OWN_SEAT = re.compile(r'class="seat seat-(\d+) bottom')

_decoder = msgspec.json.Decoder(Update)


class Move(NamedTuple):
    command: str
    seat: int
    key: str
    """The key of the card, or of the bid's token, that the move lays on the felt."""

    def is_shown_by(self, update: Update) -> bool:
        """Return whether the card or token lies before its seat in any of the beats."""
        for beat in update.beats:
            felt = beat.regions.get("stage", "")
            from_the_seat_on = felt.partition(f'class="seat seat-{self.seat} ')[2]
            seat_html = from_the_seat_on.partition("</li>")[0]
            if f'data-key="{self.key}"' in seat_html:
                return True
        return False


class TimedMove(NamedTuple):
    sent_at: float
    seconds_to_last_seat: float


class ReceivedUpdate(NamedTuple):
    at: float
    byte_count: int


@dataclass
class Browsing:
    """What all the browsers share, and the record that the figures come from."""

    url: str
    session: aiohttp.ClientSession
    moves: list[TimedMove] = field(default_factory=list)
    updates: list[ReceivedUpdate] = field(default_factory=list)


class Browser:
    """One person's browser, with one table open in it."""

    _socket: aiohttp.ClientWebSocketResponse

    def __init__(self, browsing: Browsing) -> None:
        self._browsing = browsing
        self._headers = {"Origin": browsing.url}
        self._address = ""
        self._regions: Regions = {}
        self._commands_sent = 0
        self._reader: asyncio.Task[None] | None = None
        self._expected: tuple[Move, asyncio.Future[float]] | None = None

    # Getting to a table

    async def follow_link(self, link: URL) -> None:
        """Sign in with the link's ticket, and load the document of its table."""
        session = self._browsing.session
        async with session.post(
            link.with_fragment(None), data=link.fragment, headers=self._headers
        ) as response:
            answer = await response.text()
        assert response.status == HTTPStatus.OK, f"a sign-in was refused: {answer}"
        for name, cookie in response.cookies.items():
            self._headers["Cookie"] = f"{name}={cookie.value}"
        self._address = self._browsing.url + answer

        async with session.get(self._address, headers=self._headers) as response:
            response.raise_for_status()
            await response.read()

    async def connect(self) -> None:
        """Open the page's socket, and wait for its first update."""
        self._socket = await self._browsing.session.ws_connect(
            self._address, headers=self._headers
        )
        await self._take_next_update()
        await self.send(_LOOK)

    async def reconnect(self, rng: Random) -> None:
        """Keep trying to connect, at the growing intervals of the page's script."""
        retry_seconds = _FIRST_RETRY_SECONDS
        while True:
            await self._socket.close()
            await asyncio.sleep(retry_seconds * rng.uniform(0.5, 1))
            try:
                await asyncio.wait_for(self.connect(), _PATIENCE_SECONDS)
            except (aiohttp.ClientConnectionError, TimeoutError):
                retry_seconds = min(2 * retry_seconds, _LONGEST_RETRY_SECONDS)
            else:
                return

    def start_reading(self, tasks: asyncio.TaskGroup) -> None:
        """Take updates from now on. A refusal or a closed socket fails the group."""
        self._reader = tasks.create_task(self._keep_reading())

    def stop_reading(self) -> None:
        if self._reader:
            self._reader.cancel()

    async def leave_page(self) -> None:
        """Close the page that is open, if there is one."""
        if self._reader:
            self.stop_reading()
            await self._socket.close()

    # What the page shows

    @property
    def is_awaited(self) -> bool:
        """Whether the game waits for a move that the page has a button for."""
        is_marked = " bottom awaited" in self._regions["stage"]
        return is_marked and _MOVE_BUTTON.search(self._controls) is not None

    @property
    def shows_the_end(self) -> bool:
        return "Final scores" in self._regions["stage"]

    @property
    def _controls(self) -> str:
        return self._regions["tray"] + self._regions["hand"]

    def choose_move(self, rng: Random) -> Move:
        """Return the move of one of the buttons that bid or play a card."""
        own_seat = _OWN_SEAT.search(self._regions["stage"])
        buttons = list(_MOVE_BUTTON.finditer(self._controls))
        assert own_seat, f"{self._address} shows no seat at the bottom"
        assert buttons, f"{self._address} no longer offers a move"

        button = rng.choice(buttons)
        command = html.unescape(button["command"])
        round_number = msgspec.json.decode(command)["round"]
        key = button["key"] or f"token-{round_number}"
        return Move(command, seat=int(own_seat[1]), key=key)

    # The socket

    async def send(self, command: str) -> None:
        self._commands_sent += 1
        message = f'{{"number":{self._commands_sent},"command":{command}}}'
        await self._socket.send_str(message)

    def expect(self, move: Move) -> asyncio.Future[float]:
        """Return a future for the time at which an update will show the move."""
        shown_at = asyncio.get_running_loop().create_future()
        self._expected = (move, shown_at)
        return shown_at

    async def _keep_reading(self) -> None:
        while True:
            await self._take_next_update()

    async def _take_next_update(self) -> None:
        message = await self._socket.receive()
        received_at = time.monotonic()
        is_open = message.type is aiohttp.WSMsgType.TEXT
        assert is_open, f"{self._address} was closed with {self._socket.close_code}"

        data = message.data.encode()
        update = _decoder.decode(data)
        assert not update.refusal, f"{self._address} refused a tap: {update.refusal}"
        self._regions |= update.final_regions
        self._browsing.updates.append(ReceivedUpdate(received_at, len(data)))

        if self._expected:
            move, shown_at = self._expected
            if not shown_at.done() and move.is_shown_by(update):
                shown_at.set_result(received_at)


class TableOnPages(Regulars[Browser]):
    """Four people who play on their pages. They use the chat only between games."""

    def __init__(
        self,
        crowd: Crowd,
        seeded: SeededTable,
        browsing: Browsing,
        readers: asyncio.TaskGroup,
    ) -> None:
        super().__init__(crowd, seeded)
        self._browsing = browsing
        self._readers = readers
        self.browsers = [Browser(browsing) for _ in seeded.users]
        self.moving_since: float | None = None
        """When the move that has yet to reach every seat was sent, if there is one."""

    async def sit_down(self) -> None:
        async with asyncio.timeout(TIMEOUT_SECONDS), asyncio.TaskGroup() as group:
            for user, browser in zip(self._users, self.browsers, strict=True):
                group.create_task(self._open_page(user, browser))

    async def _open_page(self, user: int, browser: Browser) -> None:
        button_id = f"open_table:{self._table_id}"
        answer = await self._crowd.tap_board(self._place, user, button_id)
        await browser.leave_page()
        await browser.follow_link(_find_link(answer))
        await browser.connect()
        browser.start_reading(self._readers)

    def _is_over(self) -> bool:
        return self.browsers[0].shows_the_end

    def _list_awaited_seats(self) -> list[Browser]:
        return [browser for browser in self.browsers if browser.is_awaited]

    async def _make_move(self, mover: Browser) -> None:
        move = mover.choose_move(self._rng)
        arrivals = [browser.expect(move) for browser in self.browsers]
        sent_at = time.monotonic()
        self.moving_since = sent_at
        await mover.send(move.command)

        _arrived, missing = await asyncio.wait(arrivals, timeout=TIMEOUT_SECONDS)
        assert not missing, (
            f"{len(missing)} seats of table {self._table_id} were never shown {move}"
        )
        shown_at = max(arrival.result() for arrival in arrivals)
        self._browsing.moves.append(TimedMove(sent_at, shown_at - sent_at))
        self.moving_since = None


def _find_link(message: Posted) -> URL:
    links = [part["url"] for part in walk(message.body["components"]) if "url" in part]
    assert links, f"Open table gave no link: {message.text}"
    return URL(links[0])
