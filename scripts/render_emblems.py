"""Turns the drawings in art/ into the masks that the bot composes with. Black is ink, and white is none.

Usage: .venv/bin/python -m scripts.render_emblems
"""

import io
from pathlib import Path

import resvg_py
from PIL import Image, ImageOps

ROOT = Path(__file__).parents[1]
SIZE = 256

if __name__ == "__main__":
    for drawing in sorted(ROOT.glob("art/*.svg")):
        png = resvg_py.svg_to_bytes(
            svg_path=str(drawing), width=SIZE, height=SIZE, background="#fff"
        )
        mask = ImageOps.invert(Image.open(io.BytesIO(bytes(png))).convert("L"))
        mask.save(
            ROOT / "cogs/ui/pictures/emblems" / f"{drawing.stem}.png", optimize=True
        )
