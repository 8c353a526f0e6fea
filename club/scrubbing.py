"""After an erasure, the write-ahead log still holds the pages as they were. This empties it."""

from collections.abc import Callable

from club.clocks.timers import RETRY_STORE, Timer
from club.owners import Owner
from club.store.database import Database

KIND = "scrub"
SOON = Timer(Owner(KIND, ""), 0)
"""Committed with the erasure, so that neither a crash nor a backup in progress can leave the log behind."""


async def scrub(
    db: Database, clock: Callable[[], float], _key: str = ""
) -> float | None:
    return None if await db.empty_the_log() else clock() + RETRY_STORE
