"""Practice games, which the button Play now deals against computer players.

A practice game is private, has no clock, and counts for nothing. Start with `games.py`,
which deals and finds them. `setups.py` remembers each player's level, table size and
rules, and `tidying.py` closes and deletes old games.
"""

from functools import partial

from club.club import Club
from club.practice import games, sql, tidying


def setup(club: Club) -> None:
    club.tables.hooks.opened.append(games.writes_for_new_table)
    club.tables.hooks.ended.append(games.writes_for_ended_table)
    club.timers.handlers[tidying.TIMER_KIND] = partial(tidying.tidy_up, club)
    club.hooks.erasing.append(partial(tidying.delete_games_of, club))
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(sql.export)
    club.hooks.purged.append(sql.PURGE)
