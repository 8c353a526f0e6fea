"""Uploading the cards as application emojis, in the background.

Screen readers say an emoji's name, so it is named after its card alone, with no version
number. To tell when a picture has changed, the database keeps a digest of each one.
"""

import asyncio
import logging
from hashlib import sha256
from typing import NamedTuple

from club.clocks.timers import Idle
from club.clocks.units import HOUR
from club.club import Club
from club.store.errors import StoreError
from cogs.delivery.api import DiscordApi
from cogs.delivery.errors import NETWORK_ERRORS, discords_reason, is_refusal
from cogs.ui.pictures.canvas import as_png
from cogs.ui.pictures.emoji_images import draw_emoji
from presentation import emojis

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
MAX_RETRY_SECONDS = HOUR
_DIGEST_LENGTH = 8
_ID_DIGITS_IN_A_NAME = 8


class EmojiDrawing(NamedTuple):
    png: bytes
    digest: str
    """A short hash of the pixels."""


async def upload_emojis(api: DiscordApi, club: Club, idle: Idle) -> None:
    """Upload the emojis that are missing or have changed, retrying until it works.

    Each attempt goes on from where the last one stopped.
    """
    retry_seconds = FIRST_RETRY_SECONDS
    while True:
        try:
            await _try_upload(api, club)
        except (*NETWORK_ERRORS, StoreError) as error:
            api.emoji_upload_error = discords_reason(error)
            if is_refusal(error):
                retry_seconds = MAX_RETRY_SECONDS
            log.warning(
                "The card emojis could not all be uploaded (%s); next try in %d s",
                error,
                retry_seconds,
            )
            await idle(asyncio.sleep(retry_seconds))
            retry_seconds = min(2 * retry_seconds, MAX_RETRY_SECONDS)
        else:
            return


async def _try_upload(api: DiscordApi, club: Club) -> None:
    fetched = await api.client.fetch_application_emojis()
    in_discord = {emoji.name: emoji for emoji in fetched}

    # Screens can use the emojis that Discord has already, while the rest are uploaded.
    for name in emojis.EMOJIS_BY_NAME:
        if name in in_discord:
            api.emojis[name] = str(in_discord[name])
    api.emoji_upload_error = ""

    drawings_by_name = await asyncio.to_thread(draw_all_emojis)
    for name, drawing in drawings_by_name.items():
        digest_key = f"emoji:{name}"
        stored_digest = await club.memos.recall(digest_key)

        has_changed = stored_digest is not None and stored_digest != drawing.digest
        if has_changed and name in in_discord:
            # The old emoji is renamed and not deleted, because old messages show it.
            # Discord refuses a name that is taken, so the new one ends as the id does.
            await api.pacer.wait()
            old_emoji = in_discord.pop(name)
            end_of_id = str(old_emoji.id)[-_ID_DIGITS_IN_A_NAME:]
            await old_emoji.edit(name=f"{name}_{end_of_id}")

        if name not in in_discord:
            api.emojis[name] = await api.create_emoji(name, drawing.png)
        if stored_digest != drawing.digest:
            await club.memos.keep(digest_key, drawing.digest)


def draw_all_emojis() -> dict[str, EmojiDrawing]:
    """Draw every emoji, and return the drawings by name, in the order of upload."""
    by_name = {}
    for name in sorted(emojis.EMOJIS_BY_NAME, key=_upload_order):
        emoji = emojis.EMOJIS_BY_NAME[name]
        image = draw_emoji(emoji.classic, emoji.card, with_rank=emoji.with_rank)
        digest = sha256(image.tobytes()).hexdigest()[:_DIGEST_LENGTH]
        by_name[name] = EmojiDrawing(as_png(image), digest)
    return by_name


def _upload_order(name: str) -> tuple[bool, bool]:
    """Return a sort key that puts the modern deck before the classic one.

    Within a deck, the number cards that show a rank come last, as no button uses them.
    """
    emoji = emojis.EMOJIS_BY_NAME[name]
    shows_a_rank = emoji.card.suit is not None and emoji.with_rank
    return emoji.classic, shows_a_rank
