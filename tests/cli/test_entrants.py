"""An entrant's files may have any names.

Each arena runs in a process of its own, as a user's would.
"""

import subprocess
import sys
from pathlib import Path

import pytest

import bot

TAKEN_NAMES = ["bot", "game", "cli", "club", "cogs", "random", "rich"]
PLAYER = """
class Mine:
    def choose(self, view):
        return view.moves[0]
"""


@pytest.fixture
def arena(tmp_path):
    """Return a function that writes the files and runs an arena of the entrants."""

    def run(files, *entrant_files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source)
        players = ",".join(["easy", *(f"{file}:Mine" for file in entrant_files)])
        command = [
            sys.executable,
            Path(bot.__file__),
            "arena",
            "--games=1",
            "--schedule=1",
        ]
        return subprocess.run(
            [*command, "--players", players],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

    return run


def test_an_entrant_with_a_taken_name_still_imports_the_engine_and_the_standard_library(
    arena,
):
    imports = """\
import random
from game.moves import Bid
from game import cards
random.Random(1)
"""
    files = {f"{name}.py": imports + PLAYER for name in TAKEN_NAMES}

    result = arena(files, *files)

    assert result.returncode == 0, result.stderr


def test_a_module_beside_the_entrant_may_have_a_taken_name(arena):
    files = {f"{name}.py": f"OWNER = '{name}'" for name in TAKEN_NAMES}
    files["helper.py"] = "\n".join(
        f"import {name}\nassert {name}.OWNER == '{name}'" for name in TAKEN_NAMES
    )
    files["entry.py"] = """
import helper

class Mine:
    def choose(self, view):
        from bot import OWNER
        return view.moves[0]
"""

    result = arena(files, "entry.py")

    assert result.returncode == 0, result.stderr


def test_a_package_with_a_taken_name_does_not_replace_the_engine(arena):
    files = {
        "game/__init__.py": "",
        "game/moves.py": "raise RuntimeError",
        "game/base.py": PLAYER,
        "game/player.py": "import game.base\nMine = game.base.Mine",
        "entry.py": "from game.moves import Bid\nfrom game.player import Mine",
    }

    result = arena(files, "entry.py")

    assert result.returncode == 0, result.stderr


def test_entrants_in_two_folders_each_get_their_own_helper(arena):
    files = {}
    for owner in ("ada", "ben"):
        files[f"{owner}/helper.py"] = f"OWNER = '{owner}'"
        files[f"{owner}/bot.py"] = (
            f"import helper\nassert helper.OWNER == '{owner}'\n{PLAYER}"
        )

    result = arena(files, "ada/bot.py", "ben/bot.py")

    assert result.returncode == 0, result.stderr


def test_an_entrants_worker_process_finds_its_modules(arena):
    source = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from club import FIRST

def think():
    return FIRST

class Mine:
    def choose(self, view):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return view.moves[pool.submit(think).result()]
"""

    result = arena({"bot.py": source, "club.py": "FIRST = 0"}, "bot.py")

    assert result.returncode == 0, result.stderr
