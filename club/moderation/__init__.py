"""Suspending a member from Skull King in one server, for a time.

Start with `suspensions.py`. `enforcing.py` takes a suspended member out of all that is
open, and deletes the suspensions that have ended. The rest of the club learns of a
suspension only as a bar, through `club/bars.py`.
"""

from functools import partial

from club.club import Club
from club.moderation import enforcing, sql, suspensions


def setup(club: Club) -> None:
    club.hooks.bars.append(partial(suspensions.find_bar, club))
    club.timers.handlers[enforcing.TIMER_KIND] = partial(enforcing.do_what_is_due, club)
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(partial(suspensions.export, club))
    club.hooks.purged += sql.PURGE
