"""The zone screens at their largest, which are tested against Discord's limits."""

from club.clocks.gazetteer import country_of_each_zone
from club.clocks.zones import zones_by_time
from cogs.settings import routes
from cogs.settings.screens import zones


def worst_screens(table):
    if table.game:
        return

    now = table.times.created_at
    save = routes.zones(table.id, "when")
    times = zones_by_time(now)
    yield zones.which_zone(
        "", "?", list(country_of_each_zone()), times, now, save, routes.zone()
    )
    for ahead in times:
        yield zones.zones_that_fit(ahead, times, now, save)
