"""The lobby's screens at their largest, which are tested against Discord's limits."""

from dataclasses import replace

from club.clocks.timeline import local_date
from club.clocks.units import DAY
from club.tables.views import view_table
from cogs.i18n import language
from cogs.lobby import routes
from cogs.lobby.screens import lobby, starts, timing


def worst_screens(table):
    view = view_table(table)
    zone = "Europe/Oslo"
    now = table.times.created_at
    yield timing.time_form(view, zone, now)
    if table.game:
        return

    taps = starts.StartRoutes(view.id, routes.when, routes.start_at)
    tomorrow = local_date(now + DAY, zone)
    moments = [now + days * DAY for days in range(4)]
    for start_at in (None, now):
        yield timing.start_is_set(replace(view, start_at=start_at))
    yield starts.pick_a_start(taps, "?", zone, now, tomorrow, language())
    yield starts.which_start(taps, "?", moments, zone, now, language())
    yield starts.zone_first(taps, "?")
    yield timing.start_early(view)
    yield lobby.lobby_is_full(view, 1 << 62)
    yield lobby.lobby_is_idle(view, 1 << 62)
