"""Drawing a position for a review: the trick, the hand, and two moves with their bars.

This runs in a thread, where the reader's language is not known, so every text comes
translated. All sizes and positions are in pixels.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import (
    CENTRED,
    LEFT_ALIGNED,
    WIDTH,
    as_png,
    blank_canvas,
    font,
    write_to_fit,
)
from cogs.ui.pictures.colours import LINE, PALE, PANEL, WHITE
from cogs.ui.pictures.deck import card_in_full_colour
from game.cards import Card
from game.rules import Rules

_MARGIN = 20
_INNER_WIDTH = WIDTH - 2 * _MARGIN
_TITLE_HEIGHT = 60

_CARDS_PER_ROW = 5
_CARD_WIDTH = 115
_CARD_HEIGHT = 161
_MIN_COLUMNS_ON_THE_TABLE = 3
_CAPTION_HEIGHT = 40
_CAPTION_GAP = 8
_CAPTION_FONT_SIZE = 30
_ROW_GAP = 14
_SMALL_FONT_SIZE = 26
_MIN_NAME_LENGTH = 8

_MOVE_PADDING = 14
_MOVE_LINE_HEIGHT = 46
_MOVE_GAP = 10
_BAR_WIDTH = 280
_BAR_HEIGHT = 24


class DrawnCard(NamedTuple):
    card: Card
    label: str
    """The name that is printed on a special card."""
    caption: str = ""
    """The text below the card: who played it, or which of the two moves it is."""
    frame: str | None = None
    """The colour of a frame around the card, if it has one."""


class DrawnMove(NamedTuple):
    verdict: str
    """A word such as "Better", which is also the caption of the move's card."""
    name: str
    average: str
    colour: str
    chance: float | None = None
    """The chance of making the bid, or None if the move gets no bar."""
    chance_in_words: str = ""


class DrawnPosition(NamedTuple):
    table_title: str
    table: Sequence[DrawnCard]
    hand_title: str
    hand: Sequence[DrawnCard]
    moves: Sequence[DrawnMove]


def draw_position(rules: Rules, position: DrawnPosition) -> bytes:
    """Draw the table, the hand and the moves, one below the other."""
    strips = [_draw_title(position.table_title)]
    strips += _draw_table(rules, position.table)
    strips.append(_draw_title(position.hand_title))
    strips += _draw_rows_of_cards(rules, position.hand, _CARDS_PER_ROW)
    strips += [_draw_move(move) for move in position.moves]

    image, _draw = blank_canvas(sum(strip.height for strip in strips) + _MOVE_GAP)
    top = 0
    for strip in strips:
        image.paste(strip, (0, top))
        top += strip.height
    return as_png(image)


def _draw_title(title: str) -> Image.Image:
    strip, draw = blank_canvas(_TITLE_HEIGHT)
    position = (_MARGIN, _TITLE_HEIGHT // 2 + 4)
    write_to_fit(draw, title, position, PALE, LEFT_ALIGNED, room=_INNER_WIDTH)
    return strip


def _draw_table(rules: Rules, cards: Sequence[DrawnCard]) -> list[Image.Image]:
    """Draw the trick. A few cards are spread out, which leaves more room for names."""
    columns = min(max(len(cards), _MIN_COLUMNS_ON_THE_TABLE), _CARDS_PER_ROW)
    room = _INNER_WIDTH // columns - _CAPTION_GAP
    with_short_names = [
        drawn._replace(caption=_shorten_name(drawn.caption, room)) for drawn in cards
    ]
    return _draw_rows_of_cards(rules, with_short_names, columns)


def _draw_rows_of_cards(
    rules: Rules, cards: Sequence[DrawnCard], columns: int
) -> list[Image.Image]:
    column_width = _INNER_WIDTH // columns
    row_starts = range(0, len(cards), columns)
    return [
        _draw_row_of_cards(rules, cards[start : start + columns], column_width)
        for start in row_starts
    ]


def _draw_row_of_cards(
    rules: Rules, cards: Sequence[DrawnCard], column_width: int
) -> Image.Image:
    height = _CARD_HEIGHT + _ROW_GAP
    if any(drawn.caption for drawn in cards):
        height += _CAPTION_HEIGHT
    strip, draw = blank_canvas(height)

    top = _ROW_GAP // 2
    bottom = top + _CARD_HEIGHT
    for column, drawn in enumerate(cards):
        centre = _MARGIN + column * column_width + column_width // 2
        left = centre - _CARD_WIDTH // 2
        if drawn.frame:
            frame = (left - 7, top - 7, left + _CARD_WIDTH + 6, bottom + 6)
            draw.rounded_rectangle(frame, radius=18, fill=drawn.frame)

        full_size = card_in_full_colour(rules, drawn.card, drawn.label)
        face = full_size.resize((_CARD_WIDTH, _CARD_HEIGHT), Image.Resampling.LANCZOS)
        strip.paste(face, (left, top), mask=face)

        colour = drawn.frame or WHITE
        below_the_card = (centre, bottom + 26)
        room = column_width - _CAPTION_GAP
        write_to_fit(
            draw,
            drawn.caption,
            below_the_card,
            colour,
            CENTRED,
            room,
            _CAPTION_FONT_SIZE,
        )
    return strip


def _draw_move(move: DrawnMove) -> Image.Image:
    """Draw a panel with the move's verdict and name, its average, and its bar."""
    line_count = 2 if move.chance is None else 3
    panel_height = line_count * _MOVE_LINE_HEIGHT + _MOVE_PADDING
    strip, draw = blank_canvas(panel_height + _MOVE_GAP)
    draw.rounded_rectangle((_MARGIN, 0, WIDTH - _MARGIN, panel_height), 14, fill=PANEL)

    left = _MARGIN + _MOVE_PADDING
    room = _INNER_WIDTH - 2 * _MOVE_PADDING
    y = (_MOVE_PADDING + _MOVE_LINE_HEIGHT) // 2
    write_to_fit(
        draw, f"{move.verdict}: {move.name}", (left, y), move.colour, LEFT_ALIGNED, room
    )

    y += _MOVE_LINE_HEIGHT
    write_to_fit(draw, move.average, (left, y), WHITE, LEFT_ALIGNED, room)

    if move.chance is not None:
        y += _MOVE_LINE_HEIGHT
        _draw_bar(draw, move.chance, move.colour, left, y)
        beside_bar = (left + _BAR_WIDTH + _MOVE_PADDING, y)
        room -= _BAR_WIDTH + _MOVE_PADDING
        write_to_fit(draw, move.chance_in_words, beside_bar, PALE, LEFT_ALIGNED, room)
    return strip


def _draw_bar(
    draw: ImageDraw.ImageDraw, chance: float, colour: str, left: int, middle: int
) -> None:
    top = middle - _BAR_HEIGHT // 2
    bottom = middle + _BAR_HEIGHT // 2
    draw.rectangle((left, top, left + _BAR_WIDTH, bottom), fill=LINE)
    if chance > 0:
        draw.rectangle((left, top, left + chance * _BAR_WIDTH, bottom), fill=colour)


def _shorten_name(name: str, room: int) -> str:
    """Cut the end off a name that would not fit even in small letters."""
    small_font = font(_SMALL_FONT_SIZE)
    if small_font.getlength(name) <= room or len(name) <= _MIN_NAME_LENGTH + 1:
        return name
    while len(name) > _MIN_NAME_LENGTH and small_font.getlength(name + "…") > room:
        name = name[:-1]
    return name.rstrip() + "…"
