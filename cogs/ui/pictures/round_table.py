"""Drawing one round as a card table: its number, the players, and the viewer's cards.

Each player has a panel. A few players stand in one row, each with their card between
their name and their bid. More players fill a grid, each with their card on the left.

This runs in a thread, where the reader's language is not known, so every text comes
translated.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from cogs.ui.pictures.canvas import (
    CENTRED,
    LEFT_ALIGNED,
    RIGHT_ALIGNED,
    WIDTH,
    as_png,
    font_that_fits,
)
from cogs.ui.pictures.colours import FELTS, GOLD, GREEN, RED, WHITE
from cogs.ui.pictures.small_cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CORNER_RADIUS,
    VISIBLE_WIDTHS,
    SmallCard,
    draw_shrunk_card,
    draw_small_card,
)
from presentation.faces import DARK

_MARGIN = 16
_INNER_WIDTH = WIDTH - 2 * _MARGIN
_HEADING_HEIGHT = 80

_MAX_PLAYERS_IN_A_ROW = 4
_GRID_COLUMNS = 3
_PANEL_GAP = 8
_PANEL_PADDING = 8
_PANEL_RADIUS = 16
_CARD_IN_GRID = (76, 108)
_LINE_HEIGHT = 32
_NAME_FONT_SIZE = 30
_FONT_SIZE = 28
_SMALL_FONT_SIZE = 26

_STATUS_HEIGHT = 34
_ROW_GAP = 24
"""This leaves room for the status, which hangs over the foot of its panel."""

_HAND_HEIGHT = CARD_HEIGHT + 40
_CARD_GAP = 6
_DIMMED_CARD_DROP = 16

_BLACK = "#000000"
_SOFT_WHITE = "#dde3e6"


class DrawnPlayer(NamedTuple):
    name: str
    cards: Sequence[SmallCard]
    """The player's cards in this trick: none, one, or two with the Volley."""
    bid: str
    won: str
    stakes: str
    need: int | None
    """How many more tricks the player needs, or None for one who makes no bid."""
    status: str
    """A few words, such as "winning so far", or "" for most players."""
    is_winning: bool
    is_awaited: bool
    sits_out: bool


class HeldCard(NamedTuple):
    card: SmallCard
    is_dimmed: bool


class DrawnRound(NamedTuple):
    number: int
    title: str
    trick_title: str
    players: Sequence[DrawnPlayer]
    has_stakes: bool
    """Whether the rules allow stakes, for which every panel then keeps a line."""
    hand: Sequence[HeldCard]
    empty_hand_text: str


class _Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre_x(self) -> int:
        return (self.left + self.right) // 2


def draw_round(round_: DrawnRound) -> bytes:
    panels = _lay_out_panels(len(round_.players), round_.has_stakes)
    hand_top = panels[-1].bottom + _ROW_GAP + 4
    felt = FELTS[(round_.number - 1) % len(FELTS)]
    image = Image.new("RGB", (WIDTH, hand_top + _HAND_HEIGHT), felt)

    _draw_heading(image, round_)

    is_in_grid = len(panels) > _MAX_PLAYERS_IN_A_ROW
    for player, panel in zip(round_.players, panels, strict=True):
        _draw_panel(image, player, panel, felt)
        if is_in_grid:
            _draw_player_in_grid(image, player, panel)
        else:
            _draw_player_in_row(image, player, panel)
        _draw_stakes(image, player, panel)
        _draw_status(image, player, panel)

    image.paste(_darken(felt, 0.55), (0, hand_top, WIDTH, image.height))
    _draw_hand(image, round_, hand_top)
    # A picture with a palette encodes faster, and into a smaller file.
    return as_png(image.quantize(256, Image.Quantize.FASTOCTREE))


def _draw_heading(image: Image.Image, round_: DrawnRound) -> None:
    left = (_MARGIN + 6, 42)
    _write(image, round_.title, left, WHITE, LEFT_ALIGNED, room=420, size=60)
    right = (WIDTH - _MARGIN - 6, 46)
    _write(image, round_.trick_title, right, WHITE, RIGHT_ALIGNED, room=320, size=36)


# Where the players are


def name_width(player_count: int) -> int:
    """Return the room for a player's name at a table of that size."""
    room = _panel_width(player_count) - 2 * _PANEL_PADDING
    if player_count <= _MAX_PLAYERS_IN_A_ROW:
        return room
    return room - _CARD_IN_GRID[0] - _PANEL_PADDING


