"""Making files that the bot's own user can still open when root has made them.

An operator often runs a command with `sudo`, in the folder of a service's user. A file
that stayed root's would lock the bot out, so it is given to the owner of its folder.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

OWNER_ONLY = 0o600
"""The mode of a database and its backups, which hold the seeds of games in progress."""
ROOT_UID = 0


class Owner(NamedTuple):
    uid: int
    gid: int


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == ROOT_UID


def create_private_file(path: Path) -> None:
    """Create an empty file that only its owner can read, unless it exists."""
    if not path.exists():
        path.touch(OWNER_ONLY)
        hand_over(path)


def make_folder(path: Path) -> None:
    """Make a folder and any missing ones above it."""
    for folder in [*reversed(path.parents), path]:
        if not folder.is_dir():
            folder.mkdir(exist_ok=True)
            hand_over(folder)


def find_owner(path: Path) -> Owner | None:
    """Return the user whom a file is meant for, or None if only root is to be seen.

    That is the owner of its folder. In a folder of root's, which several users may
    share, it is the file's own.
    """
    for candidate in (path.parent, path):
        with suppress(OSError):
            status = candidate.stat()
            if status.st_uid != ROOT_UID:
                return Owner(status.st_uid, status.st_gid)
    return None


def hand_over(path: Path, *, like: Path | None = None) -> None:
    """As root, give a file to the user whom it, or the file `like`, is meant for."""
    if sys.platform == "win32" or not is_root():
        return
    owner = find_owner(like or path)
    if owner is None:
        return
    # Some disks have no owners, and a container's root may lack the right to set them.
    with suppress(OSError):
        os.chown(path, owner.uid, owner.gid, follow_symlinks=False)
