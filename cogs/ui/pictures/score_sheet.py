"""The picture of a whole score sheet, for a table or for a pad.

Each player has a strip, which is headed by their name and total. Under that, it has a
column for each round, with the bid, the tricks won and the points. A long game gets a
second block of strips below the first.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageDraw

from cogs.ui.pictures.canvas import (
    CENTRED,
    LEFT_ALIGNED,
    RIGHT_ALIGNED,
    WIDTH,
    as_png,
    blank_canvas,
    font,
    font_that_fits,
)
from cogs.ui.pictures.colours import GOLD, GREEN, PALE, PANEL, RED, WHITE
from presentation.text import number_text, signed

ROUNDS_PER_BLOCK = 10
NOT_PLAYED = "–"

_MARGIN = 12
_LABEL_WIDTH = 108
_COLUMN_WIDTH = 67
_LINE_HEIGHT = 34
_FONT_SIZE = 28
_HEADER_HEIGHT = 48
_NAME_HEIGHT = 48
_NAME_FONT_SIZE = 34
_MAX_NAME_WIDTH = 640
_STRIP_HEIGHT = _NAME_HEIGHT + 3 * _LINE_HEIGHT + 8


class SheetCell(NamedTuple):
    """One player's round."""

    bid: int
    won: int
    points: int | None
    """The points, or None while the round is being played."""


class SheetRow(NamedTuple):
    """One player's game."""

    name: str
    total: int
    cells: Sequence[SheetCell | None]
    """A cell for each round, or None for a round that the player sat out."""


class SheetLabels(NamedTuple):
    """The words on the sheet, in its reader's language."""

    round: str
    bid: str
    won: str
    points: str


def draw_score_sheet(rows: Sequence[SheetRow], labels: SheetLabels) -> bytes:
    """Draw the sheet. Each name must have been through `drawable_name`."""
    round_count = len(rows[0].cells)
    first_indexes = range(0, round_count, ROUNDS_PER_BLOCK)
    block_height = _HEADER_HEIGHT + len(rows) * _STRIP_HEIGHT
    image, draw = blank_canvas(height=len(first_indexes) * block_height)

    for block_number, first_index in enumerate(first_indexes):
        indexes = range(round_count)[first_index : first_index + ROUNDS_PER_BLOCK]
        top = block_number * block_height
        round_numbers = [(str(index + 1), PALE) for index in indexes]
        _draw_line(draw, top + _HEADER_HEIGHT // 2, labels.round, round_numbers)

        top += _HEADER_HEIGHT
        for row in rows:
            _draw_strip(draw, top, row, indexes, labels)
            top += _STRIP_HEIGHT
    return as_png(image)


def cell_texts(cell: SheetCell | None) -> tuple[str, str, str]:
    """Return a cell's bid, tricks and points as they are written."""
    if cell is None:
        return NOT_PLAYED, NOT_PLAYED, NOT_PLAYED
    points = "…" if cell.points is None else signed(cell.points)
    return str(cell.bid), str(cell.won), points


def _draw_strip(
    draw: ImageDraw.ImageDraw,
    top: int,
    row: SheetRow,
    round_indexes: range,
    labels: SheetLabels,
) -> None:
    draw.rectangle((0, top, WIDTH, top + _NAME_HEIGHT - 4), PANEL)
    name_y = top + _NAME_HEIGHT // 2 - 2
    name_font = font_that_fits(row.name, _NAME_FONT_SIZE, _MAX_NAME_WIDTH)
    draw.text((_MARGIN, name_y), row.name, WHITE, name_font, LEFT_ALIGNED)
    total = number_text(row.total)
    total_font = font(_NAME_FONT_SIZE)
    draw.text((WIDTH - _MARGIN, name_y), total, GOLD, total_font, RIGHT_ALIGNED)

    bids = []
    tricks = []
    points = []
    for index in round_indexes:
        bid_text, won_text, points_text = cell_texts(row.cells[index])
        bids.append((bid_text, WHITE))
        tricks.append((won_text, WHITE))
        points.append((points_text, _colour_of_points(row.cells[index])))

    y = top + _NAME_HEIGHT + _LINE_HEIGHT // 2
    _draw_line(draw, y, labels.bid, bids)
    _draw_line(draw, y + _LINE_HEIGHT, labels.won, tricks)
    _draw_line(draw, y + 2 * _LINE_HEIGHT, labels.points, points)


def _colour_of_points(cell: SheetCell | None) -> str:
    if cell is None or cell.points is None:
        return PALE
    return GREEN if cell.bid == cell.won else RED


def _draw_line(
    draw: ImageDraw.ImageDraw,
    y: int,
    label: str,
    coloured_texts: Sequence[tuple[str, str]],
) -> None:
    """Draw a label, and after it one text in each round's column."""
    label_font = font_that_fits(label, _FONT_SIZE, _LABEL_WIDTH - 4)
    draw.text((_MARGIN, y), label, PALE, label_font, LEFT_ALIGNED)

    x = _MARGIN + _LABEL_WIDTH + _COLUMN_WIDTH // 2
    for text, colour in coloured_texts:
        text_font = font_that_fits(text, _FONT_SIZE, _COLUMN_WIDTH - 6)
        draw.text((x, y), text, colour, text_font, CENTRED)
        x += _COLUMN_WIDTH
