"""Making files that the bot's own user can still open when root has made them.

An operator often runs a command with `sudo`, in the folder of a service's user. A file
that stayed root's would lock the bot out, so it is given to the owner of its folder.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

OWNER_ONLY = 0o600
"""The mode of a database and its backups, which hold the seeds of games in progress."""
ROOT_UID = 0


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == ROOT_UID


def create_private_file(path: Path) -> None:
    """Create an empty file that only its owner can read, unless it exists."""
    if not path.exists():
        path.touch(OWNER_ONLY)
        hand_over(path, like=path.parent)


def make_folder(path: Path) -> None:
    """Make a folder and any missing ones above it."""
    for folder in [*reversed(path.parents), path]:
        if not folder.is_dir():
            folder.mkdir(exist_ok=True)
            hand_over(folder, like=folder.parent)


def hand_over(path: Path, *, like: Path) -> None:
    """If root is running this, give a new file the owner of another file or folder."""
    if sys.platform == "win32" or not is_root():
        return
    # Some disks have no owners, and a container's root may lack the right to set them.
    with suppress(OSError):
        model = like.stat()
        if model.st_uid != ROOT_UID:
            os.chown(path, model.st_uid, model.st_gid, follow_symlinks=False)
