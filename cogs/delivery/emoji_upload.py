"""Uploads the cards as application emojis, in the background.

Screen readers say an emoji's name, so that is just the card's. The database remembers which picture each has.
"""

import asyncio
import logging
from hashlib import sha256

from club.clocks.timers import Idle
from club.clocks.units import HOUR
from club.club import Club
from club.store.errors import StoreError
from cogs.delivery.errors import NETWORK_ERRORS, discords_reason, is_refusal
from cogs.delivery.post import Post
from cogs.ui import emojis
from cogs.ui.pictures import deck
from cogs.ui.pictures.canvas import png
from game.cards import Card

log = logging.getLogger(__name__)

FIRST_RETRY = 10


def drawings() -> dict[str, tuple[bytes, str]]:
    """The PNG of each emoji and a digest of its pixels, by name."""
    images = (
        (name, deck.emoji(*what))
        for name, what in sorted(emojis.EVERY.items(), key=_urgency)
    )
    return {
        name: (png(image), sha256(image.tobytes()).hexdigest()[:8])
        for name, image in images
    }


def _urgency(emoji: tuple[str, tuple[bool, Card, bool]]) -> tuple[bool, bool]:
    """The modern deck comes first, and in it those that stand on buttons."""
    classic, card, with_rank = emoji[1]
    return classic, bool(card.suit and with_rank)


async def upload_emojis(post: Post, club: Club, idle: Idle) -> None:
    """Until all are there. Each attempt goes on where the last one stopped."""
    wait = FIRST_RETRY
    while True:
        try:
            await _upload(post, club)
        except (*NETWORK_ERRORS, StoreError) as error:
            post.emoji_trouble, wait = (
                discords_reason(error),
                HOUR if is_refusal(error) else wait,
            )
            log.warning(
                "The card emojis could not all be uploaded (%s); next try in %d s",
                error,
                wait,
            )
            await idle(asyncio.sleep(wait))
            wait = min(2 * wait, HOUR)
        else:
            return


async def _upload(post: Post, club: Club) -> None:
    there = {
        emoji.name: emoji for emoji in await post.client.fetch_application_emojis()
    }
    post.emojis.update(
        {name: str(there[name]) for name in emojis.EVERY if name in there}
    )
    post.emoji_trouble = ""
    for name, (image, digest) in (await asyncio.to_thread(drawings)).items():
        uploaded = await club.memos.recall(f"emoji:{name}")
        if name in there and uploaded not in (None, digest):
            # It only gives up its name, because old messages still show it.
            await post.pacer.wait()
            await there.pop(name).edit(name=f"{name}_{uploaded}")
        if name not in there:
            post.emojis[name] = await post.create_emoji(name, image)
        if uploaded != digest:
            await club.memos.keep(f"emoji:{name}", digest)
