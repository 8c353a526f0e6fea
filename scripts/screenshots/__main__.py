"""Plays through the real bot and photographs its screens at phone width.

The height of each picture is printed. Chromium has to be on the PATH.

Usage: .venv/bin/python -m scripts.screenshots FOLDER [SCENE ...]
"""

import argparse
import asyncio
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from scripts.screenshots.camera import Camera, set_up_previews
from scripts.screenshots.scenes import SCENE_NAMES, SCENES, SCENES_AT_ANY_SIZE, Scene
from tests.support.server import running_server

SEED = 3
DEFAULT_LOCALE = "en-US"
DOCS_FOLDER = Path(__file__).parents[2] / "docs/screenshots"
README_SCREENS = ("hand-bidding", "hand", "final")
README_PLAYERS = 4
MANUAL_SCENES = ("first_game", "one_visit")
LONG_NAMES = [
    "Captain Hook",
    "Captain Haddock",
    "Christopher-Alexander",
    "xX_SeaWolf_1999_Xx",
    "Wilhelmina von Münchhausen",
    "Bo",
    "MAXIMUM MERMAID",
    "Christopher Robin",
    "the dread pirate roberts himself",
]


@dataclass(frozen=True)
class Settings:
    """What all the scenes of one run have in common."""

    folder: Path
    with_emojis: bool = True
    only_screens: Collection[str] = ()
    """The names of the screens to photograph. If there are none, all are taken."""
    locale: str = DEFAULT_LOCALE
    with_long_names: bool = False


def main() -> None:
    options = parse_options()
    set_up_previews()
    if options.docs:
        renew_pictures_in_docs()
        return

    options.folder.mkdir(parents=True, exist_ok=True)
    settings = Settings(
        folder=options.folder,
        with_emojis=not options.symbols,
        only_screens=options.only,
        locale=options.language,
        with_long_names=options.long_names,
    )
    scene_names = options.scenes or SCENE_NAMES
    asyncio.run(shoot_scenes(scene_names, options.players, settings))


def renew_pictures_in_docs() -> None:
    """Take the README's pictures, and those of the manual."""
    with tempfile.TemporaryDirectory() as folder_name:
        folder = Path(folder_name)
        settings = Settings(folder, only_screens=README_SCREENS)
        asyncio.run(shoot_scenes(["live"], [README_PLAYERS], settings))
        for name in README_SCREENS:
            (folder / f"{name}-{README_PLAYERS}.png").rename(folder / f"{name}.png")
        for scene_name in MANUAL_SCENES:
            asyncio.run(shoot_scene(SCENES[scene_name], Settings(folder)))

        for path in folder.iterdir():
            picture = Image.open(path).convert("RGB")
            picture.save(DOCS_FOLDER / path.name, optimize=True)


async def shoot_scenes(
    names: list[str], player_counts: list[int], settings: Settings
) -> None:
    """Play each scene. One that fits any size of table is played at each size."""
    for name in names:
        if name in SCENES_AT_ANY_SIZE:
            for players in player_counts:
                scene = partial(SCENES_AT_ANY_SIZE[name], players=players)
                await shoot_scene(scene, settings, suffix=f"-{players}")
        else:
            await shoot_scene(SCENES[name], settings)


async def shoot_scene(scene: Scene, settings: Settings, suffix: str = "") -> None:
    """Play the scene on a new bot. The suffix is added to the name of each picture."""
    if not settings.with_emojis:
        suffix += "-symbols"
    with tempfile.TemporaryDirectory() as scratch_folder:
        database = Path(scratch_folder, "skullking.db")
        async with running_server(
            database, seed=SEED, pictures=True, emojis=settings.with_emojis
        ) as server:
            if settings.with_long_names:
                server.crew_names = LONG_NAMES
            with server.speaking(settings.locale):
                camera = Camera(server, settings.folder, settings.only_screens, suffix)
                await scene(server, camera)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.screenshots", description=__doc__
    )
    parser.add_argument("folder", type=Path, nargs="?", default=Path("screenshots"))
    parser.add_argument("scenes", nargs="*", help=f"some of {', '.join(SCENE_NAMES)}")
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        default=[2, 4, 9],
        help=f"for {', '.join(SCENES_AT_ANY_SIZE)}",
    )
    parser.add_argument(
        "--symbols", action="store_true", help="as before the emojis are uploaded"
    )
    parser.add_argument(
        "--only", nargs="+", default=(), metavar="SCREEN", help="such as hand"
    )
    parser.add_argument("--language", default=DEFAULT_LOCALE, help="such as de")
    parser.add_argument("--long-names", action="store_true", help="for the people")
    parser.add_argument(
        "--docs", action="store_true", help="renew those in docs/screenshots instead"
    )
    return parser.parse_args()


if __name__ == "__main__":
    main()
