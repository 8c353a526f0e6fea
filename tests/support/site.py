"""The card table, served on loopback beside the real bot on a simulated Discord.

    async with running_site(start_server) as site:
        ada, ben = site.server.crew(2)
        await site.server.start_game([ada, ben])
        browser = await site.sign_in(ada)
        page = await browser.open_page(site.table_path)

A `Browser` is aiohttp's client with one cookie. It runs no script.
"""

import asyncio
import socket
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
from aiohttp import WSMsgType

from cli.listening import loopback_url
from cli.pages import site_of
from web.server import serving

PATIENCE_SECONDS = 10


@asynccontextmanager
async def running_site(start_server, public_url=None, port=0, **runtime):
    """Start the bot with its page on.

    With `public_url`, requests still go to loopback, as if a proxy had passed them on.
    """
    with socket.create_server(("127.0.0.1", port)) as listening_socket:
        local_url = loopback_url(listening_socket)
        server = await start_server(web_url=public_url or local_url, **runtime)
        site = site_of(server.bot)
        async with new_session(local_url) as session:
            # The pages have to read the simulated clock, as the bot does.
            with server.env.time_context():
                pages = serving(site, listening_socket)
                await pages.__aenter__()
            try:
                yield RunningSite(server, site, session, listening_socket.getsockname())
            finally:
                await pages.__aexit__(None, None, None)


def new_session(local_url):
    return aiohttp.ClientSession(
        local_url,
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
    )


class RunningSite:
    def __init__(self, server, site, session, address):
        self.server = server
        self.url = site.url
        self.sockets = site.sockets
        self.address = address
        """The host and port on loopback."""
        self._session = session

    @property
    def table_path(self):
        """The path of the newest table."""
        return f"/tables/{self.server.table_id}"

    def new_browser(self):
        return Browser(self._session, self.url)

    async def link_for(self, member):
        """Have the member tap Open table at the newest table, and return their link."""
        more = await member.tap(self.server.board, "more")
        answer = await member.tap(more.message, "open_table")
        return answer.message.links[0]

    async def sign_in(self, member):
        """Return a new browser in which the member has followed their link."""
        browser = self.new_browser()
        response = await browser.follow(await self.link_for(member))
        assert response.status == 200, await response.text()
        return browser


class Browser:
    def __init__(self, session, url):
        self._session = session
        self._url = url
        self.cookie = ""
        """The cookie's name and secret, as a request's header has them."""

    async def get(self, path, **headers):
        return await self.request("GET", path, **headers)

    async def post(self, path, body="", **headers):
        return await self.request("POST", path, body, **{"Origin": self._url} | headers)

    async def follow(self, link):
        """Post a link's ticket, as the script of the sign-in page does."""
        parts = urlsplit(link)
        return await self.post(f"{parts.path}?{parts.query}", parts.fragment)

    async def request(self, method, path, body=None, **headers):
        """Return the response, already read. A header that is None is left out."""
        response = await self._session.request(
            method,
            path,
            data=body,
            headers=self._headers(headers),
            allow_redirects=False,
        )
        await response.read()
        for name, cookie in response.cookies.items():
            self.cookie = f"{name}={cookie.value}"
        return response

    async def connect(self, path, **headers):
        """Open a page's socket, and read nothing from it yet."""
        headers = self._headers({"Origin": self._url} | headers)
        return OpenPage(await self._session.ws_connect(path, headers=headers))

    async def open_page(self, path):
        """Open a page's socket, and wait for its first update."""
        page = await self.connect(path)
        await page.next_update()
        return page

    def _headers(self, changes):
        headers = {"Host": urlsplit(self._url).netloc, "Cookie": self.cookie} | changes
        return {name: value for name, value in headers.items() if value}


class OpenPage:
    """The browser's end of a page's socket."""

    def __init__(self, websocket):
        self.websocket = websocket
        self._commands_sent = 0

    async def next_update(self):
        return await self.websocket.receive_json(timeout=PATIENCE_SECONDS)

    async def send(self, **command):
        """Send a command, and return the update that answers it."""
        self._commands_sent += 1
        message = {"number": self._commands_sent, "command": command}
        await self.websocket.send_json(message)
        while True:
            update = await self.next_update()
            if update.get("answers") == self._commands_sent:
                return update

    async def is_alive(self):
        """Ask for a sign of life, and return whether an update comes."""
        await self.websocket.send_json({})
        received = await self.websocket.receive(timeout=PATIENCE_SECONDS)
        return received.type is WSMsgType.TEXT

    async def closing_code(self):
        """Wait until the server closes the socket, and return its code."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                received = await self.websocket.receive()
                if received.type is WSMsgType.CLOSE:
                    return received.data
                assert received.type is WSMsgType.TEXT, received
