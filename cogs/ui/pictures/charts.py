"""Scores and statistics as pictures. Names have been through `drawable`, and all words come translated."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import (
    GOLD,
    GREEN,
    LINE,
    NIGHT,
    PALE,
    PANEL,
    RED,
    WHITE,
    WIDTH,
    fitted,
    font,
    png,
    sheet,
)

ROW = 64
ROUNDS_SHOWN = 4
_MEDALS = {1: GOLD, 2: "#cfd8dc", 3: "#d99a62"}
_SEATS = (GOLD, "#5ec8f2", "#ff8a80", GREEN, "#c9a2ff", "#ffab5e", WHITE, "#ff8fd0")
Box = tuple[int, int, int, int]


class Sailor(NamedTuple):
    place: int
    name: str
    rounds: Sequence[tuple[int, bool]]
    """The points, and whether the bid was made."""

    @property
    def total(self) -> int:
        return sum(points for points, _made in self.rounds)


class Ranked(NamedTuple):
    place: int
    name: str
    value: str
    games: str
    mine: bool


def score_sheet(crew: Sequence[Sailor]) -> bytes:
    image, draw = sheet(ROW * (len(crew) + 1))
    shown = range(len(crew[0].rounds))[-ROUNDS_SHOWN:]
    columns = {index: 610 - 100 * (shown[-1] - index) for index in shown}
    for index, x in columns.items():
        draw.text((x, ROW // 2), str(index + 1), PALE, font(26), "mm")
    draw.text((WIDTH - 20, ROW // 2), "=", PALE, font(30), "rm")
    for row, sailor in enumerate(crew, start=1):
        y = _stripe(draw, row, PANEL if row % 2 else NIGHT)
        draw.text((20, y), fitted(sailor.name, 36, columns[shown[0]] - 66), WHITE, font(36), "lm")
        for index, x in columns.items():
            points, made = sailor.rounds[index]
            draw.text((x, y), _number(points), GREEN if made else RED, font(36), "mm")
        draw.text(
            (WIDTH - 20, y), _number(sailor.total), GOLD if sailor.place == 1 else WHITE, font(42), "rm"
        )
    return png(image)


def finish(crew: Sequence[Sailor]) -> bytes:
    """The podium, and under it the race from round to round. The best come first."""
    image, draw = sheet(660)
    for sailor, x in zip(crew, (400, 150, 650), strict=False):
        top, colour = 80 + 34 * min(sailor.place - 1, 2), _MEDALS.get(sailor.place, PALE)
        draw.rounded_rectangle((x - 118, top, x + 118, 230), 14, colour, corners=(True, True, False, False))
        draw.text((x, top - 16), fitted(sailor.name, 36, 236), WHITE, font(36), "ms")
        draw.text((x, (top + 230) // 2), _number(sailor.total), NIGHT, font(52), "mm")
    races = [
        [sum(points for points, _ in each.rounds[:upto]) for upto in range(len(each.rounds) + 1)]
        for each in crew
    ]
    ends = _plot(image, (96, 280, 570, 620), races, _SEATS)
    # Names keep to the order of the standings, and give way to each other.
    y = 240.0
    for index, (sailor, end) in enumerate(zip(crew, ends, strict=True)):
        y = min(max(end, y + 34), 636 - 34 * (len(crew) - 1 - index))
        draw.text((586, y), fitted(sailor.name, 28, 200), _SEATS[index], font(28), "lm")
    return png(image)


def leaderboard(rows: Sequence[Ranked]) -> bytes:
    image, draw = sheet(ROW * len(rows))
    for index, row in enumerate(rows):
        y = _stripe(draw, index, LINE if row.mine else NIGHT if index % 2 else PANEL)
        if medal := _MEDALS.get(row.place):
            draw.ellipse((20, y - 26, 72, y + 26), medal)
        draw.text(
            (46, y), str(row.place), NIGHT if medal else PALE, font(36 if row.place < 1000 else 28), "mm"
        )
        draw.text((100, y), fitted(row.name, 42, 340), GOLD if row.mine else WHITE, font(42), "lm")
        draw.text((590, y), row.value, WHITE, font(42), "rm")
        draw.text((WIDTH - 20, y), fitted(row.games, 30, 176), PALE, font(30), "rm")
    return png(image)


def career(ratings: Sequence[float], accuracy: dict[int, float], titles: tuple[str, str]) -> bytes:
    """The rating over time, if there is one, and the share of bids made for each hand size."""
    top = 280 * (len(ratings) > 1)
    image, draw = sheet(top + 290)
    if top:
        draw.text((20, 34), titles[0], WHITE, font(30), "lm")
        _plot(image, (106, 80, WIDTH - 30, 250), [ratings], _SEATS)
    draw.text((20, top + 34), titles[1], WHITE, font(30), "lm")
    for size in range(1, 11):
        x, floor = 78 * size - 29, top + 244
        draw.text((x, floor + 24), str(size), PALE, font(26), "mm")
        if size in accuracy:
            height = 4 + round(140 * accuracy[size])
            draw.rectangle((x - 28, floor - height, x + 28, floor), GREEN)
            draw.text((x, floor - height - 8), f"{accuracy[size]:.0%}", WHITE, font(26), "ms")
    return png(image)


def _stripe(draw: ImageDraw.ImageDraw, row: int, colour: str) -> int:
    draw.rectangle((0, row * ROW, WIDTH, (row + 1) * ROW), colour)
    return row * ROW + ROW // 2


def _plot(
    image: Image.Image, box: Box, series: Sequence[Sequence[float]], colours: Sequence[str]
) -> list[float]:
    """Returns the height at which each line ends."""
    left, top, right, bottom = box
    low, high = min(map(min, series)), max(map(max, series))
    step = next(each for each in (5, 10, 20, 50, 100, 200, 500, 1000, 10**6) if (high - low) / each <= 4)

    def height(value: float) -> float:
        return bottom - (bottom - top) * (value - low) / (high - low or 1)

    draw = ImageDraw.Draw(image)
    for mark in range(-(-int(low) // step) * step, int(high) + 1, step):
        draw.line((left, height(mark), right, height(mark)), LINE, 2)
        draw.text((left - 12, height(mark)), _number(mark), PALE, font(26), "rm")
    for values, colour in reversed(list(zip(series, colours, strict=False))):
        # Pillow does not smooth lines, so each is drawn at twice the size and shrunk.
        mask = Image.new("L", (2 * image.width, 2 * image.height))
        points = [
            (2 * (left + (right - left) * at / (len(values) - 1)), 2 * height(each))
            for at, each in enumerate(values)
        ]
        ImageDraw.Draw(mask).line(points, 255, 12, "curve")
        image.paste(colour, (0, 0), mask.reduce(2))
    return [height(values[-1]) for values in series]


def _number(points: int) -> str:
    return str(points).replace("-", "−")
