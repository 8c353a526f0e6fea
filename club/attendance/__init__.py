"""Whether people see their games through, and keeping out those who often leave.

Nothing is stored for this. `records.py` reads a person's latest tables whenever it is
asked, so that leaving shows at once, and taking one's seat back clears it.
"""

from functools import partial

from club.attendance import records
from club.club import Club


def setup(club: Club) -> None:
    club.tables.hooks.joining.append(partial(records.require_welcome, club))
