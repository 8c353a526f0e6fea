"""The panel, which has the ways to start playing above what is going on in a server.

Start with `activity.py`, which finds the open tables and the number waiting.
`posted.py` keeps the panels that stand in a server's channels up to date.
"""

from functools import partial

from club.club import Club
from club.panel import posted, sql
from club.panel.posted import MayShow


def setup(club: Club, may_show: MayShow) -> None:
    club.timers.handlers[posted.KIND] = partial(posted.refresh, club, may_show)

    table_hooks = club.tables.hooks
    writes_for_table = partial(posted.writes_for_changed_table, club)
    table_hooks.lobby_changed.append(writes_for_table)
    table_hooks.started.append(writes_for_table)
    table_hooks.moved.append(writes_for_table)
    table_hooks.ended.append(writes_for_table)

    club.hooks.waiting_changed.append(partial(posted.writes_to_refresh, club))
    club.hooks.language_changed.append(partial(posted.writes_to_redraw, club))
    club.hooks.purged += sql.PURGE
