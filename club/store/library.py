"""What we need of the SQLite library that Python has loaded, and of the disk beneath it."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

# The migrations drop columns. That came with 3.35.0, and could damage the file until 3.35.5.
OLDEST_SQLITE = (3, 35, 5)
# Without `fullfsync`, macOS leaves a commit in the drive's cache, where a power cut loses it.
DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
"""The first thing to run on a connection that can write."""


def why_sqlite_is_unfit() -> str | None:
    """Return what is wrong with this Python's SQLite, as the middle of a sentence, or None."""
    found = _dotted(sqlite3.sqlite_version_info)
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        return f"skullking needs SQLite {_dotted(OLDEST_SQLITE)} or later, and this Python has {found}"
    if not _has_json():
        return f"skullking needs SQLite's JSON functions, and this Python's SQLite {found} lacks them"
    return None


def flush_to_disk(path: Path) -> None:
    """Make a file's contents, or a folder's list of names, outlast a power cut."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some file systems cannot flush a folder.
            _flush(path, os.O_RDONLY)
    else:
        _flush(path, os.O_RDWR)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl  # Windows has no such module.

            with suppress(OSError):  # A network drive may not know this call.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _has_json() -> bool:
    """Before 3.38, SQLite could be built without its JSON functions."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json_valid('{}')")
        except sqlite3.OperationalError:
            return False
    return True


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
