"""Cards that stay readable when they are small, or partly covered as in a fan.

A card's rank, name and the middle of its portrait all lie within its `visible_width`,
which is measured from its left edge. The next card of a fan may cover the rest.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import CENTRED, font, font_that_fits, write_to_fit
from cogs.ui.pictures.card_painting import (
    OVERSAMPLING,
    cut_out_card,
    paint_portrait,
    stamp_declared_role,
)
from cogs.ui.pictures.colours import GOLD
from game.cards import WAYS, Card
from game.rules import Rules
from presentation.cards import tag_text
from presentation.faces import CREAM, DARK, Face, face_of

CARD_WIDTH = 104
CARD_HEIGHT = 148
CORNER_RADIUS = 12

VISIBLE_WIDTHS = (CARD_WIDTH, 82, 72, 60)
"""Cards are drawn for these widths only, so that few have to be cached."""

# The sizes and positions on a card are in the pixels of its oversampled drawing.
_FULL_WIDTH = CARD_WIDTH * OVERSAMPLING
_FULL_HEIGHT = CARD_HEIGHT * OVERSAMPLING
_FULL_SIZE = (_FULL_WIDTH, _FULL_HEIGHT)
_PADDING = 12
_NAME_FONT_SIZE = 52
_NAME_LINE_HEIGHT = 48
_FIRST_LINE_Y = 29
_SPINE_WIDTH = 58
"""The width of the band that has a covered card's name."""
_FACE_X = 114
"""The middle of the face in the portrait of a special card."""
_SKY_HEIGHT = 34
"""The portrait of a special card has only background above this height."""


class SmallCard(NamedTuple):
    """All that decides how a card looks."""

    card: Card
    classic: bool
    name: str
    """The translated name of a special card, or "" for a number card."""
    tag: str
    """The points on a number card, such as "+10", or "" if it has none."""


def small_card(rules: Rules, card: Card, label: str) -> SmallCard:
    if not card.suit:
        return SmallCard(card, rules.classic, name=label, tag="")
    return SmallCard(card, rules.classic, name="", tag=tag_text(rules, card))


# A card takes 62 KB, so this cache holds 24 MB at most.
@lru_cache(maxsize=384)
def draw_small_card(small: SmallCard, visible_width: int) -> Image.Image:
    """Return the image of a card. It is cached, and must not be altered."""
    face = face_of(small.classic, small.card)
    width = visible_width * OVERSAMPLING
    if small.card.suit:
        image = _draw_number_card(face, small, width)
    elif visible_width == CARD_WIDTH:
        image = _draw_whole_special_card(face, small)
    else:
        image = _draw_covered_special_card(face, small, width)
    whole_card = cut_out_card(image, corner_radius=CORNER_RADIUS * OVERSAMPLING)
    return whole_card.reduce(OVERSAMPLING)


# A shrunk card takes under 40 KB, so this cache holds 5 MB at most.
@lru_cache(maxsize=128)
def draw_shrunk_card(small: SmallCard, size: tuple[int, int]) -> Image.Image:
    """Return a whole card in a smaller size. It is cached, and must not be altered."""
    return draw_small_card(small, CARD_WIDTH).resize(size, Image.Resampling.LANCZOS)


def _draw_number_card(face: Face, small: SmallCard, width: int) -> Image.Image:
    # The suit's drawing is on the right, so it moves left as the card is covered.
    covered_width = _FULL_WIDTH - width
    shift = (-covered_width * 2 // 3, 0)
    image = paint_portrait(small.classic, small.card, _FULL_SIZE, shift)

    draw = ImageDraw.Draw(image)
    room = width - 2 * _PADDING - 6
    centre = width // 2 + 3

    is_undeclared_zero_fourteen = small.card in WAYS
    rank = "0/14" if is_undeclared_zero_fourteen else str(small.card.rank)
    # Every rank has the size at which the widest one fits.
    rank_size = int(font_that_fits("14", 124, room).size)
    write_to_fit(draw, rank, (centre, 66), face.ink, CENTRED, room, rank_size)

    if small.tag:
        half_width = min(room // 2 + 4, 60)
        tag = (centre - half_width, 226, centre + half_width, 280)
        draw.rounded_rectangle(tag, radius=27, fill=GOLD, outline=DARK, width=4)
        write_to_fit(draw, small.tag, (centre, 254), DARK, CENTRED, room - 8, size=48)
    return image


def _draw_whole_special_card(face: Face, small: SmallCard) -> Image.Image:
    """Draw the portrait, and the name on a band at its foot."""
    image = paint_portrait(small.classic, small.card, _FULL_SIZE, (0, -_SKY_HEIGHT))
    lines = _split_in_two(small.name, length=_FULL_WIDTH - 2 * _PADDING)
    band_height = len(lines) * _NAME_LINE_HEIGHT + 24
    band = _draw_name_band(face, lines, _FULL_WIDTH, band_height)
    band_top = _FULL_HEIGHT - band.height
    image.paste(band, (0, band_top))
    stamp_declared_role(image, small.card, left=112, top=band_top - 84)
    return image


def _draw_covered_special_card(face: Face, small: SmallCard, width: int) -> Image.Image:
    """Draw the name up the card's edge as on a book, and the portrait beside it."""
    middle = (_SPINE_WIDTH + width) // 2
    image = paint_portrait(small.classic, small.card, _FULL_SIZE, (middle - _FACE_X, 0))
    band = _draw_name_band(face, [small.name], _FULL_HEIGHT, _SPINE_WIDTH)
    image.paste(band.transpose(Image.Transpose.ROTATE_90))
    return image


def _draw_name_band(
    face: Face, lines: list[str], length: int, height: int
) -> Image.Image:
    longest_line = max(lines, key=font(_NAME_FONT_SIZE).getlength)
    name_font = font_that_fits(longest_line, _NAME_FONT_SIZE, length - 2 * _PADDING)

    band = Image.new("RGB", (length, height), CREAM)
    draw = ImageDraw.Draw(band)
    y = _FIRST_LINE_Y
    for line in lines:
        draw.text((length // 2, y), line, face.ink, name_font, CENTRED)
        y += _NAME_LINE_HEIGHT
    return band


def _split_in_two(name: str, length: int) -> list[str]:
    """Split a name that is too long at the space that gives the shortest lines."""
    measure = font(_NAME_FONT_SIZE).getlength
    words = name.split()
    if len(words) == 1 or measure(name) <= length:
        return [name]
    splits = [
        [" ".join(words[:count]), " ".join(words[count:])]
        for count in range(1, len(words))
    ]
    return min(splits, key=lambda lines: max(map(measure, lines)))
