"""How the store fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""

    @property
    def is_transient(self) -> bool:
        """Whether it is trouble with the disk or a lock, as opposed to with the data."""
        name = getattr(self.__cause__, "sqlite_errorname", "")
        return name.startswith(
            (
                "SQLITE_BUSY",
                "SQLITE_LOCKED",
                "SQLITE_IOERR",
                "SQLITE_FULL",
                "SQLITE_CANTOPEN",
            )
        )

    @property
    def is_about_one_change(self) -> bool:
        """Whether the database refused what one change wrote, and would take any other."""
        name = getattr(self.__cause__, "sqlite_errorname", "")
        return name.startswith(
            ("SQLITE_CONSTRAINT", "SQLITE_MISMATCH", "SQLITE_TOOBIG", "SQLITE_ERROR")
        )


@contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(getattr(error, "strerror", None) or str(error)) from error
