"""Events: rounds of tables, and the standings that come of them.

An event is a game night, whose tables are live, or a league, whose tables are async.
Each of its rounds is a whole game at every table. Start with `event.py`, which has the
state. `entering.py` and `organising.py` have what people can do to it, and `upkeep.py`
what happens as time passes. `service.py` is the way in for a front end. Only a league
needs `fitting.py`, `reminders.py` and `quiet_hours.py`.

An event that repeats is one night of a series. Start with `series.py` for those.
`schedule.py` has their dates, and `repeating.py` and `invitations.py` what people can
do. `lapsing.py` and `succession.py` take a series from one night to the next.

A round is saved in one transaction with its tables, so no round is seated twice. When a
table ends, it sets a timer for its event. The event then copies results only into the
games that have none yet, so no result is counted twice. Standings are worked out from
those results, and are never stored.
"""

from functools import partial

from club.club import Club
from club.events import privacy, sql, surroundings
from club.events.event import KIND
from club.events.kind import TABLES_TIMER
from club.events.service import Events, writes_for_changed_table
from club.events.upkeep import LookAtVenue


def setup(club: Club, look_at_venue: LookAtVenue) -> None:
    events = Events(club, look_at_venue)
    club.features.add(events)
    club.timers.handlers[KIND] = events.wake
    club.timers.handlers[TABLES_TIMER] = events.follow_tables

    table_hooks = club.tables.hooks
    table_hooks.moved.append(writes_for_changed_table)
    table_hooks.ended.append(writes_for_changed_table)
    table_hooks.reach_changed.append(writes_for_changed_table)
    table_hooks.expected.append(partial(surroundings.find_expected_players, club))

    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += sql.PURGE
