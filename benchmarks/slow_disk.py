"""The real bot against the stand-in for Discord, with 4 ms added to every commit.

`python -m benchmarks.load --slow-disk` starts this in place of the usual bot.
"""

import sqlite3
import sys
import time

from bot import main
from club.store import writer
from club.store.writer import Statement
from tests.support.child import use_stand_in

EXTRA_SECONDS_PER_COMMIT = 0.004

_real_transact = writer.transact


def transact_slowly(
    connection: sqlite3.Connection, changes: list[list[Statement]]
) -> list[Exception | None]:
    try:
        return _real_transact(connection, changes)
    finally:
        time.sleep(EXTRA_SECONDS_PER_COMMIT)


if __name__ == "__main__":
    writer.transact = transact_slowly
    use_stand_in()
    sys.exit(main())
