"""The one error that the store raises, whatever has gone wrong beneath it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

# These are prefixes, since SQLite adds detail to them, as in SQLITE_IOERR_WRITE.
_TRANSIENT_ERRORS = (
    "SQLITE_BUSY",
    "SQLITE_LOCKED",
    "SQLITE_IOERR",
    "SQLITE_FULL",
    "SQLITE_CANTOPEN",
)
_ERRORS_OF_ONE_CHANGE = (
    "SQLITE_CONSTRAINT",
    "SQLITE_MISMATCH",
    "SQLITE_TOOBIG",
    "SQLITE_ERROR",
)


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""

    @property
    def is_transient(self) -> bool:
        """Whether the trouble is with the disk or a lock, and not with the data."""
        return self._sqlite_error_name.startswith(_TRANSIENT_ERRORS)

    @property
    def is_about_one_change(self) -> bool:
        """Whether the database refused what one change wrote, but would take others."""
        return self._sqlite_error_name.startswith(_ERRORS_OF_ONE_CHANGE)

    @property
    def _sqlite_error_name(self) -> str:
        return getattr(self.__cause__, "sqlite_errorname", "")


class InUseError(StoreError):
    """Another process has locked the database for itself."""


@contextmanager
def as_store_error() -> Iterator[None]:
    """Turn any error from SQLite or the operating system into a `StoreError`."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        message = getattr(error, "strerror", None) or str(error)
        raise StoreError(message) from error
