"""Pictures of our own deck: a hand of cards, and the banner for a capture.

Both are images with a palette of 256 colours, which encode far faster than full colour.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageColor, ImageDraw

from cogs.ui.pictures.canvas import (
    CENTRED,
    CENTRED_ON_BASELINE,
    LEFT_ON_BASELINE,
    WIDTH,
    as_png,
    blank_canvas,
    cut_to_pixels,
    font,
    font_that_fits,
)
from cogs.ui.pictures.card_painting import (
    OVERSAMPLING,
    SUIT_EDGE,
    cut_out_card,
    load_portrait,
    paint_portrait,
    stamp_declared_role,
)
from cogs.ui.pictures.colours import GOLD, NIGHT, PALE, PANEL, RED, WHITE
from game.cards import BY_ID, WAYS, Card
from game.rules import Rules
from presentation.cards import bonus_points
from presentation.faces import (
    CLASSIC_FACES,
    CREAM,
    DARK,
    FACES,
    Face,
    face_of,
    portrait_of,
)
from presentation.text import signed

# A hand of cards

CARD_WIDTH = 140
CARD_HEIGHT = 196
CARD_GAP = 8
CARDS_PER_ROW = 5

# A card is drawn `OVERSAMPLING` times too large, and then shrunk. The positions and
# sizes of everything on a card are in the pixels of that large drawing.
_FULL_SIZE = (CARD_WIDTH * OVERSAMPLING, CARD_HEIGHT * OVERSAMPLING)
_CARD_CENTRE_X = CARD_WIDTH * OVERSAMPLING // 2
_CORNER_RADIUS = 30
_NAME_BAND_HEIGHT = 66
_MAX_NAME_FONT_SIZE = 48
_MAX_NAME_WIDTH = 244

# The palette's first colour stands for transparency. No card has any magenta.
_TRANSPARENT_INDEX = 0
_MAGENTA = (255, 0, 255)
_PALETTE_SIZE = 256
_TEXT_SHADE_COUNT = 4


# Each player's hand is sent again whenever somebody at their table bids.
@lru_cache(maxsize=256)
def draw_cards(rules: Rules, cards: tuple[tuple[Card, str], ...]) -> bytes:
    """Draw a hand, from pairs of a card and its name.

    The picture is always a full row wide, so that a short hand is not shown enlarged.
    """
    column_step = CARD_WIDTH + CARD_GAP
    row_step = CARD_HEIGHT + CARD_GAP
    row_count = math.ceil(len(cards) / CARDS_PER_ROW)
    size = (CARDS_PER_ROW * column_step - CARD_GAP, row_count * row_step - CARD_GAP)

    image = Image.new("P", size)
    image.putpalette(_card_palette().getpalette() or [])
    image.info["transparency"] = _TRANSPARENT_INDEX
    for index, (card, name) in enumerate(cards):
        row, column = divmod(index, CARDS_PER_ROW)
        corner = (column * column_step, row * row_step)
        image.paste(card_image(rules, card, name), corner)
    return as_png(image)


def card_image(rules: Rules, card: Card, name: str) -> Image.Image:
    """Return the image of one card. It is cached, and must not be altered."""
    return _draw_card(rules.classic, card, name, bonus_points(rules, card))


def card_in_full_colour(rules: Rules, card: Card, name: str) -> Image.Image:
    """Return one card with transparent corners, for a picture that has no palette."""
    image = card_image(rules, card, name).copy()
    image.info["transparency"] = _TRANSPARENT_INDEX
    return image.convert("RGBA")


@lru_cache(maxsize=512)
def _draw_card(classic: bool, card: Card, name: str, points: int) -> Image.Image:
    face = face_of(classic, card)
    # The portrait of a special card moves down a little, so that its hat shows.
    shift = (0, 0) if card.suit else (0, 16)
    image = paint_portrait(classic, card, _FULL_SIZE, shift)
    draw = ImageDraw.Draw(image)

    if card.suit:
        _draw_rank(draw, face, card)
    else:
        _draw_card_name(draw, face, name)
        stamp_declared_role(image, card, left=14, top=290)
    if points:
        # The drawing on a number card is on the right, so its tag goes on the left.
        _draw_bonus_tag(draw, points, left=16 if card.suit else 148, top=318)

    whole_card = cut_out_card(image, corner_radius=_CORNER_RADIUS)
    return _to_card_palette(whole_card.reduce(OVERSAMPLING))


def _draw_rank(draw: ImageDraw.ImageDraw, face: Face, card: Card) -> None:
    position = (24, 140)
    # The keys of `WAYS` are the cards that can be played in more than one way.
    is_undeclared_zero_fourteen = card in WAYS
    if is_undeclared_zero_fourteen:
        draw.text(position, "0/14", face.ink, font(100), LEFT_ON_BASELINE)
    else:
        draw.text(position, str(card.rank), face.ink, font(156), LEFT_ON_BASELINE)


def _draw_card_name(draw: ImageDraw.ImageDraw, face: Face, name: str) -> None:
    """Write a special card's name on a band, in smaller letters if it is long."""
    draw.rectangle((0, 0, _FULL_SIZE[0], _NAME_BAND_HEIGHT), fill=CREAM)
    full_width = font(_MAX_NAME_FONT_SIZE).getlength(name)
    size_that_fits = int(_MAX_NAME_FONT_SIZE * _MAX_NAME_WIDTH / full_width)
    name_font = font(min(_MAX_NAME_FONT_SIZE, size_that_fits))
    draw.text((_CARD_CENTRE_X, 52), name, face.ink, name_font, CENTRED_ON_BASELINE)


