"""Writing a file so that only its owner can read it, at every moment.

A symbolic link is followed, and so stays a link. Every failure is an `OSError`.
"""

import errno
import os
import stat
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from cli.file_access import bots_uid
from club.store.ownership import OWNER_ONLY, ROOT_UID, is_root

_SAME_GROUP = -1
_GROUP_AND_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def check_writable(path: Path) -> None:
    """Raise the error that `write_private` would meet, and change nothing."""
    target = Path(os.path.realpath(path))
    if target.exists():
        if not target.is_file():
            raise OSError(errno.EINVAL, "It is not an ordinary file")
        target.open("r+b").close()
    with _draft_beside(target) as (draft_path, draft):
        _restrict(draft, draft_path, target)


def write_private(path: Path, content: bytes) -> bool:
    """Replace the file's content in one step, and return whether it is private.

    It is not private on a disk that has no permissions, such as a memory stick.
    """
    target = Path(os.path.realpath(path))
    with _draft_beside(target) as (draft_path, draft):
        is_private = _restrict(draft, draft_path, target)
        _write_to_disk(draft, content)
        draft.close()  # Windows cannot rename a file that is open.
        try:
            draft_path.replace(target)
            return is_private
        except OSError as error:
            if error.errno != errno.EBUSY:
                raise

    # A file that is mounted into a container cannot be replaced, but only written over.
    with target.open("r+b") as mounted:
        is_private = _restrict(mounted, target, target)
        _write_to_disk(mounted, content)
    return is_private


@contextmanager
def _draft_beside(target: Path) -> Iterator[tuple[Path, IO[bytes]]]:
    """Yield a new, empty file's path and stream. Delete it unless it was renamed."""
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.new-")
    try:
        with os.fdopen(descriptor, "wb") as stream:
            yield Path(name), stream
    finally:
        Path(name).unlink(missing_ok=True)


def _write_to_disk(stream: IO[bytes], content: bytes) -> None:
    stream.write(content)
    stream.truncate()
    stream.flush()
    os.fsync(stream.fileno())


def _restrict(stream: IO[bytes], path: Path, target: Path) -> bool:
    """Leave an open file to the target's owner alone, and return whether that held."""
    if sys.platform == "win32":
        return _restrict_on_windows(path)
    descriptor = stream.fileno()
    if is_root():
        # A file that somebody has given to a user stays that user's.
        is_given_away = target.exists() and target.stat().st_uid != ROOT_UID
        owner = target.stat().st_uid if is_given_away else bots_uid(target)
        if owner is not None and owner != os.fstat(descriptor).st_uid:
            os.fchown(descriptor, owner, _SAME_GROUP)
    elif target.exists() and target.stat().st_uid not in (ROOT_UID, os.geteuid()):
        # A private file of ours in its place would lock its owner out.
        raise PermissionError(errno.EPERM, "It belongs to another user")

    with suppress(PermissionError):
        os.fchmod(descriptor, OWNER_ONLY)
    return not os.fstat(descriptor).st_mode & _GROUP_AND_OTHERS


def _restrict_on_windows(path: Path) -> bool:
    """Drop the access that a file inherits from its folder, and grant only our own."""
    try:
        user = f"{os.environ['USERDOMAIN']}\\{os.environ['USERNAME']}"
        icacls = Path(os.environ["SYSTEMROOT"], "System32", "icacls.exe")
        subprocess.run(
            [icacls, path, "/inheritance:r", "/grant:r", f"{user}:F"],
            capture_output=True,
            check=True,
        )
    except (KeyError, OSError, subprocess.CalledProcessError):
        return False
    return True
