"""What is stored about a player: reading it out, and erasing it."""

from functools import partial

from club.club import Club
from club.privacy import erasure, sql


def setup(club: Club) -> None:
    club.hooks.erased |= sql.ERASE
    club.timers.handlers[erasure.KIND] = partial(erasure.complete, club)
