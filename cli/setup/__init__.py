"""`skullking setup`: from the developer portal to a saved token and an invite link.

`walkthrough.py` is the order of the steps, and `token_step.py` the one that gets a
token. `pasted.py` reads what was pasted, and `application.py` makes the calls to
Discord. `portal.py` knows the portal's pages and settings. `token_file.py` puts the
token in `.env`, which `private_file.py` writes.
"""

import argparse
from contextlib import suppress

from cli import BadSettings
from cli.settings import current_settings, print_hints
from cli.setup.walkthrough import print_next_step, set_up

__all__ = ["add_arguments", "run", "set_up"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add no option. A token on the command line would stay in the shell's history."""


def run() -> int:
    # A hint may show that the person has a token already, in a file that is not read.
    # A mistake in another setting does not stop set-up.
    with suppress(BadSettings):
        print_hints(current_settings(problems=[]))
    env_file = set_up()
    print_next_step(env_file)
    return 0
