"""Kinds of argument that several subcommands take."""

import os
from pathlib import Path


def file_path(text: str) -> Path:
    """Return a file's path. Windows' shells leave a leading "~" for us to expand."""
    # Unlike `Path.expanduser`, this leaves a name such as "~old.db" as it is.
    return Path(os.path.expanduser(text))  # noqa: PTH111
