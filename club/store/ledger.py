"""What a restore must not undo: who has erased their data, and facts such as that a seed has been shown.

It is a small database of its own beside the backups, so that no restore replaces it. It holds salted
hashes, and no id or seed.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

from club.store.errors import StoreError, as_store_error
from club.store.library import DURABLE

FILE_NAME = "restore-ledger.sqlite"
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS salts (salt TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS erasures (hash BLOB, erased_at REAL, PRIMARY KEY (hash, erased_at));
    CREATE TABLE IF NOT EXISTS facts (hash BLOB PRIMARY KEY, noted_at REAL) WITHOUT ROWID;
    INSERT INTO salts SELECT hex(randomblob(16)) WHERE NOT EXISTS (SELECT 1 FROM salts);
"""


def seed_was_shown(seed: str) -> str:
    return f"seed {seed} was shown"


class Ledger:
    """Each method waits for the disk, so the bot calls it in a thread."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def note_erasure(self, user_id: int, erased_at: float) -> None:
        with self._opened() as connection:
            hashed = _hashes(_salts(connection), user_id)[0]
            connection.execute(
                "INSERT OR IGNORE INTO erasures VALUES (?, ?)", (hashed, erased_at)
            )

    def note(self, facts: Iterable[str], noted_at: float) -> None:
        """Keep some facts. Each is a text that its feature can write again, to ask about it later."""
        with self._opened() as connection:
            salts = _salts(connection)
            rows = [(_hashes(salts, fact)[0], noted_at) for fact in facts]
            connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", rows)

    def latest_erasure(self) -> float:
        """Return the time of the latest erasure, or 0 if there has been none."""
        if not self._exists():
            return 0.0
        with self._opened() as connection:
            ((latest,),) = connection.execute(
                "SELECT coalesce(max(erased_at), 0) FROM erasures"
            )
        return float(latest)

    def erased_after(self, moment: float, user_ids: Iterable[int]) -> list[int]:
        """Return those of the users who erased their data after that moment."""
        with self._opened() as connection:
            salts = _salts(connection)
            rows = connection.execute(
                "SELECT hash FROM erasures WHERE erased_at > ?", (moment,)
            )
            erased = {hashed for (hashed,) in rows}
        return [
            user_id
            for user_id in user_ids
            if erased.intersection(_hashes(salts, user_id))
        ]

    def when_noted(self, facts: Iterable[str]) -> dict[str, float]:
        """Return those of the facts that have been noted, each with the time."""
        if not self._exists():
            return {}
        noted = {}
        with self._opened() as connection:
            salts = _salts(connection)
            for fact in facts:
                for hashed in _hashes(salts, fact):
                    row = connection.execute(
                        "SELECT noted_at FROM facts WHERE hash = ?", (hashed,)
                    ).fetchone()
                    if row:
                        noted[fact] = row[0]
        return noted

    def take_in(self, other: "Ledger") -> None:
        """Add all that another ledger holds, such as one that came with backups from another machine."""
        if not other._exists() or other.path.resolve() == self.path.resolve():
            return
        with self._opened() as connection:
            connection.execute("ATTACH ? AS other", (str(other.path),))
            for name in ("salts", "erasures", "facts"):
                connection.execute(
                    f"INSERT OR IGNORE INTO main.{name} SELECT * FROM other.{name}"
                )

    def _exists(self) -> bool:
        with as_store_error():
            return self.path.exists()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(0o600)
            with closing(sqlite3.connect(self.path)) as connection, connection:
                connection.executescript(DURABLE + _SCHEMA)
                yield connection
        except (sqlite3.Error, OSError) as error:
            raise StoreError(
                f"the ledger {self.path} cannot be used ({error})"
            ) from error


def _salts(connection: sqlite3.Connection) -> list[str]:
    """Return this ledger's own salt, and then those of any that it has taken in."""
    return [
        salt for (salt,) in connection.execute("SELECT salt FROM salts ORDER BY rowid")
    ]


def _hashes(salts: list[str], secret: int | str) -> list[bytes]:
    return [sha256(f"{salt}:{secret}".encode()).digest()[:16] for salt in salts]
