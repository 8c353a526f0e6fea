"""For the test of every screen against Discord's limits."""

from dataclasses import replace

from club.clocks.timeline import local_date
from club.clocks.units import DAY
from club.tables.views import view_table
from cogs.i18n import language
from cogs.lobby.screens import timing


def worst_screens(table):
    view, zone, now = view_table(table), "Europe/Oslo", table.created_at
    yield timing.time_form(view, zone, now)
    if not table.game:
        yield from (timing.start_is_set(replace(view, start_at=each)) for each in (None, now))
        yield timing.pick_a_start(view, "?", zone, now, local_date(now + DAY, zone), language())
        yield timing.which_start(view, "?", [now + each * DAY for each in range(4)], zone, now, language())
        yield from (timing.zone_first(view, "?"), timing.start_early(view))
