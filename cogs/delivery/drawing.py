"""Gets a screen ready to send: its picture is drawn off the event loop, or gives way to text."""

import asyncio

from cogs.ui.parts import PICTURE_FILE, Screen


async def drawn(screen: Screen, with_picture: bool) -> Screen:
    if not (screen.picture and with_picture):
        return screen.as_text()
    screen.contents[PICTURE_FILE] = await asyncio.to_thread(screen.picture.draw)
    return screen
