"""The steps that cards and their emojis share: a blank card, a portrait, an emblem.

A `Face` is a card's look: its background (`paper`), its emblem, and the emblem's `ink`.
"""

from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw

from game.cards import DECLARED_TIGRESS, Card, Suit
from presentation.faces import CREAM, FACES, Face, face_of, portrait_of

OVERSAMPLING = 2
"""Cards are drawn this many times too large and then shrunk, to smooth their corners.

The positions and sizes on a card are given at that larger scale.
"""

SUIT_EDGE = "#d8d8e0"
"""The colour of the edge of a card, and of a number card's emoji."""
_EDGE_WIDTH = 7
_BLACK_EDGE_WIDTH = 16
_ROLE_BADGE_SIZE = 88


def blank_card(
    width: int, height: int, face: Face, *, corner_radius: int
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """Return an empty card in a face's colours, and the means to draw on it."""
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    # The edge keeps a black card visible in Discord's dark theme, and a cream card in
    # its light theme.
    is_special_card = face.paper == CREAM
    edge = face.ink if is_special_card else SUIT_EDGE
    draw.rounded_rectangle(
        (0, 0, width - 1, height - 1),
        radius=corner_radius,
        fill=face.paper,
        outline=edge,
        width=_BLACK_EDGE_WIDTH if face is FACES[Suit.BLACK] else _EDGE_WIDTH,
    )
    return image, draw


def paint_portrait(
    classic: bool, card: Card, size: tuple[int, int], shift: tuple[int, int] = (0, 0)
) -> Image.Image:
    """Return a card's portrait in that size, moved by `shift` on the card's paper."""
    face = face_of(classic, card)
    # A declared Wild 15 is shown as a card of its suit, since the suit is what counts.
    name = face.emblem if card.suit else portrait_of(classic, card)
    portrait = load_portrait(name).convert("RGB")

    image = Image.new("RGB", size, face.paper)
    image.paste(portrait.resize(size, Image.Resampling.BILINEAR), shift)
    return image


def cut_out_card(image: Image.Image, *, corner_radius: int) -> Image.Image:
    """Return a painted card with its edge, and with round, transparent corners."""
    whole_card = (0, 0, image.width - 1, image.height - 1)
    shape = Image.new("L", image.size)
    ImageDraw.Draw(shape).rounded_rectangle(whole_card, corner_radius, fill=255)

    card = image.convert("RGBA")
    ImageDraw.Draw(card).rounded_rectangle(
        whole_card, corner_radius, outline=SUIT_EDGE, width=_EDGE_WIDTH
    )
    card.putalpha(shape)
    return card


def stamp_declared_role(image: Image.Image, card: Card, *, left: int, top: int) -> None:
    """Give a declared Tigress a badge with the emblem of a Pirate or an Escape."""
    if card not in DECLARED_TIGRESS:
        return
    role = FACES[card.role]
    badge = (left, top, left + _ROLE_BADGE_SIZE, top + _ROLE_BADGE_SIZE)
    ImageDraw.Draw(image).ellipse(badge, fill=CREAM, outline=role.ink, width=4)
    stamp_emblem(image, role, size=_ROLE_BADGE_SIZE - 28, left=left + 14, top=top + 14)


# A portrait takes 110 KB, so all of them together take 3 MB.
@cache
def load_portrait(name: str) -> Image.Image:
    """Return a portrait, which has a palette. It is cached, and must not be altered."""
    path = files("cogs.ui.pictures").joinpath(f"portraits/{name}.png")
    with path.open("rb") as file:
        return Image.open(file).copy()


def stamp_emblem(
    image: Image.Image, face: Face, *, size: int, left: int, top: int
) -> None:
    """Print a face's emblem on the image, in the face's ink."""
    image.paste(face.ink, (left, top), mask=_load_emblem(face.emblem, size))


@lru_cache(maxsize=16)
def _load_emblem(name: str, size: int) -> Image.Image:
    path = files("cogs.ui.pictures").joinpath(f"emblems/{name}.png")
    with path.open("rb") as file:
        return Image.open(file).resize((size, size), Image.Resampling.LANCZOS)
