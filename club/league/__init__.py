"""What outlasts a game in a server: ratings, statistics and seasons."""

from functools import partial

from club.club import Club
from club.league import champion_role, timer, upkeep
from club.league.rebuilding import Rebuilds
from club.league.sql import members, privacy


def setup(club: Club) -> None:
    club.features.add(Rebuilds(club))
    club.timers.handlers[timer.KIND] = partial(upkeep.tend, club)
    club.tables.hooks.ended.append(upkeep.table_ended)
    club.hooks.erasing.append(partial(champion_role.take_from, club))
    club.hooks.restored.append(partial(champion_role.put_right_after_restore, club))
    club.hooks.seen.append(members.rename)
    club.hooks.erased |= privacy.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += privacy.PURGE
