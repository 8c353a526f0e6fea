"""How the person started this program, so that advice can name a command that works."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def is_in_container() -> bool:
    return os.environ.get("SKULLKING_IN_CONTAINER") == "1"


def is_for_systemd() -> bool:
    """Return whether this is the shipped service, or a command run on its behalf."""
    return "STARTED_AS_SERVICE" in os.environ


def command_for(*arguments: str) -> str:
    """Return what this person would type to run `skullking` with these arguments."""
    words = [*_words_for_skullking(), *arguments]
    if sys.platform == "win32":
        return subprocess.list2cmdline(words)
    return shlex.join(words)


def _words_for_skullking() -> list[str]:
    if is_in_container():
        return ["docker", "compose", "run", "--rm", "skullking"]
    if is_for_systemd():
        return ["sudo", os.environ["STARTED_AS_SERVICE"]]
    # scripts/run sets the first of these variables, and `uv run` the second.
    if "STARTED_BY_SCRIPT" in os.environ:
        return [os.environ["STARTED_BY_SCRIPT"]]
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        return ["uv", "run", "skullking"]

    program = sys.argv[0]
    if program.endswith(".py"):
        return [_shortest_name(sys.executable), program]
    return [_shortest_name(program)]


def _shortest_name(program: str) -> str:
    """Return a program's bare name if that finds it on PATH, and otherwise its path."""
    path = Path(program)
    name = path.name.removesuffix(".exe")
    found = shutil.which(name)
    if found and Path(found).parent == path.parent:
        return name
    return program
