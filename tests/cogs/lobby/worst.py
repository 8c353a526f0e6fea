"""The lobby's screens at their largest, which are tested against Discord's limits."""

from dataclasses import replace

from club.clocks.timeline import local_date
from club.clocks.units import DAY
from club.tables.pace import Pace
from club.tables.status import Status
from club.tables.views import view_table
from cogs.i18n import language
from cogs.lobby import routes
from cogs.lobby.screens import notices, setup, starts, timing


def worst_screens(table):
    view = view_table(table)
    zone = "Europe/Oslo"
    now = table.times.created_at
    yield timing.time_form(view, zone, now)
    yield notices.confirm_leaving(view)
    if table.status is not Status.LOBBY:
        return

    taps = starts.StartRoutes(view.id, routes.when, routes.start_at, routes.setup)
    tomorrow = local_date(now + DAY, zone)
    moments = [now + days * DAY for days in range(4)]
    hosts_view = view_table(table, table.people[table.host].player.user_id)
    for pace in Pace:
        fullest = replace(hosts_view, pace=pace, start_at=now, start_with=3)
        yield setup.setup_for_host(fullest, "?")
        yield setup.setup_for_guest(fullest, "?")
    yield starts.pick_a_start(taps, "?", zone, now, tomorrow, language())
    yield starts.which_start(taps, "?", moments, zone, now, language())
    yield starts.zone_first(taps, "?")
    yield timing.start_early(view)
    yield notices.invite(view, [1 << 62] * len(view.seats))
    yield notices.lobby_is_full(view, 1 << 62)
    yield notices.lobby_is_idle(view, 1 << 62)
