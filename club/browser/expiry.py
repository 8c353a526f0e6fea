"""Deleting the tickets, sign-ins and onlookers' passes that have run out.

This is only tidying. Every use of one checks its time, however late the timer is.
"""

from club.browser import sql
from club.clocks.timers import Timer
from club.club import Club
from club.owners import Owner

TIMER_KIND = "browser"

LOOK_AGAIN = Timer(Owner(TIMER_KIND, "expiry"), due=0)
"""The write that goes with each new row, so that the timer is set for the earliest."""


async def delete_expired(club: Club, _timer_key: str) -> float | None:
    """Delete what has run out, and return when the next thing does."""
    next_expiry = await sql.earliest_expiry(club.db)
    if next_expiry is None or next_expiry > club.clock():
        return next_expiry
    await club.commit(sql.delete_expired(club.clock()))
    return await sql.earliest_expiry(club.db)
