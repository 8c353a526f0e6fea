"""The steps that cards and their emojis share: a blank card, and an emblem on it.

A `Face` is a card's look: its background (`paper`), its emblem, and the emblem's `ink`.
"""

from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw

from game.cards import Suit
from presentation.faces import CREAM, FACES, Face

OVERSAMPLING = 2
"""Cards are drawn this many times too large and then shrunk, to smooth their corners.

The positions and sizes on a card are given at that larger scale.
"""

SUIT_EDGE = "#d8d8e0"
"""The colour of the edge of a number card."""
_EDGE_WIDTH = 7
_BLACK_EDGE_WIDTH = 16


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
