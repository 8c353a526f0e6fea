"""The cards as square images, which are uploaded as emojis."""

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import CENTRED, LEFT_ON_BASELINE, font
from cogs.ui.pictures.card_painting import OVERSAMPLING, blank_card, stamp_emblem
from cogs.ui.pictures.colours import WHITE
from game.cards import WAYS, Card, Kind
from presentation.faces import DARK, FACES, Face, face_of

EMOJI_SIZE = 128
_BADGE_SIZE = 100


def draw_emoji(classic: bool, card: Card, *, with_rank: bool = True) -> Image.Image:
    """Draw a card's emoji, in the classic edition or else in the modern one.

    Without its rank, a number card stands for its suit.
    """
    face = face_of(classic, card)
    size = EMOJI_SIZE * OVERSAMPLING
    image, draw = blank_card(size, size, face, corner_radius=44)

    # Once the Tigress is played, her `role` is Pirate or Escape.
    is_declared_tigress = card.kind is Kind.TIGRESS and card.role is not card.kind
    if card.suit and with_rank:
        stamp_emblem(image, face, size=124, left=116, top=120)
        _draw_rank(draw, face, card)
        _draw_expansion_badge(draw, card)
    elif is_declared_tigress:
        # Her own emblem is joined by that of a Pirate or an Escape.
        stamp_emblem(image, face, size=140, left=14, top=14)
        stamp_emblem(image, FACES[card.role], size=124, left=120, top=120)
    else:
        stamp_emblem(image, face, size=204, left=26, top=26)
    return image.reduce(OVERSAMPLING)


def _draw_rank(draw: ImageDraw.ImageDraw, face: Face, card: Card) -> None:
    if _is_undeclared(card):
        rank = "0/14"
        font_size = 98
    else:
        rank = str(card.rank)
        font_size = 164
    # An outline in the paper's colour sets the rank off where it overlaps the emblem.
    draw.text(
        (16, 136),
        rank,
        face.ink,
        font(font_size),
        LEFT_ON_BASELINE,
        stroke_width=7,
        stroke_fill=face.paper,
    )


def _draw_expansion_badge(draw: ImageDraw.ImageDraw, card: Card) -> None:
    """Add a badge to an Expansion Pack card that would look like an ordinary one."""
    if card.kind is Kind.SECOND:  # The pack's 7s lose points, and its 8s win some.
        sign = "−" if card.rank == 7 else "+"
        _draw_badge(draw, sign, font_size=120, left=142, top=12)
    elif card.kind is Kind.ZERO_FOURTEEN and not _is_undeclared(card):
        # The card shows only 0 or 14, and the slash recalls that it is a 0/14.
        _draw_badge(draw, "/", font_size=80, left=14, top=144)


def _is_undeclared(card: Card) -> bool:
    """Return whether the card's player has yet to choose how it counts, as 0 or 14."""
    return card in WAYS


def _draw_badge(
    draw: ImageDraw.ImageDraw, sign: str, *, font_size: int, left: int, top: int
) -> None:
    circle = (left, top, left + _BADGE_SIZE, top + _BADGE_SIZE)
    draw.ellipse(circle, fill=WHITE, outline=DARK, width=6)
    centre = (left + _BADGE_SIZE // 2, top + _BADGE_SIZE // 2)
    draw.text(centre, sign, DARK, font(font_size), CENTRED)
