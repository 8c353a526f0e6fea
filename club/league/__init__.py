"""What outlasts a game in a server: ratings, statistics and seasons."""

from functools import partial

from club.league import champion_role, timer, upkeep
from club.league.sql import members, privacy
from club.tables.service import Club


def setup(club: Club) -> None:
    club.timers.handlers[timer.KIND] = partial(upkeep.tend, club)
    club.hooks.ended.append(upkeep.table_ended)
    club.hooks.gone.append(partial(champion_role.writes_for_erasure, club))
    club.hooks.restored.append(partial(champion_role.put_right_after_restore, club))
    club.hooks.seen.append(members.rename)
    club.hooks.erased |= privacy.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += privacy.PURGE
