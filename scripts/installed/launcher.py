"""Run the installed `skullking` command, pointed at the stand-in for Discord.

This is copied out of the checkout together with `tests/support/child.py`, and is then
run by the installation's own Python.
"""

import os
import runpy
import sys
import sysconfig
from importlib import import_module
from pathlib import Path

MODULES = ("bot", "cli", "cogs", "web", "presentation", "club", "game")


def main() -> None:
    installed_in = Path(sysconfig.get_path("purelib"))
    for name in MODULES:
        file = Path(import_module(name).__file__ or "")
        if not file.is_relative_to(installed_in):
            sys.exit(f"{name} comes from {file}, and not from {installed_in}.")

    import_module("child").use_stand_in()
    print(
        f"Process {os.getpid()} of user {os.getuid()} runs {installed_in}", flush=True
    )
    command = Path(sysconfig.get_path("scripts")) / "skullking"
    runpy.run_path(str(command), run_name="__main__")


if __name__ == "__main__":
    main()
