"""Turns the drawings in `presentation/art` into the masks for the chat's pictures.

In a drawing, black is ink and white is none. A mask is the other way round.

Usage: .venv/bin/python -m scripts.render_emblems
"""

import io
from pathlib import Path

import resvg_py
from PIL import Image, ImageOps

ROOT = Path(__file__).parents[1]
DRAWINGS_FOLDER = ROOT / "presentation/art/emblems"
MASKS_FOLDER = ROOT / "cogs/ui/pictures/emblems"
MASK_PIXELS = 256
"""The width and the height of a mask."""


def main() -> None:
    for drawing in sorted(DRAWINGS_FOLDER.glob("*.svg")):
        mask = render_mask(drawing)
        mask.save(MASKS_FOLDER / f"{drawing.stem}.png", optimize=True)


def render_mask(drawing: Path) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_path=str(drawing), width=MASK_PIXELS, height=MASK_PIXELS, background="#fff"
    )
    picture = Image.open(io.BytesIO(bytes(png)))
    greyscale = picture.convert("L")
    return ImageOps.invert(greyscale)


if __name__ == "__main__":
    main()
