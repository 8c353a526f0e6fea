"""Score pads, for games that are played with real cards.

Start with `pad.py`, which has the state. A pad is immutable, and the functions in
`seating.py`, `arranging.py` and `writing.py` each return a changed copy. `service.py`
saves those copies through `club.changes`. `history.py` adds pads up into statistics,
for which `guests.py` works out which guests are the same person.

A pad stores what its people have told it of each round, and no points. `game.pad` works
the points out: it scores a capture by judging the smallest trick that holds it, and a
round in the same way as in an online game. Every change checks all the rounds again.

Several people may write in a pad at once. So a form's id carries a checksum of what the
form showed, called its stamp, and the version number of the seating. A stale form is
thus refused, and overwrites nothing.
"""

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
