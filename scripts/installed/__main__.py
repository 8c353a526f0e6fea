import argparse
import asyncio
import tempfile
from pathlib import Path

from scripts.installed.environment import check_environment
from scripts.installed.image import check_image


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.installed")
    parser.add_argument("kind", choices=["image", "environment"])
    parser.add_argument("place", help="a buildah container, or a virtual environment")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        if options.kind == "image":
            asyncio.run(check_image(options.place, Path(scratch)))
        else:
            asyncio.run(check_environment(Path(options.place), Path(scratch)))


if __name__ == "__main__":
    main()
