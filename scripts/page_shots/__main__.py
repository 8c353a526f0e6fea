"""The command line of the pages' screenshots."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from scripts import page_shots
from scripts.page_shots.scenes import SCENES
from scripts.page_shots.studio import SIZE_BY_WIDTH, Studio
from tests.support.chromium import running_chromium
from tests.support.parlour import running_parlour


def main() -> None:
    parser = argparse.ArgumentParser(description=page_shots.__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help=f"any of: {', '.join(SCENES)}")
    parser.add_argument(
        "--widths", nargs="+", type=int, choices=SIZE_BY_WIDTH, default=[360, 390, 1280]
    )
    parser.add_argument("--language", default="en")
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_shoot(Path(scratch, "shots.db"), options))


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