def _draw_bonus_tag(
    draw: ImageDraw.ImageDraw, points: int, *, left: int, top: int
) -> None:
    """Draw a golden tag with the points for capturing a card."""
    tag = (left, top, left + 116, top + 58)
    draw.rounded_rectangle(tag, radius=29, fill=GOLD, outline=DARK, width=4)
    font_size = 48 if abs(points) < 100 else 40
    draw.text((left + 58, top + 30), signed(points), DARK, font(font_size), CENTRED)


def _to_card_palette(image: Image.Image) -> Image.Image:
    """Convert a card to the shared palette, keeping its corners transparent."""
    converted = image.convert("RGB").quantize(
        palette=_card_palette(), dither=Image.Dither.NONE
    )
    alpha = image.getchannel("A")
    mostly_transparent = alpha.point(lambda opacity: 255 if opacity < 128 else 0)
    converted.paste(_TRANSPARENT_INDEX, mask=mostly_transparent)
    return converted


@cache
def _card_palette() -> Image.Image:
    """Return the palette that all cards share, so that a hand needs no conversion.

    It has the shades of each ink on its paper, and then the portraits' main colours.
    """
    levels = [*_MAGENTA, *ImageColor.getrgb(SUIT_EDGE)]
    levels += _shades(GOLD, DARK, _TEXT_SHADE_COUNT)
    faces = (*FACES.values(), *CLASSIC_FACES.values())
    for paper, ink in sorted({(face.paper, face.ink) for face in faces}):
        levels += _shades(paper, ink, _TEXT_SHADE_COUNT)

    free_places = _PALETTE_SIZE - len(levels) // 3
    for colour, _area in _portrait_colours().most_common(free_places):
        levels += colour
    palette = Image.new("P", (1, 1))
    palette.putpalette(levels)
    return palette


def _portrait_colours() -> Counter[tuple[int, ...]]:
    """Count the pixels of each colour in all the portraits."""
    names = {
        portrait_of(classic, card)
        for classic in (False, True)
        for card in BY_ID.values()
    }
    areas: Counter[tuple[int, ...]] = Counter()
    for name in sorted(names):
        portrait = load_portrait(name)
        levels = portrait.getpalette() or []
        for index, area in enumerate(portrait.histogram()):
            if area:
                colour = tuple(levels[3 * index : 3 * index + 3])
                areas[colour] += area
    return areas


def _shades(start: str, end: str, count: int) -> list[int]:
    """Return a blend of two colours as a palette lists it: R, G, B for each shade."""
    start_rgb = ImageColor.getrgb(start)
    end_rgb = ImageColor.getrgb(end)
    levels = []
    for step in range(count):
        for start_level, end_level in zip(start_rgb, end_rgb, strict=True):
            change = (end_level - start_level) * step / (count - 1)
            levels.append(round(start_level + change))
    return levels


# The banner for a capture

_BANNER_HEIGHT = 220
_CAPTOR_X = 130
_CAPTOR_Y = 110
_CAPTOR_SIZE = (140, 196)
_CAUGHT_SIZE = (100, 140)
_RAY_DEGREES = 12
_SHADE_COUNT = 8
"""The number of palette colours in which the player's name is written."""

# A banner's scene is cached, and the player's name is added to a copy of it. The scene
# uses the start of the palette, and the last few colours are the shades of the name.
_SCENE_COLOUR_COUNT = 256 - _SHADE_COUNT

