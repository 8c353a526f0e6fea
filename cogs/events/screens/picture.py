"""Drawing an event's podium. All measurements are in pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.ImageDraw import ImageDraw

from cogs.ui.pictures.canvas import (
    WIDTH,
    as_png,
    blank_canvas,
    cut_to_pixels,
    font,
    font_that_fits,
    shorten_distinctly,
)
from cogs.ui.pictures.charts import MEDALS
from cogs.ui.pictures.colours import GOLD, NIGHT, WHITE

_HEIGHT = 470

_TITLE_Y = 54
_TITLE_FONT_SIZE = 44
_MAX_TITLE_WIDTH = WIDTH - 60

_STEP_CENTRES = (400, 150, 650)
"""The x of each step's centre, best first: in the middle, on the left, on the right."""
_STEP_WIDTH = 236
_STEP_CORNER_RADIUS = 14
_HIGHEST_STEP_TOP = 240
_DROP_PER_PLACE = 50

_NAME_FONT_SIZE = 36
_PLACE_FONT_SIZE = 90
_NAME_ABOVE_STEP = 16
_CROWN_ABOVE_STEP = 64
_CROWN = ((-40, 0), (-48, -50), (-20, -26), (0, -58), (20, -26), (48, -50), (40, 0))
"""The corners of the crown, as offsets from the middle of its base."""

# These are Pillow's names for the point of a text that is put at the given position.
_CENTRE = "mm"
_CENTRE_OF_BASELINE = "ms"


class PodiumStep(NamedTuple):
    place: int
    name: str


def draw_podium(title: str, steps: Sequence[PodiumStep]) -> bytes:
    """Return the PNG of a podium with up to three steps, which are given best first.

    The title and the names must have been through `drawable_name`, which removes what
    the font cannot draw.
    """
    image, draw = blank_canvas(_HEIGHT)
    draw.text(
        (WIDTH // 2, _TITLE_Y),
        cut_to_pixels(title, _TITLE_FONT_SIZE, _MAX_TITLE_WIDTH),
        fill=GOLD,
        font=font(_TITLE_FONT_SIZE),
        anchor=_CENTRE,
    )
    # The names are cut to fit their steps, in such a way that they still differ.
    names = shorten_distinctly(
        [step.name for step in steps], _NAME_FONT_SIZE, _STEP_WIDTH
    )
    for step, name, centre_x in zip(steps, names, _STEP_CENTRES, strict=False):
        _draw_step(draw, step.place, name, centre_x)
    return as_png(image)


def _draw_step(draw: ImageDraw, place: int, name: str, centre_x: int) -> None:
    """Draw a block with the place on it, the name above it, and a winner's crown."""
    top = _HIGHEST_STEP_TOP + _DROP_PER_PLACE * (place - 1)
    left = centre_x - _STEP_WIDTH // 2
    right = centre_x + _STEP_WIDTH // 2
    draw.rounded_rectangle(
        (left, top, right, _HEIGHT),
        radius=_STEP_CORNER_RADIUS,
        fill=MEDALS[place],
        corners=(True, True, False, False),  # Only the top corners are rounded.
    )
    draw.text(
        (centre_x, top - _NAME_ABOVE_STEP),
        name,
        fill=WHITE,
        font=font_that_fits(name, _NAME_FONT_SIZE, _STEP_WIDTH),
        anchor=_CENTRE_OF_BASELINE,
    )
    draw.text(
        (centre_x, (top + _HEIGHT) // 2),
        str(place),
        fill=NIGHT,
        font=font(_PLACE_FONT_SIZE),
        anchor=_CENTRE,
    )
    if place == 1:
        crown_base = top - _CROWN_ABOVE_STEP
        outline = [(centre_x + dx, crown_base + dy) for dx, dy in _CROWN]
        draw.polygon(outline, fill=GOLD)
