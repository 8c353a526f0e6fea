"""For the test of every screen against Discord's limits."""

from club.clocks.gazetteer import countries
from club.clocks.zones import zones_by_time
from cogs.settings import routes
from cogs.settings.screens import zones


def worst_screens(table):
    if not table.game:
        now, save = table.times.created_at, routes.zones(table.id, "when")
        times = zones_by_time(now)
        yield zones.which_zone("", "?", [*countries()], times, now, save, routes.zone())
        yield from (zones.zones_that_fit(ahead, times, now, save) for ahead in times)
