"""Score pads, for games that are played with real cards."""

from functools import partial

from club.pad import privacy, removals, service, sql
from club.pad.pad import KIND
from club.tables.service import Club


def setup(club: Club) -> None:
    club.timers.handlers[KIND] = partial(service.close_if_idle, club)
    club.hooks.gone.append(partial(privacy.redraw_without, club.db))
    club.hooks.still_open[KIND] = sql.OPEN
    club.hooks.restored.append(partial(removals.repeat_after_restore, club))
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += sql.PURGE
