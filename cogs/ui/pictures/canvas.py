"""What every picture shares: the background, the font, fitting names, and encoding."""

import io
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import fontpkg_rubik
from PIL import Image, ImageDraw, ImageFont

from club.people.names import make_distinct
from cogs.ui.pictures.colours import NIGHT
from presentation.fitting import cut_apart, cut_to_fit
from presentation.names import RIGHT_TO_LEFT_CLASSES

WIDTH = 800
"""A phone shows a picture at two fifths of this width, so fonts need 26 px or more."""

# These are Pillow's text anchors, which say what point of a text is at its position.
CENTRED = "mm"
LEFT_ALIGNED = "lm"
RIGHT_ALIGNED = "rm"
CENTRED_ON_BASELINE = "ms"
LEFT_ON_BASELINE = "ls"

_FONT_WEIGHT = 650
_USUAL_FONT_SIZE = 36
_CHARACTER_IN_NO_FONT = "\U0010ffff"


def blank_canvas(height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """Return a blank picture of the usual width, and the means to draw on it."""
    image = Image.new("RGB", (WIDTH, height), NIGHT)
    return image, ImageDraw.Draw(image)


def as_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


@lru_cache(maxsize=48)
def font(size: int) -> ImageFont.FreeTypeFont:
    rubik = ImageFont.truetype(
        fontpkg_rubik.ROOT / "files/Rubik[wght].ttf",
        size,
        layout_engine=ImageFont.Layout.BASIC,
    )
    rubik.set_variation_by_axes([_FONT_WEIGHT])
    return rubik


def font_that_fits(text: str, size: int, max_width: float) -> ImageFont.FreeTypeFont:
    """Return the font of that size, or a smaller one if the text is too wide in it."""
    width = font(size).getlength(text)
    if width <= max_width:
        return font(size)
    return font(int(size * max_width / width))


def write_to_fit(
    draw: ImageDraw.ImageDraw,
    text: str,
    position: tuple[int, int],
    colour: str,
    anchor: str,
    room: int,
    size: int = _USUAL_FONT_SIZE,
) -> None:
    """Write a text, in smaller letters if it is wider than the room for it."""
    draw.text(position, text, colour, font_that_fits(text, size, room), anchor)


def cut_to_pixels(text: str, font_size: int, max_width: float) -> str:
    """Cut a text to fit a width in pixels."""
    return cut_to_fit(text, max_width, font(font_size).getlength)


def shorten_distinctly(
    names: Sequence[str], font_size: int, max_width: float
) -> list[str]:
    """Cut names towards a width in pixels, while keeping them all different.

    A name may still be too wide, so draw it with `font_that_fits`.
    """
    # Callers strip emojis from names first, which can make two of the names the same.
    distinct_by_index = make_distinct(dict(enumerate(names)))
    distinct_names = list(distinct_by_index.values())
    return cut_apart(distinct_names, max_width, font(font_size).getlength)


def drawable_name(name: str) -> str:
    """Return a name without the symbols that the font lacks.

    Return "" if the font lacks one of its letters, since the rest would be garbled.
    """
    kept = ""
    for char in unicodedata.normalize("NFKC", name):
        if not _is_in_font(char):
            char = _without_accents(char)
        if char == " " or _is_in_font(char):
            kept += char
        elif char.isalpha():
            return ""
    return " ".join(kept.split())


def _without_accents(char: str) -> str:
    return unicodedata.normalize("NFD", char)[0]


@lru_cache(maxsize=4096)
def _is_in_font(char: str) -> bool:
    """Return whether a character can be drawn properly."""
    is_control_or_combining = unicodedata.category(char).startswith(("C", "M"))
    if is_control_or_combining:
        return False
    if unicodedata.bidirectional(char) in RIGHT_TO_LEFT_CLASSES:
        return False  # These letters would come out in the wrong order.
    # The font draws the same box for every character that it lacks.
    return _glyph_pixels(char) != _glyph_pixels(_CHARACTER_IN_NO_FONT)


def _glyph_pixels(char: str) -> bytes:
    return bytes(font(20).getmask(char))
