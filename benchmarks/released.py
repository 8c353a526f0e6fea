"""The first released `hard`, from git history, as a player for the arena. It knows no card of the pack.

Run: skullking arena --players hard,benchmarks/released.py:Hard,benchmarks/released.py:Hard,…
"""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from game.moves import Move
from game.views import RoundView

RELEASE = "71c5aa6"
# It runs on today's engine, beside today's players.
_MOVED = {
    b"game.computer": b"released_computer",
    b"import playing_order, put": b"import playing_order; from game.value import put",
}


def _git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parents[1])


def _unpack(package: Path) -> None:
    package.mkdir()
    for name in _git("ls-tree", "--name-only", f"{RELEASE}:game/computer").decode().split():
        contents = _git("show", f"{RELEASE}:game/computer/{name}")
        for old, new in _MOVED.items() if name.endswith(".py") else ():
            contents = contents.replace(old, new)
        (package / name).write_bytes(contents)


_folder = tempfile.TemporaryDirectory()
_unpack(Path(_folder.name, "released_computer"))
sys.path.append(_folder.name)
_learned = import_module("released_computer.learned")


class Hard:
    def choose(self, view: RoundView) -> Move:
        return _learned.choose(view)
