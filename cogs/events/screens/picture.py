"""An event's podium as a picture. Its texts have been through `drawable`."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.ui.pictures.canvas import WIDTH, fitted, fitted_apart, font, png, sheet
from cogs.ui.pictures.charts import MEDALS
from cogs.ui.pictures.colours import GOLD, NIGHT, WHITE

FLOOR = 470
_CROWN = ((-40, 0), (-48, -50), (-20, -26), (0, -58), (20, -26), (48, -50), (40, 0))


class Step(NamedTuple):
    place: int
    name: str


def podium(title: str, steps: Sequence[Step]) -> bytes:
    """The best come first."""
    image, draw = sheet(FLOOR)
    draw.text((WIDTH // 2, 54), fitted(title, 44, WIDTH - 60), GOLD, font(44), "mm")
    names = fitted_apart([each.name for each in steps], 36, 236)
    for step, name, x in zip(steps, names, (400, 150, 650), strict=False):
        top = 240 + 50 * (step.place - 1)
        draw.rounded_rectangle(
            (x - 118, top, x + 118, FLOOR),
            14,
            MEDALS[step.place],
            corners=(True, True, False, False),
        )
        draw.text((x, top - 16), name, WHITE, font(36), "ms")
        draw.text((x, (top + FLOOR) // 2), str(step.place), NIGHT, font(90), "mm")
        if step.place == 1:
            draw.polygon([(x + across, top - 64 + up) for across, up in _CROWN], GOLD)
    return png(image)
