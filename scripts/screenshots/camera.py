"""Photographs a message or a form as one person sees it, through simcord's preview."""

import shutil
from collections.abc import Collection
from functools import partialmethod
from pathlib import Path

import discord
from PIL import Image
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE
from simcord.preview import _media

from cogs.delivery.emoji_upload import draw_all_emojis
from tests.support.server import Answer, Member, Message, Server

PHONE_VIEWPORT = (390, 2000)
"""The width of a phone in pixels, and a height that the longest screen fits in."""


class Camera:
    """Takes the pictures of one scene, and saves each as NAME + suffix + ".png"."""

    def __init__(
        self, server: Server, folder: Path, only_screens: Collection[str], suffix: str
    ) -> None:
        self._server = server
        self._folder = folder
        self._only_screens = only_screens
        self._suffix = suffix
        self._emoji_assets = _build_emoji_assets(server)

    async def shoot(self, name: str, viewer: Member, shown: Message | Answer) -> None:
        """Save a picture and print its height.

        If `only_screens` is not empty, a name that it lacks is skipped.

        An `Answer` is the bot's response to a tap. Its picture shows the form that it
        opened, which simcord finds by its `result`, or else its message.
        """
        if self._only_screens and name not in self._only_screens:
            return

        if isinstance(shown, Answer):
            target = shown.result if shown.form else shown.message.handle
            channel_id = shown.result._interaction.channel_id
        else:
            target = shown.handle
            channel_id = shown.channel_id

        path = self._folder / f"{name}{self._suffix}.png"
        async with self._server.env.preview(
            self._find_channel(channel_id),
            viewers=[viewer.actor],
            assets=self._emoji_assets,
        ) as preview:
            await preview.screenshot(
                path, target=target, viewport=PHONE_VIEWPORT, allow_incomplete=True
            )
        with Image.open(path) as picture:
            print(f"{picture.height:5} px  {path.name}", flush=True)

    def _find_channel(self, channel_id: int):
        """Return simcord's handle on the server's channel, or on one of its threads."""
        channels = [self._server.channel, *self._server.channel.threads]
        return next(channel for channel in channels if channel.id == channel_id)


def _build_emoji_assets(server: Server) -> dict[str, tuple[str, bytes]]:
    """Return the file name and the picture of each uploaded emoji, by its address.

    simcord keeps no pictures of emojis, so its preview has to be given them.
    """
    drawing_by_name = draw_all_emojis()
    assets = {}
    for markup in server.bot.services.api.emojis.values():
        emoji = discord.PartialEmoji.from_str(markup)
        file_name = f"{emoji.id}.png"
        png, _digest = drawing_by_name[emoji.name]
        assets[f"{CDN_BASE}/emojis/{file_name}"] = (file_name, png)
    return assets


def set_up_previews() -> None:
    """Make simcord use the Chromium on the PATH, and decode pictures in this process.

    Otherwise it would launch Playwright's own download of Chromium, and a process for
    each emoji. Call this once, before any picture is taken.
    """
    BrowserType.launch = partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium")
    )
    _media.MediaWorker._decode = _decode_in_this_process


async def _decode_in_this_process(
    _worker: object, _key: str, blob: bytes, media_time: float | None
) -> _media.MediaInfo:
    return _media._process_media(blob, media_time)