# The name is first drawn in greys, from 0 for its background to 255. One table gives
# each grey's index in the palette. The other makes the darkest greys transparent.
_GREYS_PER_SHADE = 256 // _SHADE_COUNT
_GREY_TO_INDEX = [_SCENE_COLOUR_COUNT + grey // _GREYS_PER_SHADE for grey in range(256)]
_GREY_TO_MASK = [255 if grey >= _GREYS_PER_SHADE else 0 for grey in range(256)]


def draw_capture(
    classic: bool,
    captor: Card,
    caught: Sequence[Card],
    name: str,
    points: int,
    is_lost: bool = False,
) -> bytes:
    """Draw a banner: the captor in a burst of light, with its catch toppled beside it.

    `name` is the name of the captor's player. `is_lost` says that this player cannot
    score the points.
    """
    captor = _first_look_alike(captor)
    caught = tuple(_first_look_alike(card) for card in caught)
    scene = _draw_scene(classic, captor, caught, points, is_lost=is_lost)
    image = scene.copy()

    name_in_grey = Image.new("L", (320, 56))
    text = cut_to_pixels(name, font_size=42, max_width=300)
    draw = ImageDraw.Draw(name_in_grey)
    draw.text((160, 42), text, 255, font_that_fits(text, 42, 300), CENTRED_ON_BASELINE)

    name_in_palette = name_in_grey.point(_GREY_TO_INDEX)
    image.paste(name_in_palette, (470, 144), mask=name_in_grey.point(_GREY_TO_MASK))
    return as_png(image)


def _first_look_alike(card: Card) -> Card:
    """Return the first card that looks like this one, so that copies share a scene."""
    portrait = portrait_of(classic=False, card=card)
    same_role = (other for other in BY_ID.values() if other.role == card.role)
    return next(
        other
        for other in same_role
        if portrait_of(classic=False, card=other) == portrait
    )


@lru_cache(maxsize=16)
def _draw_scene(
    classic: bool, captor: Card, caught: tuple[Card, ...], points: int, *, is_lost: bool
) -> Image.Image:
    """Draw all of a banner but the player's name. This is the slow part, by far."""
    image = _burst_of_light().copy()
    _draw_toppled_cards(image, classic, caught)

    standing = _draw_nameless_card(classic, captor, _CAPTOR_SIZE)
    corner = (_CAPTOR_X - standing.width // 2, _CAPTOR_Y - standing.height // 2)
    image.paste(standing, corner, mask=standing)

    _draw_points(ImageDraw.Draw(image), points, is_lost=is_lost)
    return _to_banner_palette(image)


def _draw_nameless_card(
    classic: bool, card: Card, size: tuple[int, int]
) -> Image.Image:
    image = paint_portrait(classic, card, _FULL_SIZE)
    stamp_declared_role(image, card, left=14, top=14)
    whole_card = cut_out_card(image, corner_radius=_CORNER_RADIUS)
    return whole_card.resize(size, Image.Resampling.HAMMING)


@cache
def _burst_of_light() -> Image.Image:
    """Return a banner's background, with rays that spread out from the captor."""
    image, draw = blank_canvas(_BANNER_HEIGHT)
    circle = (
        _CAPTOR_X - WIDTH,
        _CAPTOR_Y - WIDTH,
        _CAPTOR_X + WIDTH,
        _CAPTOR_Y + WIDTH,
    )
    for angle in range(0, 360, 2 * _RAY_DEGREES):
        draw.pieslice(circle, start=angle, end=angle + _RAY_DEGREES, fill=PANEL)
    return image


def _draw_toppled_cards(
    image: Image.Image, classic: bool, cards: Sequence[Card]
) -> None:
    """Draw the cards falling to the right like dominoes, with the first on top."""
    gap_count = max(1, len(cards) - 1)
    x_step = min(70, 110 // gap_count)
    for index in reversed(range(len(cards))):
        upright = _draw_nameless_card(classic, cards[index], _CAUGHT_SIZE)
        degrees = -24 - 9 * index
        toppled = upright.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        image.paste(toppled, (196 + index * x_step, 28), mask=toppled)


def _draw_points(draw: ImageDraw.ImageDraw, points: int, *, is_lost: bool) -> None:
    """Draw a capture's points in gold, or pale and crossed out if they are lost."""
    position = (630, 130)
    large_font = font(120)
    if not is_lost:
        draw.text(position, f"+{points}", GOLD, large_font, CENTRED_ON_BASELINE)
        return

    text = str(points)
    draw.text(position, text, PALE, large_font, CENTRED_ON_BASELINE)
    bounds = draw.textbbox(position, text, large_font, CENTRED_ON_BASELINE)
    left, top, right, bottom = bounds
    draw.line((left - 16, bottom - 8, right + 16, top + 8), fill=RED, width=12)


def _to_banner_palette(image: Image.Image) -> Image.Image:
    """Convert a scene to a palette of its own colours and the name's shades."""
    scene = image.quantize(_SCENE_COLOUR_COUNT, Image.Quantize.FASTOCTREE)
    level_count = 3 * _SCENE_COLOUR_COUNT  # Each colour has a red, a green and a blue.
    scene_levels = (scene.getpalette() or [])[:level_count]
    padding = [0] * (level_count - len(scene_levels))
    scene.putpalette(scene_levels + padding + _shades(NIGHT, WHITE, _SHADE_COUNT))
    return scene
