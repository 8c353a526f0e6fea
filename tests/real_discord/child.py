"""pytest itself, with discord.py pointed at the stand-in for Discord.

`Discord.launch` runs this module, and its arguments go to pytest.
"""

import os
import sys

import pytest

from club.tables.pace import Pace
from tests.support import worst_screens
from tests.support.child import use_stand_in


def few_positions():
    """Return a lobby, a game under way and its end, which reach every feature."""
    lobby, *under_way, finished = worst_screens.positions_of_a_game(Pace.LIVE, (10, 10))
    return [lobby, under_way[0], finished]


if __name__ == "__main__":
    use_stand_in()
    # Drawing the screens of every position would take too long for the ordinary suite.
    if "FEW_POSITIONS" in os.environ:
        worst_screens.positions = few_positions
    sys.exit(pytest.main())