def _panel_width(player_count: int) -> int:
    columns = player_count if player_count == _MAX_PLAYERS_IN_A_ROW else _GRID_COLUMNS
    return (_INNER_WIDTH + _PANEL_GAP) // columns - _PANEL_GAP


def _lay_out_panels(player_count: int, has_stakes: bool) -> list[_Box]:
    """Return the players' panels in reading order."""
    if player_count <= _MAX_PLAYERS_IN_A_ROW:
        columns = player_count
        height = CARD_HEIGHT + 3 * _LINE_HEIGHT + 44
    else:
        columns = _GRID_COLUMNS
        height = 3 * _LINE_HEIGHT + 34
    if has_stakes:
        height += _LINE_HEIGHT

    width = _panel_width(player_count)
    first_left = (WIDTH - columns * (width + _PANEL_GAP) + _PANEL_GAP) // 2
    panels = []
    for index in range(player_count):
        row, column = divmod(index, columns)
        left = first_left + column * (width + _PANEL_GAP)
        top = _HEADING_HEIGHT + row * (height + _ROW_GAP)
        panels.append(_Box(left, top, left + width, top + height))
    return panels


# One player


def _draw_panel(
    image: Image.Image, player: DrawnPlayer, panel: _Box, felt: str
) -> None:
    ImageDraw.Draw(image).rounded_rectangle(
        panel,
        _PANEL_RADIUS,
        fill=_darken(felt, 0.3),
        outline=_highlight_of(player),
        width=4,
    )


def _highlight_of(player: DrawnPlayer) -> str | None:
    if player.is_awaited:
        return WHITE
    if player.is_winning:
        return GOLD
    return None


def _draw_player_in_row(image: Image.Image, player: DrawnPlayer, panel: _Box) -> None:
    room = panel.width - 2 * _PANEL_PADDING
    x = panel.centre_x
    _write(
        image, player.name, (x, panel.top + 26), WHITE, CENTRED, room, _NAME_FONT_SIZE
    )

    left = x - CARD_WIDTH // 2
    top = panel.top + 50
    place = _Box(left, top, left + CARD_WIDTH, top + CARD_HEIGHT)
    _draw_place(image, player, place)
    _draw_standing(image, player, (x, place.bottom + 22), CENTRED, room)


def _draw_player_in_grid(image: Image.Image, player: DrawnPlayer, panel: _Box) -> None:
    width, height = _CARD_IN_GRID
    left = panel.left + _PANEL_PADDING
    top = panel.top + _PANEL_PADDING
    place = _Box(left, top, left + width, top + height)
    _draw_place(image, player, place)

    x = place.right + _PANEL_PADDING
    y = panel.top + 26
    room = panel.right - _PANEL_PADDING - x
    _write(image, player.name, (x, y), WHITE, LEFT_ALIGNED, room, _NAME_FONT_SIZE)
    _draw_standing(image, player, (x, y + _LINE_HEIGHT + 2), LEFT_ALIGNED, room)


def _draw_standing(
    image: Image.Image,
    player: DrawnPlayer,
    position: tuple[int, int],
    anchor: str,
    room: int,
) -> None:
    """Write the bid, and the tricks won below it."""
    x, y = position
    _write(image, player.bid, (x, y), _SOFT_WHITE, anchor, room, _FONT_SIZE)
    colour = _colour_of_tricks(player.need)
    _write(image, player.won, (x, y + _LINE_HEIGHT), colour, anchor, room, _FONT_SIZE)


def _draw_stakes(image: Image.Image, player: DrawnPlayer, panel: _Box) -> None:
    position = (panel.centre_x, panel.bottom - _LINE_HEIGHT)
    room = panel.width - 2 * _PANEL_PADDING
    _write(image, player.stakes, position, GOLD, CENTRED, room, _SMALL_FONT_SIZE)


def _colour_of_tricks(need: int | None) -> str:
    if need is None or need > 0:
        return _SOFT_WHITE
    return GREEN if need == 0 else RED


def _draw_place(image: Image.Image, player: DrawnPlayer, place: _Box) -> None:
    """Draw the player's cards, or the outline of the card that is still to come."""
    if len(player.cards) == 1:
        _paste_card(image, player.cards[0], place)
    elif player.cards:
        volley, second_card = player.cards
        shift_x = place.width // 4
        shift_y = place.height // 4
        left, top, right, bottom = place
        _paste_card(image, volley, _Box(left, top, right - shift_x, bottom - shift_y))
        lower_right = _Box(left + shift_x, top + shift_y, right, bottom)
        _paste_card(image, second_card, lower_right)
    elif not player.sits_out:
        opacity = 200 if player.is_awaited else 70
        outline = _outline_of_a_card(place.width, place.height, opacity)
        image.paste(WHITE, place, mask=outline)


