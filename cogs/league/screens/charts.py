"""Leaderboards and a player's statistics as pictures.

The names must have been through `canvas.drawable_name`, which removes what the font
cannot draw. All words come translated, and all measurements are in pixels.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageDraw

from cogs.ui.pictures.canvas import (
    CENTRED,
    CENTRED_ON_BASELINE,
    LEFT_ALIGNED,
    RIGHT_ALIGNED,
    WIDTH,
    as_png,
    blank_canvas,
    cut_to_pixels,
    font,
    font_that_fits,
    shorten_distinctly,
)
from cogs.ui.pictures.charts import (
    LINE_COLOURS,
    MEDALS,
    ROW_HEIGHT,
    draw_lines,
    draw_stripe,
)
from cogs.ui.pictures.colours import GOLD, GREEN, LINE, NIGHT, PALE, PANEL, WHITE

# The leaderboard

_PLACE_X = 46
_MEDAL_RADIUS = 26
_NAME_X = 100
_MAX_NAME_WIDTH = 340
_VALUE_X = 590
_GAMES_X = WIDTH - 20


class LeaderboardRow(NamedTuple):
    """One line of a leaderboard, with its figures as text."""

    place: int
    name: str
    value: str
    games: str
    is_mine: bool
    """Whether this is the reader's own line, which is highlighted."""


def draw_leaderboard(rows: Sequence[LeaderboardRow]) -> bytes:
    image, draw = blank_canvas(height=ROW_HEIGHT * len(rows))
    # The names are shortened to fit, in such a way that no two become the same.
    names = shorten_distinctly([row.name for row in rows], 42, _MAX_NAME_WIDTH)

    for index, (row, name) in enumerate(zip(rows, names, strict=True)):
        if row.is_mine:
            background = LINE
            name_colour = GOLD
        else:
            background = NIGHT if index % 2 else PANEL
            name_colour = WHITE
        games = cut_to_pixels(row.games, font_size=30, max_width=176)

        middle_y = draw_stripe(draw, index, background)
        _draw_place(draw, row.place, middle_y)
        name_font = font_that_fits(name, 42, _MAX_NAME_WIDTH)
        draw.text((_NAME_X, middle_y), name, name_colour, name_font, LEFT_ALIGNED)
        draw.text((_VALUE_X, middle_y), row.value, WHITE, font(42), RIGHT_ALIGNED)
        draw.text((_GAMES_X, middle_y), games, PALE, font(30), RIGHT_ALIGNED)
    return as_png(image)


def _draw_place(draw: ImageDraw.ImageDraw, place: int, y: int) -> None:
    """Write the number of a place, on a medal if it is one of the first three."""
    medal_colour = MEDALS.get(place)
    if medal_colour:
        top_left = (_PLACE_X - _MEDAL_RADIUS, y - _MEDAL_RADIUS)
        bottom_right = (_PLACE_X + _MEDAL_RADIUS, y + _MEDAL_RADIUS)
        draw.ellipse((top_left, bottom_right), medal_colour)

    colour = NIGHT if medal_colour else PALE
    font_size = 36 if place < 1000 else 28
    draw.text((_PLACE_X, y), str(place), colour, font(font_size), CENTRED)


# A player's career

_RATING_CHART_HEIGHT = 280
_RATING_PLOT_BOX = (106, 80, WIDTH - 30, 250)
_ACCURACY_CHART_HEIGHT = 290

_HAND_SIZES = range(1, 11)
_FIRST_BAR_X = 49
_BAR_SPACING = 78
_HALF_BAR_WIDTH = 28
_EMPTY_BAR_HEIGHT = 4
_FULL_BAR_GROWTH = 140  # A bar for 100% is this much higher than a bar for 0%.
_BARS_BOTTOM = 244  # This is measured from the top of their chart.


def draw_career(
    ratings: Sequence[float],
    accuracy_by_hand_size: dict[int, float],
    rating_title: str,
    accuracy_title: str,
) -> bytes:
    """Draw the rating over time, and under it each hand size's share of exact bids.

    A chart is left out if it has too few figures.
    """
    has_rating_chart = len(ratings) > 1
    rating_height = _RATING_CHART_HEIGHT if has_rating_chart else 0
    accuracy_height = _ACCURACY_CHART_HEIGHT if accuracy_by_hand_size else 0
    image, draw = blank_canvas(height=rating_height + accuracy_height)

    if has_rating_chart:
        _draw_title(draw, rating_title, chart_top=0)
        draw_lines(image, _RATING_PLOT_BOX, series=[ratings], colours=LINE_COLOURS)
    if accuracy_by_hand_size:
        _draw_title(draw, accuracy_title, chart_top=rating_height)
        _draw_accuracy_bars(draw, accuracy_by_hand_size, chart_top=rating_height)
    return as_png(image)


def _draw_title(draw: ImageDraw.ImageDraw, title: str, chart_top: int) -> None:
    draw.text((20, chart_top + 34), title, WHITE, font(30), LEFT_ALIGNED)


def _draw_accuracy_bars(
    draw: ImageDraw.ImageDraw, accuracy_by_hand_size: dict[int, float], chart_top: int
) -> None:
    """Label every hand size, and draw a bar for each one that has been played."""
    bottom = chart_top + _BARS_BOTTOM
    for index, hand_size in enumerate(_HAND_SIZES):
        x = _FIRST_BAR_X + _BAR_SPACING * index
        draw.text((x, bottom + 24), str(hand_size), PALE, font(26), CENTRED)
        if hand_size not in accuracy_by_hand_size:
            continue

        accuracy = accuracy_by_hand_size[hand_size]
        top = bottom - _EMPTY_BAR_HEIGHT - round(_FULL_BAR_GROWTH * accuracy)
        draw.rectangle((x - _HALF_BAR_WIDTH, top, x + _HALF_BAR_WIDTH, bottom), GREEN)
        draw.text((x, top - 8), f"{accuracy:.0%}", WHITE, font(26), CENTRED_ON_BASELINE)
