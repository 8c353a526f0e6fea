"""Turns the drawings in `presentation/art` into the PNGs for the chat's pictures.

An emblem becomes a mask, which is white where it has ink. A portrait keeps its colours.
The icon is the bot's picture on Discord.

Usage: .venv/bin/python -m scripts.render_art
"""

import io
from collections.abc import Iterator
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops

ROOT = Path(__file__).parents[1]
DRAWINGS_FOLDER = ROOT / "presentation/art"
PNGS_FOLDER = ROOT / "cogs/ui/pictures"

MASK_WIDTH = 256
PORTRAIT_WIDTH = 280
PORTRAIT_COLOUR_COUNT = 64
ICON_WIDTH = 512
ICON_MARGIN = 56

# Versions of the renderer smooth edges a little differently. A PNG is kept unless it
# differs by more than that, because the bot uploads an emoji again if a pixel changes.
UNSEEN_DIFFERENCE = 4
MAX_DIFFERING_PIXELS = 60


def main() -> None:
    for path, image in render_all():
        if not is_up_to_date(path, image):
            image.save(path, optimize=True)
            print(f"Wrote {path.relative_to(ROOT)}")


def render_all() -> Iterator[tuple[Path, Image.Image]]:
    """Yield the path of each PNG, with the image that it should hold."""
    for folder, render in (("emblems", render_mask), ("portraits", render_portrait)):
        for drawing in sorted((DRAWINGS_FOLDER / folder).glob("*.svg")):
            yield PNGS_FOLDER / folder / f"{drawing.stem}.png", render(drawing)
    icon = render_icon(DRAWINGS_FOLDER / "scenery/icon.svg")
    yield PNGS_FOLDER / "scenery/icon.png", icon


def render_mask(drawing: Path) -> Image.Image:
    return render_svg(drawing, MASK_WIDTH).getchannel("A")


def render_portrait(drawing: Path) -> Image.Image:
    """Render a portrait in its commonest colours, which keeps its flat areas exact."""
    image = render_svg(drawing, PORTRAIT_WIDTH).convert("RGB")
    counted_colours = image.getcolors(image.width * image.height) or []
    commonest = sorted(counted_colours, reverse=True)[:PORTRAIT_COLOUR_COUNT]

    palette = Image.new("RGB", (len(commonest), 1))
    palette.putdata([colour for _count, colour in commonest])
    return image.quantize(palette=palette.quantize(), dither=Image.Dither.NONE)


def render_icon(drawing: Path) -> Image.Image:
    """Render the icon with a margin, since Discord crops an avatar to a circle."""
    image = render_svg(drawing, ICON_WIDTH - 2 * ICON_MARGIN).convert("RGBA")
    background_colour = image.getpixel((1, image.height // 2))
    icon = Image.new("RGBA", (ICON_WIDTH, ICON_WIDTH), background_colour)
    icon.alpha_composite(image, (ICON_MARGIN, ICON_MARGIN))
    return icon.convert("RGB")


def render_svg(drawing: Path, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_path=str(drawing), width=width)
    return Image.open(io.BytesIO(bytes(png)))


def is_up_to_date(path: Path, image: Image.Image) -> bool:
    """Return whether the PNG at that path looks the same as the image."""
    if not path.exists():
        return False
    with Image.open(path) as saved:
        if saved.size != image.size:
            return False
        difference = ImageChops.difference(saved.convert("RGB"), image.convert("RGB"))
    return all(
        sum(band.histogram()[UNSEEN_DIFFERENCE + 1 :]) <= MAX_DIFFERING_PIXELS
        for band in difference.split()
    )


if __name__ == "__main__":
    main()
