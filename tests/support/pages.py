"""A page without a browser: the regions that its socket has sent, and their buttons.

A test gets a `Page` from `Parlour.open_page`.
"""

import json
import re
from functools import lru_cache
from typing import NamedTuple

from bs4 import BeautifulSoup

from tests.support.site import PATIENCE_SECONDS


class Button(NamedTuple):
    name: str
    """The name that a screen reader says."""
    command: str | None
    """The command in JSON, or None if the button is disabled."""
    is_pressed: bool


class Page:
    def __init__(self, browser, websocket):
        self.browser = browser
        self.websocket = websocket
        self.regions = {}
        """The HTML of each region, once every beat has been played."""
        self.messages = []
        """All that the socket has sent, as it came."""
        self.beats = []
        self.reactions = []
        self.address = ""
        self._commands_sent = 0

    async def receive(self):
        message = await self.websocket.receive_str(timeout=PATIENCE_SECONDS)
        self.messages.append(message)
        update = json.loads(message)
        self.address = update["address"]
        self.reactions += update.get("reactions", [])
        self.regions |= update.get("at_once", {})
        for beat in update.get("beats", []):
            self.beats.append(beat)
            self.regions |= beat["regions"]
        return update

    async def receive_until(self, is_done):
        while not is_done():
            await self.receive()

    async def send(self, command):
        """Send a command, and return the reason for which it is refused, or else ""."""
        self._commands_sent += 1
        number = self._commands_sent
        await self.websocket.send_str(f'{{"number":{number},"command":{command}}}')
        refusals = []
        while True:
            update = await self.receive()
            refusals.append(update.get("refusal", ""))
            if update.get("answers") == number:
                return "".join(refusals)

    async def do(self, command):
        """Send a command that must not be refused."""
        refusal = await self.send(command)
        assert not refusal, f"{command}: {refusal}"

    async def catch_up(self):
        """Wait until the page shows the newest state. This closes any panel."""
        await self.do('{"do":"ClosePanel"}')

    async def tap(self, name, region=None):
        """Tap the first enabled button whose name starts with that pattern."""
        matching = self.buttons(name, region)
        assert matching, f"{name} is not among {self.names(region=region)}"
        await self.do(matching[0].command)

    async def document(self):
        """Load the page's address again, and return the HTML."""
        response = await self.browser.get(self.address)
        return await response.text()

    def buttons(self, name="", region=None):
        """Return the enabled buttons that send a command, and whose names start so."""
        return [
            button
            for html in self._html_of(region)
            for button in _read_buttons(html)
            if button.command and re.match(name, button.name)
        ]

    def names(self, name="", region=None):
        return [button.name for button in self.buttons(name, region)]

    def select(self, selector, region=None):
        return [
            element
            for html in self._html_of(region)
            for element in parse(html).select(selector)
        ]

    def text(self, region=None):
        return " ".join(text_of(html) for html in self._html_of(region))

    def _html_of(self, region):
        return [self.regions[region]] if region else list(self.regions.values())


@lru_cache(maxsize=256)
def parse(html):
    return BeautifulSoup(f"<div>{html}</div>", "html.parser")


def text_of(html):
    return " ".join(parse(html).get_text().split())


@lru_cache(maxsize=256)
def _read_buttons(html):
    if "<button" not in html:
        return []
    return [
        Button(
            name=element.get("aria-label") or " ".join(element.get_text().split()),
            command=None if element.has_attr("disabled") else element.get("data-send"),
            is_pressed=element.get("aria-pressed") == "true",
        )
        for element in parse(html).find_all("button")
    ]
