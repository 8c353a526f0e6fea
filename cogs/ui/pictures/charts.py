"""A game's scores as pictures. Names have been through `drawable`."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.pictures.canvas import WIDTH, fitted_apart, font, png, sheet
from cogs.ui.pictures.colours import GOLD, GREEN, LINE, NIGHT, PALE, PANEL, RED, WHITE
from cogs.ui.text import number

ROW = 64
ROUNDS_SHOWN = 4
NO_PLACE = 0
MEDALS = {1: GOLD, 2: "#cfd8dc", 3: "#d99a62"}
SEATS = (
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
Box = tuple[int, int, int, int]


class Sailor(NamedTuple):
    place: int
    name: str
    rounds: Sequence[tuple[int, bool]]
    """The points, and whether the bid was made."""
    forfeited: bool = False

    @property
    def total(self) -> int:
        return sum(points for points, _made in self.rounds)


def score_sheet(crew: Sequence[Sailor]) -> bytes:
    image, draw = sheet(ROW * (len(crew) + 1))
    shown = range(len(crew[0].rounds))[-ROUNDS_SHOWN:]
    columns = {index: 610 - 100 * (shown[-1] - index) for index in shown}
    for index, x in columns.items():
        draw.text((x, ROW // 2), str(index + 1), PALE, font(26), "mm")
    draw.text((WIDTH - 20, ROW // 2), "=", PALE, font(30), "rm")
    names = fitted_apart([each.name for each in crew], 36, columns[shown[0]] - 66)
    for row, (sailor, name) in enumerate(zip(crew, names, strict=True), start=1):
        y = stripe(draw, row, PANEL if row % 2 else NIGHT)
        draw.text((20, y), name, WHITE, font(36), "lm")
        for index, x in columns.items():
            points, made = sailor.rounds[index]
            draw.text((x, y), number(points), GREEN if made else RED, font(36), "mm")
        draw.text(
            (WIDTH - 20, y),
            number(sailor.total),
            GOLD if sailor.place == 1 else WHITE,
            font(42),
            "rm",
        )
    return png(image)


def finish(crew: Sequence[Sailor]) -> bytes:
    """The podium, and under it the race from round to round. The best come first."""
    image, draw = sheet(660)
    names = [each.name for each in crew]
    for sailor, name, x in zip(
        crew, fitted_apart(names, 36, 236), (400, 150, 650), strict=False
    ):
        if sailor.forfeited and sailor.place > 1:
            continue
        top, colour = 80 + 34 * min(sailor.place - 1, 2), MEDALS.get(sailor.place, PALE)
        draw.rounded_rectangle(
            (x - 118, top, x + 118, 230), 14, colour, corners=(True, True, False, False)
        )
        draw.text((x, top - 16), name, WHITE, font(36), "ms")
        draw.text((x, (top + 230) // 2), number(sailor.total), NIGHT, font(52), "mm")
    races = [
        [*accumulate((points for points, _made in each.rounds), initial=0)]
        for each in crew
    ]
    ends = plot(image, (96, 280, 570, 620), races, SEATS)
    # Names keep to the order of their lines, and give way to each other.
    y, labels = 240.0, zip(ends, fitted_apart(names, 28, 200), SEATS, strict=False)
    for index, (end, name, colour) in enumerate(
        sorted(labels, key=lambda label: label[0])
    ):
        y = min(max(end, y + 34), 636 - 34 * (len(crew) - 1 - index))
        draw.text((586, y), name, colour, font(28), "lm")
    return png(image)


def stripe(draw: ImageDraw.ImageDraw, row: int, colour: str) -> int:
    draw.rectangle((0, row * ROW, WIDTH, (row + 1) * ROW), colour)
    return row * ROW + ROW // 2


def plot(
    image: Image.Image,
    box: Box,
    series: Sequence[Sequence[float]],
    colours: Sequence[str],
) -> list[float]:
    """Returns the height at which each line ends."""
    left, top, right, bottom = box
    low, high = min(map(min, series)), max(map(max, series))
    step = next(
        each
        for each in (5, 10, 20, 50, 100, 200, 500, 1000, 10**6)
        if (high - low) / each <= 4
    )

    def height(value: float) -> float:
        return bottom - (bottom - top) * (value - low) / (high - low or 1)

    draw = ImageDraw.Draw(image)
    for mark in range(-(-int(low) // step) * step, int(high) + 1, step):
        draw.line((left, height(mark), right, height(mark)), LINE, 2)
        draw.text((left - 12, height(mark)), number(mark), PALE, font(26), "rm")
    for values, colour in reversed(list(zip(series, colours, strict=False))):
        # Pillow does not smooth lines, so each is drawn at twice the size and shrunk.
        mask = Image.new("L", (2 * image.width, 2 * image.height))
        across = (right - left) / (len(values) - 1)
        points = [
            (2 * (left + across * at), 2 * height(each))
            for at, each in enumerate(values)
        ]
        ImageDraw.Draw(mask).line(points, 255, 12, "curve")
        image.paste(colour, (0, 0), mask.reduce(2))
    return [height(values[-1]) for values in series]
