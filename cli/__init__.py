"""The terminal subcommands, one a file."""

import os

# Set before numpy loads. The matrices are small, and a pool of threads would only cost memory and time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


class Failed(Exception):
    """Ends the command with a message and an exit code."""

    def __init__(self, message: str, code: int = 1) -> None:
        super().__init__(message)
        self.code = code
