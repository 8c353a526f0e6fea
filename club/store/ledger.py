"""The ledger of what must not be undone when a backup is restored.

It records who has erased their data, and facts such as that a game's seed has been
shown. It is a small database of its own beside the backups, so that no restore replaces
it. It holds only salted hashes, and no id or seed.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

from club.store.errors import StoreError, as_store_error
from club.store.files import read_only_uri
from club.store.library import DURABILITY_PRAGMAS
from club.store.ownership import create_private_file, make_folder

FILE_NAME = "restore-ledger.sqlite"
_HASH_BYTES = 16
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS salts (salt TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS erasures
        (hash BLOB, erased_at REAL, PRIMARY KEY (hash, erased_at));
    CREATE TABLE IF NOT EXISTS facts
        (hash BLOB PRIMARY KEY, noted_at REAL) WITHOUT ROWID;
    INSERT INTO salts
        SELECT hex(randomblob(16)) WHERE NOT EXISTS (SELECT 1 FROM salts);
"""


def seed_was_shown(seed: str) -> str:
    """Return the fact that is noted when a finished game reveals its seed."""
    return f"seed {seed} was shown"


class Ledger:
    """The ledger in one folder.

    Every method waits for the disk, so the bot calls them in a thread. They raise
    `StoreError` if the file cannot be used.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def note_erasure(self, user_id: int, erased_at: float) -> None:
        with self._transaction() as connection:
            own_salt = _read_salts(connection)[0]
            connection.execute(
                "INSERT OR IGNORE INTO erasures VALUES (?, ?)",
                (_hash(own_salt, user_id), erased_at),
            )

    def note(self, facts: Iterable[str], noted_at: float) -> None:
        """Record some facts.

        A fact is a text that its feature can build again, to ask `when_noted` about it.
        """
        with self._transaction() as connection:
            own_salt = _read_salts(connection)[0]
            rows = [(_hash(own_salt, fact), noted_at) for fact in facts]
            connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", rows)

    def latest_erasure(self) -> float:
        """Return the time of the latest erasure, or 0 if there has been none."""
        if not self._exists():
            return 0.0
        with self._transaction() as connection:
            query = "SELECT coalesce(max(erased_at), 0) FROM erasures"
            latest = connection.execute(query).fetchone()[0]
        return float(latest)

    def erased_after(self, moment: float, user_ids: Iterable[int]) -> list[int]:
        """Return those of the users who erased their data after that moment."""
        if not self._exists():
            return []
        with self._transaction() as connection:
            salts = _read_salts(connection)
            rows = connection.execute(
                "SELECT hash FROM erasures WHERE erased_at > ?", (moment,)
            )
            erased_hashes = {row[0] for row in rows}

        erased_user_ids = []
        for user_id in user_ids:
            if any(_hash(salt, user_id) in erased_hashes for salt in salts):
                erased_user_ids.append(user_id)
        return erased_user_ids

    def when_noted(self, facts: Iterable[str]) -> dict[str, float]:
        """Return those of the facts that have been noted, each with the time."""
        if not self._exists():
            return {}
        query = "SELECT noted_at FROM facts WHERE hash = ?"
        noted_at = {}
        with self._transaction() as connection:
            salts = _read_salts(connection)
            for fact in facts:
                for salt in salts:
                    row = connection.execute(query, (_hash(salt, fact),)).fetchone()
                    if row:
                        noted_at[fact] = row[0]
        return noted_at

    def merge(self, other: "Ledger") -> None:
        """Add all that another ledger holds.

        Such a ledger may have come with the backups from another machine.
        """
        if other.path.resolve() == self.path.resolve() or not other._peek_at_salts():
            return
        with self._transaction() as connection:
            connection.execute("ATTACH ? AS other", (other._uri_without_locks(),))
            for name in ("salts", "erasures", "facts"):
                connection.execute(
                    f"INSERT OR IGNORE INTO main.{name} SELECT * FROM other.{name}"
                )

    def copy_to(self, empty_file: Path) -> None:
        """Write a whole copy of the ledger, which is created first if need be."""
        with self._transaction() as connection:
            connection.execute("VACUUM INTO ?", (str(empty_file),))

    def is_related_to(self, other: "Ledger") -> bool:
        """Return whether another ledger was copied from this one, or merged into it."""
        others_salts = other._peek_at_salts()
        if not others_salts or not self._exists():
            return False
        with self._transaction() as connection:
            return others_salts <= set(_read_salts(connection))

    def _peek_at_salts(self) -> set[str]:
        """Return the salts of a ledger that no process is writing, if it exists."""
        if not self._exists():
            return set()
        uri = self._uri_without_locks()
        try:
            with closing(sqlite3.connect(uri, uri=True)) as connection:
                return set(_read_salts(connection))
        except sqlite3.Error as error:
            raise self._unusable(error) from error

    def _uri_without_locks(self) -> str:
        # A synced folder may not have the locks that SQLite would take.
        return f"{read_only_uri(self.path)}&nolock=1"

    def _unusable(self, error: Exception) -> StoreError:
        return StoreError(f"the ledger {self.path} cannot be used ({error})")

    def _exists(self) -> bool:
        with as_store_error():
            return self.path.exists()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """Open the ledger, creating it if need be, and commit at the end."""
        try:
            if not self.path.exists():
                make_folder(self.path.parent)
                create_private_file(self.path)
            connection = sqlite3.connect(self.path.resolve().as_uri(), uri=True)
            with closing(connection), connection:
                connection.executescript(DURABILITY_PRAGMAS + _SCHEMA)
                yield connection
        except (sqlite3.Error, OSError) as error:
            raise self._unusable(error) from error


def _read_salts(connection: sqlite3.Connection) -> list[str]:
    """Return the ledger's own salt, and then those of any ledgers merged into it."""
    rows = connection.execute("SELECT salt FROM salts ORDER BY rowid")
    return [salt for (salt,) in rows]


def _hash(salt: str, secret: int | str) -> bytes:
    return sha256(f"{salt}:{secret}".encode()).digest()[:_HASH_BYTES]
