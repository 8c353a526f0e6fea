"""A game's scores as pictures. Each name must have been through `drawable_name`."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import (
    CENTRED,
    CENTRED_ON_BASELINE,
    LEFT_ALIGNED,
    RIGHT_ALIGNED,
    WIDTH,
    as_png,
    blank_canvas,
    font,
    font_that_fits,
    shorten_distinctly,
)
from cogs.ui.pictures.colours import GOLD, GREEN, LINE, NIGHT, PALE, WHITE
from presentation.text import number_text

ROW_HEIGHT = 64
"""The height of a row in a table of scores."""

MEDALS = {1: GOLD, 2: "#cfd8dc", 3: "#d99a62"}
"""The colours of the first three places."""

LINE_COLOURS = (
    GOLD,
    "#5ec8f2",
    "#ff8a80",
    GREEN,
    "#c9a2ff",
    "#ffab5e",
    WHITE,
    "#ff8fd0",
    "#8fa3b0",
)
"""The colours of the lines in a chart, one for each player."""

Box = tuple[int, int, int, int]
"""The left, top, right and bottom of an area."""


class ChartedPlayer(NamedTuple):
    """One player's results, as a chart shows them."""

    place: int
    name: str
    points_by_round: Sequence[int]
    forfeited: bool = False

    @property
    def total(self) -> int:
        return sum(self.points_by_round)


def draw_stripe(draw: ImageDraw.ImageDraw, row: int, colour: str) -> int:
    """Fill the background of a row, and return the y of its middle."""
    top = row * ROW_HEIGHT
    draw.rectangle((0, top, WIDTH, top + ROW_HEIGHT), colour)
    return top + ROW_HEIGHT // 2


def _fit_names(
    players: Sequence[ChartedPlayer], font_size: int, max_width: int
) -> list[str]:
    """Return the players' names, cut to the width in pixels but still distinct."""
    return shorten_distinctly([player.name for player in players], font_size, max_width)


# The final picture

_PODIUM_CENTRES = (400, 150, 650)  # The winner stands in the middle.
_PODIUM_WIDTH = 236
_PODIUM_TOP = 80
_PODIUM_STEP = 34
_PODIUM_BOTTOM = 230
_ONLY_TOP_CORNERS = (True, True, False, False)

_RACE_LEFT = 96
_RACE_TOP = 280
_RACE_BOTTOM = 620
_LABEL_FONT_SIZE = 28
_MAX_LABEL_WIDTH = 330
_LABEL_MARGIN = 16
_LABEL_SPACING = 34
_FIRST_LABEL_Y = 274
_LAST_LABEL_Y = 636


def draw_final_result(players: Sequence[ChartedPlayer]) -> bytes:
    """Draw the podium, and under it the "race": a chart of the totals round by round.

    `players` must have the best first.
    """
    image, draw = blank_canvas(height=660)
    _draw_podium(draw, players)
    totals_by_player = [_running_totals(player) for player in players]

    # The chart gives way to long names, which stand at the ends of its lines.
    names = _fit_names(players, _LABEL_FONT_SIZE, _MAX_LABEL_WIDTH)
    widest = max(font(_LABEL_FONT_SIZE).getlength(name) for name in names)
    label_x = WIDTH - _LABEL_MARGIN - round(min(widest, _MAX_LABEL_WIDTH))
    race_box = (_RACE_LEFT, _RACE_TOP, label_x - _LABEL_MARGIN, _RACE_BOTTOM)
    line_ends = draw_lines(image, race_box, totals_by_player, LINE_COLOURS)
    _label_lines(draw, names, label_x, line_ends)
    return as_png(image)


