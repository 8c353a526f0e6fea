"""Game nights and leagues: rounds of tables, and the standings that come of them."""

from functools import partial

from club.events import privacy, sql, surroundings
from club.events.event import KIND
from club.events.service import TABLES, Events, table_changed
from club.events.upkeep import LookAtVenue
from club.tables.service import Club


def setup(club: Club, look_at_venue: LookAtVenue) -> None:
    events = club.state[Events] = Events(club, look_at_venue)
    club.timers.handlers |= {KIND: events.wake, TABLES: events.follow_tables}
    club.hooks.moved.append(table_changed)
    club.hooks.ended.append(table_changed)
    club.hooks.reach_changed.append(table_changed)
    club.hooks.expected.append(partial(surroundings.expected_soon, club))
    club.hooks.still_open[KIND] = sql.OPEN
    club.hooks.gone.append(events.part_with)
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += sql.PURGE
