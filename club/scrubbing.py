"""Emptying the write-ahead log, which still holds the old pages after an erasure."""

from collections.abc import Callable

from club.clocks.timers import RETRY_STORE_SECONDS, Timer
from club.owners import Owner
from club.store.database import Database

TIMER_KIND = "scrub"
SOON = Timer(Owner(TIMER_KIND, ""), due=0)
"""A write that has the log emptied as soon as possible.

It is committed together with the erasure, so that neither a crash nor a backup in
progress can leave the old pages in the log.
"""


async def scrub_log(
    db: Database, clock: Callable[[], float], _timer_key: str = ""
) -> float | None:
    """Try to empty the log. Return when to try again, or None if it worked."""
    is_empty = await db.empty_the_log()
    if is_empty:
        return None
    return clock() + RETRY_STORE_SECONDS
