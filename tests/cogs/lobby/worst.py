"""For the test of every screen against Discord's limits."""

from dataclasses import replace

from club.clocks.timeline import local_date
from club.clocks.units import DAY
from club.tables.views import view_table
from cogs.i18n import language
from cogs.lobby import routes
from cogs.lobby.screens import lobby, starts, timing


def worst_screens(table):
    view, zone, now = view_table(table), "Europe/Oslo", table.times.created_at
    yield timing.time_form(view, zone, now)
    if not table.game:
        taps = starts.StartTaps(view.id, routes.when, routes.start_at)
        yield from (
            timing.start_is_set(replace(view, start_at=each)) for each in (None, now)
        )
        yield starts.pick_a_start(
            taps, "?", zone, now, local_date(now + DAY, zone), language()
        )
        yield starts.which_start(
            taps, "?", [now + each * DAY for each in range(4)], zone, now, language()
        )
        yield from (starts.zone_first(taps, "?"), timing.start_early(view))
        yield from (
            lobby.lobby_is_full(view, 1 << 62),
            lobby.lobby_is_idle(view, 1 << 62),
        )