def _draw_podium(draw: ImageDraw.ImageDraw, players: Sequence[ChartedPlayer]) -> None:
    names = _fit_names(players, font_size=36, max_width=_PODIUM_WIDTH)
    # The podium has three blocks, so `zip` stops after three players.
    for player, name, x in zip(players, names, _PODIUM_CENTRES, strict=False):
        if player.forfeited and player.place > 1:
            continue  # A player who forfeited is on the podium only in first place.
        steps_down = min(player.place - 1, 2)
        top = _PODIUM_TOP + _PODIUM_STEP * steps_down
        block = (x - _PODIUM_WIDTH // 2, top, x + _PODIUM_WIDTH // 2, _PODIUM_BOTTOM)
        colour = MEDALS.get(player.place, PALE)
        draw.rounded_rectangle(block, radius=14, fill=colour, corners=_ONLY_TOP_CORNERS)

        name_font = font_that_fits(name, 36, _PODIUM_WIDTH)
        draw.text((x, top - 16), name, WHITE, name_font, CENTRED_ON_BASELINE)
        middle_y = (top + _PODIUM_BOTTOM) // 2
        draw.text((x, middle_y), number_text(player.total), NIGHT, font(52), CENTRED)


def _running_totals(player: ChartedPlayer) -> list[int]:
    """Return a player's total at the start, and after each round."""
    return list(accumulate(player.points_by_round, initial=0))


def _label_lines(
    draw: ImageDraw.ImageDraw,
    names: Sequence[str],
    x: int,
    line_ends: Sequence[float],
) -> None:
    """Write each name as near to the end of its line as the other names allow."""
    labels = zip(line_ends, names, LINE_COLOURS, strict=False)
    top_to_bottom = sorted(labels, key=lambda label: label[0])

    min_y: float = _FIRST_LABEL_Y
    for index, (line_end_y, name, colour) in enumerate(top_to_bottom):
        labels_below = len(names) - 1 - index
        max_y = _LAST_LABEL_Y - _LABEL_SPACING * labels_below
        y = min(max(line_end_y, min_y), max_y)
        name_font = font_that_fits(name, _LABEL_FONT_SIZE, _MAX_LABEL_WIDTH)
        draw.text((x, y), name, colour, name_font, LEFT_ALIGNED)
        min_y = y + _LABEL_SPACING


# Line charts

_GRID_STEPS = (5, 10, 20, 50, 100, 200, 500, 1000, 10**6)
_MAX_GRID_GAPS = 4


def draw_lines(
    image: Image.Image,
    box: Box,
    series: Sequence[Sequence[float]],
    colours: Sequence[str],
) -> list[float]:
    """Draw a line for each series over a grid, and return the y where each ends."""
    left, top, right, bottom = box
    lowest = min(min(values) for values in series)
    highest = max(max(values) for values in series)
    value_range = (highest - lowest) or 1  # A flat chart must not divide by zero.

    def y_of(value: float) -> float:
        return bottom - (bottom - top) * (value - lowest) / value_range

    draw = ImageDraw.Draw(image)
    for grid_value in _grid_values(lowest, highest):
        y = y_of(grid_value)
        draw.line((left, y, right, y), fill=LINE, width=2)
        draw.text(
            (left - 12, y), number_text(grid_value), PALE, font(26), RIGHT_ALIGNED
        )

    # The first series is drawn last, so that it lies on top.
    coloured_series = list(zip(series, colours, strict=False))
    for values, colour in reversed(coloured_series):
        x_step = (right - left) / (len(values) - 1)
        points = [
            (left + x_step * index, y_of(value)) for index, value in enumerate(values)
        ]
        _draw_smooth_line(image, points, colour)

    return [y_of(values[-1]) for values in series]


def _grid_values(lowest: float, highest: float) -> range:
    """Return a few round values within a chart's range, for its grid lines."""
    step = next(
        step for step in _GRID_STEPS if (highest - lowest) / step <= _MAX_GRID_GAPS
    )
    first = math.ceil(int(lowest) / step) * step
    return range(first, int(highest) + 1, step)


def _draw_smooth_line(
    image: Image.Image, points: Sequence[tuple[float, float]], colour: str
) -> None:
    """Draw a line at twice its size and shrink it, as Pillow does not smooth lines."""
    mask = Image.new("L", (2 * image.width, 2 * image.height))
    doubled_points = [(2 * x, 2 * y) for x, y in points]
    ImageDraw.Draw(mask).line(doubled_points, fill=255, width=12, joint="curve")
    image.paste(colour, (0, 0), mask.reduce(2))
