"""What is stored about a player: exporting it for them, and erasing it.

`my_data.py` builds the export, and `erasure.py` erases a player. Each other feature
adds its own part to both through `club.hooks`.
"""

from functools import partial

from club.club import Club
from club.privacy import erasure, sql


def setup(club: Club) -> None:
    club.hooks.erased |= sql.ERASE
    club.timers.handlers[erasure.KIND] = partial(erasure.complete_erasure, club)
