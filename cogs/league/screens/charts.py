"""Boards and statistics as pictures. Names have been through `drawable`, and all words come translated."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.ui.pictures.canvas import WIDTH, fitted, fitted_apart, font, png, sheet
from cogs.ui.pictures.charts import MEDALS, ROW, SEATS, plot, stripe
from cogs.ui.pictures.colours import GOLD, GREEN, LINE, NIGHT, PALE, PANEL, WHITE


class Ranked(NamedTuple):
    place: int
    name: str
    value: str
    games: str
    mine: bool


def leaderboard(rows: Sequence[Ranked]) -> bytes:
    image, draw = sheet(ROW * len(rows))
    names = fitted_apart([row.name for row in rows], 42, 340)
    for index, row in enumerate(rows):
        y = stripe(draw, index, LINE if row.mine else NIGHT if index % 2 else PANEL)
        if medal := MEDALS.get(row.place):
            draw.ellipse((20, y - 26, 72, y + 26), medal)
        size = 36 if row.place < 1000 else 28
        draw.text((46, y), str(row.place), NIGHT if medal else PALE, font(size), "mm")
        draw.text((100, y), names[index], GOLD if row.mine else WHITE, font(42), "lm")
        draw.text((590, y), row.value, WHITE, font(42), "rm")
        draw.text((WIDTH - 20, y), fitted(row.games, 30, 176), PALE, font(30), "rm")
    return png(image)


def career(
    ratings: Sequence[float], accuracy: dict[int, float], titles: tuple[str, str]
) -> bytes:
    """Draw the rating over time and the share of bids made for each hand size, if each has figures."""
    rating_height = 280 if len(ratings) > 1 else 0
    accuracy_height = 290 if accuracy else 0
    image, draw = sheet(rating_height + accuracy_height)
    if rating_height:
        draw.text((20, 34), titles[0], WHITE, font(30), "lm")
        plot(image, (106, 80, WIDTH - 30, 250), [ratings], SEATS)
    if not accuracy:
        return png(image)
    draw.text((20, rating_height + 34), titles[1], WHITE, font(30), "lm")
    floor = rating_height + 244
    for size in range(1, 11):
        x = 78 * size - 29
        draw.text((x, floor + 24), str(size), PALE, font(26), "mm")
        if size in accuracy:
            height = 4 + round(140 * accuracy[size])
            draw.rectangle((x - 28, floor - height, x + 28, floor), GREEN)
            draw.text(
                (x, floor - height - 8), f"{accuracy[size]:.0%}", WHITE, font(26), "ms"
            )
    return png(image)
