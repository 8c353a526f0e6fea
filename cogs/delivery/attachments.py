"""Sending a screen with its picture or file, or as text where that is not possible."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from cogs.delivery.errors import may_be_caused_by_file
from cogs.ui.parts import PICTURE_FILE, Screen

log = logging.getLogger(__name__)

T = TypeVar("T")


async def prepare_picture(screen: Screen, *, with_picture: bool) -> Screen:
    """Return the screen ready to send, with its picture drawn or replaced by text.

    The drawing is done in a thread, so that it does not block the event loop.
    """
    if not screen.picture:
        return screen
    if not with_picture:
        return screen.as_text()
    screen.attachments[PICTURE_FILE] = await asyncio.to_thread(screen.picture.draw)
    return screen


async def send_with_text_fallback(
    screen: Screen, send: Callable[[Screen], Awaitable[T]]
) -> T:
    """Call `send` with the screen. If Discord refuses its file, call again without."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if not screen.attachments or not may_be_caused_by_file(error):
            raise
        log.debug("Discord refused a file (%s)", error.code)
    return await send(screen.as_text())
