"""The command line of the pages' screenshots."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from PIL import Image

from scripts import page_shots
from scripts.page_shots.scenes import SCENES
from scripts.page_shots.studio import SIZE_BY_WIDTH, Studio
from tests.support.chromium import running_chromium
from tests.support.parlour import running_parlour

DOCS_FOLDER = Path(__file__).parents[2] / "docs/screenshots"
SCENES_IN_DOCS = ["showcase", "async", "replay", "motion"]
PICTURES_IN_DOCS = {
    "showcase-390": "table",
    "showcase-1280": "table-desktop",
    "motion-capture-390": "table-capture",
    "async-rounds-390": "table-rounds",
    "replay-remark-390": "table-replay",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=page_shots.__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help=f"any of: {', '.join(SCENES)}")
    parser.add_argument(
        "--widths", nargs="+", type=int, choices=SIZE_BY_WIDTH, default=[360, 390, 1280]
    )
    parser.add_argument("--language", default="en")
    parser.add_argument(
        "--docs", action="store_true", help="renew the pictures in docs/screenshots"
    )
    options = parser.parse_args()
    if options.docs:
        options.scenes = SCENES_IN_DOCS
        options.widths = [390, 1280]

    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_shoot(Path(scratch, "shots.db"), options))
    if options.docs:
        _copy_to_docs(options.folder)


def _copy_to_docs(folder: Path) -> None:
    for name, name_in_docs in PICTURES_IN_DOCS.items():
        with Image.open(folder / f"{name}.png") as picture:
            picture.save(DOCS_FOLDER / f"{name_in_docs}.webp", quality=85)


async def _shoot(database: Path, options: argparse.Namespace) -> None:
    async with running_parlour(database) as parlour, running_chromium() as browser:
        studio = Studio(
            parlour, browser, options.folder, options.widths, options.language
        )
        for name in options.scenes or SCENES:
            await SCENES[name](studio)
            await studio.close_tabs()


if __name__ == "__main__":
    main()
