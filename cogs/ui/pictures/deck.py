"""Our own deck: cards, a hand of them, and the same faces as emojis."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageColor, ImageDraw

from cogs.ui.faces import CLASSIC_FACES, CREAM, DARK, FACES, Face, face_of
from cogs.ui.pictures.canvas import WIDTH, fitted, font, png, sheet
from cogs.ui.pictures.colours import GOLD, NIGHT, PALE, PANEL, RED, WHITE
from cogs.ui.text import signed
from game.cards import BY_ID, MERMAIDS, PIRATES, SKULL_KING, WAYS, Card, Kind, ways_of
from game.points import Point
from game.rules import Rules
from game.tricks import judge

CARD_WIDTH, CARD_HEIGHT, GAP = 140, 196, 8
CARDS_A_ROW = 5
EMOJI = 128
# Drawn larger and then shrunk, which smooths the corners.
_OVER = 2
_EDGE = "#d8d8e0"
_CLEAR = 0
_SHADES = 8
_CENTRE = 130, 110
# A banner's palette ends with the shades of its name. These turn a strength of ink into one, and into a mask.
_NAME_SHADES = [256 - _SHADES + ink * _SHADES // 256 for ink in range(256)]
_IS_INKED = [255 * (ink >= 256 // _SHADES) for ink in range(256)]


def hand(rules: Rules, cards: Sequence[tuple[Card, str]]) -> bytes:
    """Each card comes with its name. The width is fixed, so that a short hand is not blown up."""
    rows = -(-len(cards) // CARDS_A_ROW)
    image = Image.new(
        "P", (CARDS_A_ROW * (CARD_WIDTH + GAP) - GAP, rows * (CARD_HEIGHT + GAP) - GAP)
    )
    image.putpalette(_palette().getpalette() or [])
    image.info["transparency"] = _CLEAR
    for index, (card, name) in enumerate(cards):
        row, column = divmod(index, CARDS_A_ROW)
        image.paste(
            card_image(rules, card, name),
            (column * (CARD_WIDTH + GAP), row * (CARD_HEIGHT + GAP)),
        )
    return png(image)


def capture(
    classic: bool,
    captor: Card,
    caught: Sequence[Card],
    name: str,
    points: int,
    is_lost: bool = False,
) -> bytes:
    """A banner: the captor stands in a burst of light, and its catch lies toppled beside it."""
    image = _scene(
        classic, _first_copy(captor), tuple(map(_first_copy, caught)), points, is_lost
    ).copy()
    label = Image.new("L", (320, 56))
    ImageDraw.Draw(label).text((160, 42), fitted(name, 42, 300), 255, font(42), "ms")
    image.paste(label.point(_NAME_SHADES), (470, 144), label.point(_IS_INKED))
    return png(image)


@lru_cache(maxsize=16)
def _scene(
    classic: bool, captor: Card, caught: tuple[Card, ...], points: int, is_lost: bool
) -> Image.Image:
    """The banner without its name. It takes ten times as long to draw as all the rest."""
    image = _burst().copy()
    for index, card in reversed([*enumerate(caught)]):
        fallen = emoji(classic, card).rotate(
            -24 - 9 * index, Image.Resampling.BICUBIC, expand=True
        )
        image.paste(
            fallen, (196 + index * min(70, 110 // max(1, len(caught) - 1)), 40), fallen
        )
    standing = emoji(classic, captor).resize((170, 170), Image.Resampling.LANCZOS)
    image.paste(standing, (_CENTRE[0] - 85, _CENTRE[1] - 85), standing)
    _draw_points(ImageDraw.Draw(image), points, is_lost)
    scene = image.quantize(256 - _SHADES, Image.Quantize.FASTOCTREE)
    own = (scene.getpalette() or [])[: 3 * (256 - _SHADES)]
    scene.putpalette(
        [*own, *[0] * (3 * (256 - _SHADES) - len(own)), *_shades(NIGHT, WHITE)]
    )
    return scene


def _draw_points(draw: ImageDraw.ImageDraw, points: int, is_lost: bool) -> None:
    """Draw a capture's points in gold, or pale and crossed out if its player cannot score them."""
    place = (630, 130)
    if not is_lost:
        draw.text(place, f"+{points}", GOLD, font(120), "ms")
        return
    draw.text(place, str(points), PALE, font(120), "ms")
    left, top, right, bottom = draw.textbbox(place, str(points), font(120), "ms")
    draw.line((left - 16, bottom - 8, right + 16, top + 8), RED, 12)


@cache
def _burst() -> Image.Image:
    image, draw = sheet(220)
    for angle in range(0, 360, 24):
        draw.pieslice(
            [each + by for by in (-WIDTH, WIDTH) for each in _CENTRE],
            angle,
            angle + 12,
            PANEL,
        )
    return image


def _first_copy(card: Card) -> Card:
    """The copies of a card look alike."""
    looks = face_of(False, card), card.role
    return next(
        each for each in BY_ID.values() if (face_of(False, each), each.role) == looks
    )


