"""Score pads, for games that are played with real cards."""

from functools import partial

from club.club import Club
from club.pad import privacy, removals, service, sql
from club.pad.kind import PadKind
from club.pad.pad import KIND


def setup(club: Club) -> None:
    kind = PadKind(club.db)
    club.features.add(kind)
    club.changes.kinds.append(kind)
    club.timers.handlers[KIND] = partial(service.close_if_idle, club)
    club.hooks.restored.append(partial(removals.repeat_after_restore, club))
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += sql.PURGE
