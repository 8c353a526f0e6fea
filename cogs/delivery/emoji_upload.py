"""Uploads the cards as application emojis, in the background.

Screen readers say an emoji's name, so that is just the card's. The database remembers which picture each has.
"""

import asyncio
import logging
from hashlib import sha256

from club.store.errors import StoreError
from club.tables.service import Club
from cogs.delivery.post import NETWORK_ERRORS, Post
from cogs.ui import emojis
from cogs.ui.pictures import deck
from cogs.ui.pictures.canvas import png

log = logging.getLogger(__name__)


def drawings() -> dict[str, tuple[bytes, str]]:
    """The PNG of each emoji and a digest of its pixels, by name."""
    images = ((name, deck.emoji(*what)) for name, what in emojis.EVERY.items())
    return {name: (png(image), sha256(image.tobytes()).hexdigest()[:8]) for name, image in images}


async def upload_emojis(post: Post, club: Club) -> None:
    try:
        there = {emoji.name: emoji for emoji in await post.client.fetch_application_emojis()}
        ready = {}
        for name, (image, digest) in (await asyncio.to_thread(drawings)).items():
            uploaded = await club.recall(f"emoji:{name}")
            if name in there and uploaded not in (None, digest):
                # It only gives up its name, because old messages still show it.
                await post.pacer.wait()
                await there.pop(name).edit(name=f"{name}_{uploaded}")
            ready[name] = str(there[name]) if name in there else await post.create_emoji(name, image)
            if uploaded != digest:
                await club.keep(f"emoji:{name}", digest)
    except (*NETWORK_ERRORS, StoreError) as error:
        log.warning("The card emojis could not be uploaded (%s); symbols serve until the next start", error)
    else:
        # All at once, so that no hand mixes two looks.
        post.emojis.update(ready)
