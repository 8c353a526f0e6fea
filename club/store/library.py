"""What we need of the SQLite library that Python has loaded, and of the disk."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

# The migrations drop columns. SQLite can do that since 3.35.0, but until 3.35.5 it
# could damage the file.
MIN_SQLITE_VERSION = (3, 35, 5)
DURABILITY_PRAGMAS = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
"""The first thing to run on a connection that can write.

Without `fullfsync`, macOS leaves a commit in the drive's cache, where a power cut would
lose it.
"""


def why_sqlite_is_unfit() -> str | None:
    """Return what is wrong with this Python's SQLite, or None if nothing is.

    The text has no capital or full stop, so that it can be part of a sentence.
    """
    version = _format_version(sqlite3.sqlite_version_info)
    if sqlite3.sqlite_version_info < MIN_SQLITE_VERSION:
        needed = _format_version(MIN_SQLITE_VERSION)
        return (
            f"skullking needs SQLite {needed} or later, and this Python has {version}"
        )
    if not _has_json_functions():
        return (
            "skullking needs SQLite's JSON functions,"
            f" and this Python's SQLite {version} lacks them"
        )
    return None


def _has_json_functions() -> bool:
    """Return whether SQLite has its JSON functions, which were optional before 3.38."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json_valid('{}')")
        except sqlite3.OperationalError:
            return False
    return True


def _format_version(version: tuple[int, ...]) -> str:
    return ".".join(str(number) for number in version)


def flush_to_disk(path: Path) -> None:
    """Make a file's contents, or a folder's list of names, outlast a power cut."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some file systems cannot flush a folder.
            _open_and_sync(path, os.O_RDONLY)
    else:
        _open_and_sync(path, os.O_RDWR)


def _open_and_sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl  # Windows has no such module.

            with suppress(OSError):  # A network drive may not know this call.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
