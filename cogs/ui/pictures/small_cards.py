"""Cards that stay readable when they are small, or partly covered as in a fan.

A card's rank, emblem and name all lie within its `visible_width`, which is measured
from its left edge. The next card of a fan may cover the rest.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import CENTRED, font, font_that_fits, write_to_fit
from cogs.ui.pictures.card_painting import OVERSAMPLING, blank_card, stamp_emblem
from cogs.ui.pictures.colours import GOLD
from game.cards import DECLARED_TIGRESS, WAYS, Card
from game.rules import Rules
from presentation.cards import tag_text
from presentation.faces import DARK, FACES, Face, face_of

CARD_WIDTH = 104
CARD_HEIGHT = 148
CORNER_RADIUS = 12

VISIBLE_WIDTHS = (CARD_WIDTH, 82, 72, 60)
"""Cards are drawn for these widths only, so that few have to be cached."""

# The sizes and positions on a card are in the pixels of its oversampled drawing.
_FULL_WIDTH = CARD_WIDTH * OVERSAMPLING
_FULL_HEIGHT = CARD_HEIGHT * OVERSAMPLING
_PADDING = 12
_NAME_FONT_SIZE = 52
_NAME_LINE_HEIGHT = 48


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
    image, _draw = blank_card(
        _FULL_WIDTH, _FULL_HEIGHT, face, corner_radius=CORNER_RADIUS * OVERSAMPLING
    )
    width = visible_width * OVERSAMPLING
    if small.card.suit:
        _draw_number_card(image, face, small, width)
    elif visible_width == CARD_WIDTH:
        _draw_whole_special_card(image, face, small)
    else:
        _draw_covered_special_card(image, face, small, width)
    return image.reduce(OVERSAMPLING)


# A shrunk card takes under 40 KB, so this cache holds 5 MB at most.
@lru_cache(maxsize=128)
def draw_shrunk_card(small: SmallCard, size: tuple[int, int]) -> Image.Image:
    """Return a whole card in a smaller size. It is cached, and must not be altered."""
    return draw_small_card(small, CARD_WIDTH).resize(size, Image.Resampling.LANCZOS)


def _draw_number_card(
    image: Image.Image, face: Face, small: SmallCard, width: int
) -> None:
    draw = ImageDraw.Draw(image)
    room = width - 2 * _PADDING - 6
    centre = width // 2 + 3

    is_undeclared_zero_fourteen = small.card in WAYS
    rank = "0/14" if is_undeclared_zero_fourteen else str(small.card.rank)
    # Every rank has the size at which the widest one fits.
    rank_size = int(font_that_fits("14", 124, room).size)
    write_to_fit(draw, rank, (centre, 74), face.ink, CENTRED, room, rank_size)

    emblem_size = min(room, 96 if small.tag else 136)
    emblem_middle = 174 if small.tag else 200
    left = centre - emblem_size // 2
    top = emblem_middle - emblem_size // 2
    stamp_emblem(image, face, size=emblem_size, left=left, top=top)

    if small.tag:
        half_width = min(room // 2 + 4, 60)
        tag = (centre - half_width, 226, centre + half_width, 280)
        draw.rounded_rectangle(tag, radius=27, fill=GOLD, outline=DARK, width=4)
        write_to_fit(draw, small.tag, (centre, 254), DARK, CENTRED, room - 8, size=48)


def _draw_whole_special_card(image: Image.Image, face: Face, small: SmallCard) -> None:
    if small.card in DECLARED_TIGRESS:
        # Her own emblem is joined by that of a Pirate or an Escape.
        stamp_emblem(image, face, size=104, left=14, top=16)
        stamp_emblem(image, FACES[small.card.role], size=108, left=88, top=72)
    else:
        stamp_emblem(image, face, size=156, left=26, top=20)
    name = _draw_name(small.name, length=_FULL_WIDTH - 2 * _PADDING)
    image.paste(face.ink, (_PADDING, 172), mask=name)


def _draw_covered_special_card(
    image: Image.Image, face: Face, small: SmallCard, width: int
) -> None:
    """Draw the emblem at the top, and the name up the card's edge as on a book."""
    emblem_size = min(width - 2 * _PADDING, 116)
    left = (width - emblem_size) // 2 + 2
    stamp_emblem(image, face, size=emblem_size, left=left, top=_PADDING)

    top = emblem_size + _PADDING + 2
    name = _draw_name(small.name, length=_FULL_HEIGHT - top - _PADDING)
    upright = name.transpose(Image.Transpose.ROTATE_90)
    image.paste(face.ink, ((width - upright.width) // 2 + 2, top), mask=upright)


def _draw_name(name: str, length: int) -> Image.Image:
    """Return a mask with a card's name, on two lines if that makes it larger."""
    lines = _split_in_two(name, length)
    longest_line = max(lines, key=font(_NAME_FONT_SIZE).getlength)
    name_font = font_that_fits(longest_line, _NAME_FONT_SIZE, length)

    mask = Image.new("L", (length, 2 * _NAME_LINE_HEIGHT + 20))
    draw = ImageDraw.Draw(mask)
    y = (mask.height - (len(lines) - 1) * _NAME_LINE_HEIGHT) // 2
    for line in lines:
        draw.text((length // 2, y), line, 255, name_font, CENTRED)
        y += _NAME_LINE_HEIGHT
    return mask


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