def _shades(one: str, other: str) -> list[int]:
    """As a palette has them: red, green and blue for each step."""
    ends = [*zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)]
    return [
        round(a + (b - a) * step / (_SHADES - 1))
        for step in range(_SHADES)
        for a, b in ends
    ]


def card_image(rules: Rules, card: Card, name: str) -> Image.Image:
    return _card_image(rules.classic, card, name, _bonus(rules, card))


@lru_cache(maxsize=512)
def _card_image(classic: bool, card: Card, name: str, points: int) -> Image.Image:
    face, middle = face_of(classic, card), CARD_WIDTH * _OVER // 2
    image, draw = _blank(CARD_WIDTH * _OVER, CARD_HEIGHT * _OVER, face, 30)
    if card.suit:
        rank, size = ("0/14", 100) if card in WAYS else (str(card.rank), 156)
        draw.text((24, 140), rank, face.ink, font(size), "ls")
        size = 156 if points else 190
        _stamp(image, face, size, middle - size // 2, 156 if points else 174)
    else:
        _stamp(image, face, 204, middle - 102, 84)
        size = min(48, int(48 * 244 / font(48).getlength(name)))
        draw.text((middle, 352), name, face.ink, font(size), "ms")
    if points:
        left, top = (middle - 58, 318) if card.suit else (150, 16)
        draw.rounded_rectangle((left, top, left + 116, top + 58), 29, GOLD, DARK, 4)
        draw.text(
            (left + 58, top + 30),
            signed(points),
            DARK,
            font(48 if abs(points) < 100 else 40),
            "mm",
        )
    image = image.reduce(_OVER)
    small = image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)
    small.paste(
        _CLEAR, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128))
    )
    return small


@cache
def _palette() -> Image.Image:
    """The shades between each two colours that meet. With one palette for all, a hand encodes far faster."""
    faces = {*FACES.values(), *CLASSIC_FACES.values()}
    meetings = {
        (GOLD, DARK),
        *((each.paper, other) for each in faces for other in (each.ink, _EDGE)),
    }
    shades = [level for pair in sorted(meetings) for level in _shades(*pair)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([255, 0, 255, *shades])
    return palette


def emoji(classic: bool, card: Card, with_rank: bool = True) -> Image.Image:
    face = face_of(classic, card)
    image, draw = _blank(EMOJI * _OVER, EMOJI * _OVER, face, 44)
    if card.suit and with_rank:
        _stamp(image, face, 124, 116, 120)
        rank, size = ("0/14", 98) if card in WAYS else (str(card.rank), 164)
        draw.text(
            (16, 136),
            rank,
            face.ink,
            font(size),
            "ls",
            stroke_width=7,
            stroke_fill=face.paper,
        )
        if card.kind is Kind.SECOND:
            _badge(draw, (142, 12), "−" if card.rank == 7 else "+")
        elif card.kind is Kind.ZERO_FOURTEEN and card not in WAYS:
            _badge(draw, (14, 144), "/")
    elif card.role is not card.kind and card.kind is Kind.TIGRESS:
        _stamp(image, face, 140, 14, 14)
        _stamp(image, FACES[card.role], 124, 120, 120)
    else:
        _stamp(image, face, 204, 26, 26)
    return image.reduce(_OVER)


def _badge(draw: ImageDraw.ImageDraw, corner: tuple[int, int], sign: str) -> None:
    """It tells a number of the pack from the ordinary one."""
    left, top = corner
    draw.ellipse((left, top, left + 100, top + 100), WHITE, DARK, 6)
    draw.text((left + 50, top + 50), sign, DARK, font(80 if sign == "/" else 120), "mm")


def _bonus(rules: Rules, card: Card) -> int:
    """What the card is worth to whoever captures it."""
    if card.kind is Kind.LOOT:
        return rules.worth[Point.LOOT]
    played = ways_of(card)[0]
    captors = (
        each for each in (SKULL_KING, PIRATES[0], MERMAIDS[0]) if each in rules.deck
    )
    outcomes = (
        judge(rules, (played, captor))
        for captor in captors
        if captor.role is not played.role
    )
    paid = (
        bonus
        for each in outcomes
        for bonus in (*each.bonuses, *each.extras_for(each.winner))
    )
    return next((bonus.points for bonus in paid if bonus.card is played), 0)


def _blank(
    width: int, height: int, face: Face, radius: int
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    # The edge keeps a black card visible on a dark theme, and a cream one on a light theme.
    edge = face.ink if face.paper == CREAM else _EDGE
    draw.rounded_rectangle((0, 0, width - 1, height - 1), radius, face.paper, edge, 7)
    return image, draw


def _stamp(image: Image.Image, face: Face, size: int, left: int, top: int) -> None:
    image.paste(face.ink, (left, top), _emblem(face.emblem, size))


@lru_cache(maxsize=16)
def _emblem(name: str, size: int) -> Image.Image:
    with files("cogs.ui.pictures").joinpath(f"emblems/{name}.png").open("rb") as file:
        return Image.open(file).resize((size, size), Image.Resampling.LANCZOS)
