"""The database as a file: checking that it is ours and undamaged, and locking it."""

import math
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from club.store.errors import InUseError, StoreError, as_store_error
from club.store.ownership import hand_over, make_folder

STEPS_BETWEEN_PROGRESS_CALLS = 1000
"""How many steps SQLite takes in a long statement before it asks whether to stop."""


def check_database(
    path: Path, seconds: float = math.inf, stop: Event | None = None
) -> int:
    """Return a database's schema version, which is 0 if it is empty.

    Raise `StoreError` if the file is missing or damaged, or was written by another
    program or by a newer version of the bot. Setting `stop` abandons the check, and
    raises `StoreError` too. The search for damage ends after `seconds`, and the rest of
    the file is then taken to be sound.
    """
    _require_file(path)
    if stop is None:
        stop = Event()

    with (
        as_store_error(),
        closing(sqlite3.connect(read_only_uri(path), uri=True)) as connection,
    ):
        deadline = time.monotonic() + seconds
        try:
            version = _read_schema_version(connection)
            is_sound = _passes_quick_check(connection, deadline, stop)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname == "SQLITE_INTERRUPT":
                is_sound = True  # No damage was found in the time.
            elif error.sqlite_errorname in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                is_sound = False
            else:
                raise

    if stop.is_set():
        raise StoreError("the bot is stopping")
    if not is_sound:
        raise StoreError("it is damaged, or no database")
    return version


def _require_file(path: Path) -> None:
    with as_store_error():
        if path.is_file():
            return
        if path.is_dir():
            raise StoreError("it is a folder")
        raise StoreError("there is no such file")


def _read_schema_version(connection: sqlite3.Connection) -> int:
    """Return the schema version, or raise `StoreError` if we cannot use the schema."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}

    # Other programs set `user_version` too, so we recognise our files by two SQL
    # tables, which are called `tables` and `moves`.
    if version > len(load_migrations()) and "moves" in names:
        raise StoreError(
            "a newer version of skullking wrote it, so upgrade, or restore a backup"
        )
    is_empty = version == 0 and not names
    is_ours = version > 0 and {"tables", "moves"} <= names
    if not is_empty and not is_ours:
        raise StoreError("it belongs to another program")
    return version


def _passes_quick_check(
    connection: sqlite3.Connection, deadline: float, stop: Event
) -> bool:
    """Look for damage. SQLite raises if the deadline or `stop` interrupts that."""

    def should_interrupt() -> bool:
        return time.monotonic() > deadline or stop.is_set()

    connection.set_progress_handler(should_interrupt, STEPS_BETWEEN_PROGRESS_CALLS)
    findings = connection.execute("PRAGMA quick_check(1)").fetchall()
    return findings == [("ok",)]


@contextmanager
def exclusive_use(path: Path) -> Iterator[None]:
    """Lock a database against other processes, or raise `InUseError` if one has it.

    The operating system frees the lock when the process ends, however it ends.
    """
    with as_store_error():
        lock = FileLock(lock_file_of(path))
        make_folder(path.parent)
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise InUseError(
                "another skullking is running on it, so stop that one first"
            ) from error
    try:
        hand_over(lock_file_of(path), like=path.resolve())
        yield
    finally:
        lock.release()


def is_in_use(path: Path) -> bool:
    """Return whether another process has locked the database. Create no file."""
    with as_store_error():
        if not lock_file_of(path).exists():
            return False
    try:
        with exclusive_use(path):
            return False
    except InUseError:
        return True


def lock_file_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def load_migrations() -> list[str]:
    """Return the migration scripts in order. Schema version N has had the first N."""
    folder = files("club.store").joinpath("migrations")
    script_files = sorted(folder.iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in script_files]


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"
