"""Serving the card table in the browser beside the running bot."""

import asyncio
import logging
import socket

from cogs.client import SkullKingBot
from web.core.site import Site
from web.server import serving

log = logging.getLogger(__name__)


def site_of(bot: SkullKingBot) -> Site:
    runtime = bot.services.runtime
    return Site(bot.club, runtime.web_url, runtime.taps_per_second)


async def serve_once_ready(
    bot: SkullKingBot, site: Site, listening_socket: socket.socket
) -> None:
    """Serve the pages from when the bot is ready, until this is cancelled.

    Before then, a restored backup may still hold sign-ins that have ended, and Discord
    cannot be asked who is in a server. Browsers that come early are kept waiting.
    """
    await bot.wait_until_ready()
    async with serving(site, listening_socket):
        log.info("The card table is at %s", site.url)
        await asyncio.Event().wait()
