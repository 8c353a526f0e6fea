"""Uploads the cards as application emojis, in the background. A name ends in a digest of its picture."""

import asyncio
import logging
from hashlib import sha256

import discord

from cogs.pictures import deck
from cogs.pictures.canvas import png
from cogs.post import NETWORK_ERRORS, Post
from cogs.screens import emojis
from game.cards import BY_ID

log = logging.getLogger(__name__)


def drawings() -> dict[str, bytes]:
    """By emoji name."""
    wanted = {
        emojis.key(classic, card, with_rank): (classic, card, with_rank)
        for classic in (False, True)
        for card in BY_ID.values()
        for with_rank in (False, True)
        if not (classic and card.rank == 14)
    }
    images = ((key, deck.emoji(*what)) for key, what in wanted.items())
    return {f"{key}_{sha256(image.tobytes()).hexdigest()[:4]}": png(image) for key, image in images}


async def upload_emojis(client: discord.Client, post: Post) -> None:
    """Outdated ones are left in place, because old messages still show them."""
    try:
        there = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
        wanted = await asyncio.to_thread(drawings)
        for name, image in wanted.items():
            if name not in there:
                there[name] = await post.create_emoji(name, image)
    except NETWORK_ERRORS as error:
        log.warning("The card emojis could not be uploaded (%s); symbols serve until the next start", error)
    else:
        # All at once, so that no hand mixes two looks.
        emojis.ready.update({name.rpartition("_")[0]: there[name] for name in wanted})