def _paste_card(image: Image.Image, card: SmallCard, place: _Box) -> None:
    if place.width == CARD_WIDTH:
        face = draw_small_card(card, CARD_WIDTH)
    else:
        face = draw_shrunk_card(card, (place.width, place.height))
    image.paste(face, place, mask=face)


@cache
def _outline_of_a_card(width: int, height: int, opacity: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, width - 1, height - 1), CORNER_RADIUS, opacity // 7, opacity, width=3
    )
    return mask


def _draw_status(image: Image.Image, player: DrawnPlayer, panel: _Box) -> None:
    """Draw the player's status on a tag across the foot of their panel."""
    if not player.status:
        return
    room = panel.width - 2 * _PANEL_PADDING
    status_font = font_that_fits(player.status, _SMALL_FONT_SIZE, room)
    half_width = min(status_font.getlength(player.status) + 28, panel.width) // 2
    half_height = _STATUS_HEIGHT // 2
    x = panel.centre_x
    y = panel.bottom + 1
    tag = (x - half_width, y - half_height, x + half_width, y + half_height)
    colour = _highlight_of(player) or _SOFT_WHITE
    ImageDraw.Draw(image).rounded_rectangle(tag, half_height, fill=colour)
    _write(image, player.status, (x, y), DARK, CENTRED, room, _SMALL_FONT_SIZE)


# The viewer's cards


def _draw_hand(image: Image.Image, round_: DrawnRound, top: int) -> None:
    """Draw the cards side by side, or overlapping if there are too many for that."""
    hand = round_.hand
    if not hand:
        middle = (WIDTH // 2, top + _HAND_HEIGHT // 2)
        text = round_.empty_hand_text
        _write(image, text, middle, _SOFT_WHITE, CENTRED, _INNER_WIDTH, _NAME_FONT_SIZE)
        return

    gap_count = len(hand) - 1
    step = min(CARD_WIDTH + _CARD_GAP, (_INNER_WIDTH - CARD_WIDTH) // max(gap_count, 1))
    covered_width = next(width for width in VISIBLE_WIDTHS if width <= step)
    left = (WIDTH - gap_count * step - CARD_WIDTH) // 2
    for index, held in enumerate(hand):
        is_on_top = index == gap_count
        face = draw_small_card(held.card, CARD_WIDTH if is_on_top else covered_width)
        x = left + index * step
        y = top + 16
        if held.is_dimmed:
            y += _DIMMED_CARD_DROP

        # The shadow parts a card from one of the same colour below it.
        image.paste(_BLACK, (x - 3, y), mask=_shade_of_a_card())
        image.paste(face, (x, y), mask=face)
        if held.is_dimmed:
            image.paste(_BLACK, (x, y), mask=_shade_of_a_card())


@cache
def _shade_of_a_card() -> Image.Image:
    mask = Image.new("L", (CARD_WIDTH, CARD_HEIGHT))
    whole_card = (0, 0, CARD_WIDTH - 1, CARD_HEIGHT - 1)
    ImageDraw.Draw(mask).rounded_rectangle(whole_card, CORNER_RADIUS - 2, fill=118)
    return mask


# Colours and texts


def _darken(colour: str, share: float) -> tuple[int, ...]:
    return tuple(round(level * (1 - share)) for level in ImageColor.getrgb(colour))


def _write(
    image: Image.Image,
    text: str,
    position: tuple[int, int],
    colour: str,
    anchor: str,
    room: int,
    size: int,
) -> None:
    """Write a text as `write_to_fit` does, but from a cache, which is far quicker."""
    mask, left, top = _lettering(text, anchor, room, size)
    x, y = position
    image.paste(colour, (x + left, y + top), mask=mask)


@lru_cache(maxsize=512)
def _lettering(
    text: str, anchor: str, room: int, size: int
) -> tuple[Image.Image, int, int]:
    """Return a text's mask, and how far its top left corner is from its anchor."""
    text_font = font_that_fits(text, size, room)
    left, top, right, bottom = map(int, text_font.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, text_font, anchor)
    return mask, left, top
