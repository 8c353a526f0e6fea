"""What every picture shares: the font, the sheet and the encoding."""

import io
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import fontpkg_rubik
from PIL import Image, ImageDraw, ImageFont

from club.people.names import told_apart
from cogs.ui.fitting import cut, cut_apart
from cogs.ui.pictures.colours import NIGHT

WIDTH = 800
"""A phone shows this at about two fifths, so no text is smaller than 26 pixels."""


@lru_cache(maxsize=9)
def font(size: int) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(
        fontpkg_rubik.ROOT / "files/Rubik[wght].ttf",
        size,
        layout_engine=ImageFont.Layout.BASIC,
    )
    face.set_variation_by_axes([650])
    return face


def sheet(height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (WIDTH, height), NIGHT)
    return image, ImageDraw.Draw(image)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def drawable(name: str) -> str:
    """The name without the symbols that the font lacks. Empty if it lacks a letter, which would garble it."""
    # A letter with an accent that the font lacks is drawn without it.
    chars = [
        c if _in_font(c) else unicodedata.normalize("NFD", c)[0]
        for c in unicodedata.normalize("NFKC", name)
    ]
    if any(char.isalpha() and not _in_font(char) for char in chars):
        return ""
    return " ".join(
        "".join(char for char in chars if char == " " or _in_font(char)).split()
    )


def fitted(text: str, size: int, width: float) -> str:
    return cut(text, width, font(size).getlength)


def fitted_apart(names: Sequence[str], size: int, width: float) -> list[str]:
    """Two names that differed only in their emojis are the same by now."""
    return cut_apart(
        [*told_apart(dict(enumerate(names))).values()], width, font(size).getlength
    )


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    # Right-to-left letters would come out in the wrong order.
    if unicodedata.category(char)[0] in "CM" or unicodedata.bidirectional(char) in (
        "R",
        "AL",
        "AN",
    ):
        return False
    return bytes(font(20).getmask(char)) != bytes(font(20).getmask("\U0010ffff"))
