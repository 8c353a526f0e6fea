"""The database as a file: whether it is ours and sound, and who is using it."""

import math
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from club.store.errors import StoreError, as_store_error


def migrations() -> list[str]:
    folder = files("club.store").joinpath("migrations")
    return [
        file.read_text(encoding="utf-8")
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
    ]


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def check(path: Path, seconds: float = math.inf, stop: Event | None = None) -> int:
    """Returns the schema's version, or raises. It looks for damage until the time is up."""
    with as_store_error():
        if not path.is_file():
            raise StoreError(
                "it is a folder" if path.is_dir() else "there is no such file"
            )
    with (
        as_store_error(),
        closing(sqlite3.connect(read_only(path), uri=True)) as connection,
    ):
        give_up, stop = time.monotonic() + seconds, stop or Event()
        try:
            ((version,),) = connection.execute("PRAGMA user_version")
            names = {
                name for (name,) in connection.execute("SELECT name FROM sqlite_schema")
            }
            if version > len(migrations()) and "moves" in names:
                raise StoreError(
                    "a newer version of skullking wrote it, so upgrade, or restore a backup"
                )
            if (names or version) and not (
                version > 0 and {"tables", "moves"} <= names
            ):
                raise StoreError("it belongs to another program")
            connection.set_progress_handler(
                lambda: time.monotonic() > give_up or stop.is_set(), 1000
            )
            sound = connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname not in (
                "SQLITE_INTERRUPT",
                "SQLITE_CORRUPT",
                "SQLITE_NOTADB",
            ):
                raise
            sound = error.sqlite_errorname == "SQLITE_INTERRUPT"
    if stop.is_set():
        raise StoreError("the bot is stopping")
    if not sound:
        raise StoreError("it is damaged, or no database")
    return int(version)


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """The system frees the lock when the process ends, however it ends."""
    with as_store_error():
        lock = FileLock(f"{path.resolve()}.lock")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise StoreError(
                "another skullking is running on it, so stop that one first"
            ) from error
    try:
        yield
    finally:
        lock.release()
