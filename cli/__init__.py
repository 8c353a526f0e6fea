"""The parts of the `skullking` command, whose entry point is `bot.py`.

`run.py` runs the bot itself, and `settings.py` reads the operator's settings. Each
subcommand is the module of its name. That module has `add_arguments`, which declares
the options, and `run`, which takes them by keyword and returns the exit code.
"""

import os

# This must be set before numpy loads. Our matrices are small, so a pool of threads
# would only cost memory and time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

EXIT_BAD_ARGUMENTS = 2
EXIT_UNREACHABLE = 69
EXIT_INTERRUPTED = 130
EXIT_BAD_SETTINGS = 78  # This is EX_CONFIG of sysexits.h.


class Failed(Exception):
    """An error that ends the command with a message and an exit code."""

    def __init__(self, message: str, code: int = 1) -> None:
        super().__init__(message)
        self.code = code


class BadSettings(Failed):
    """An error that the operator has to mend.

    Each problem is one sentence for the operator, and never holds the token.
    """

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems), EXIT_BAD_SETTINGS)
