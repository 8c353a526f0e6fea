"""Game nights and leagues: rounds of tables, and the standings that come of them."""

from functools import partial

from club.club import Club
from club.events import privacy, sql, surroundings
from club.events.event import KIND
from club.events.kind import TABLES
from club.events.service import Events, table_changed
from club.events.upkeep import LookAtVenue


def setup(club: Club, look_at_venue: LookAtVenue) -> None:
    events = Events(club, look_at_venue)
    club.features.add(events)
    club.timers.handlers |= {KIND: events.wake, TABLES: events.follow_tables}
    club.tables.hooks.moved.append(table_changed)
    club.tables.hooks.ended.append(table_changed)
    club.tables.hooks.reach_changed.append(table_changed)
    club.tables.hooks.expected.append(partial(surroundings.expected_soon, club))
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(privacy.export)
    club.hooks.purged += sql.PURGE
