"""The lobby's screens at their largest, which are tested against Discord's limits."""

from dataclasses import replace
from itertools import product

from club.clocks.timeline import local_date
from club.clocks.units import DAY
from club.tables.pace import AsyncClock, Pace
from club.tables.seat import Ping
from club.tables.status import Ending, Status
from club.tables.views import view_table
from cogs.lobby import routes
from cogs.lobby.screens import lobby, notices, setup, starts, timing
from cogs.table.screens import final
from cogs.table.screens.notices import ping
from cogs.ui.focus import Focus
from presentation.i18n import language


def _endings(table):
    """Yield the end of an async game in which stand-ins played for everyone."""
    seats = range(len(table.seats))
    ended = {"pace": Pace.BY_ROUND, "stand_in_moves": dict.fromkeys(seats, 220)}
    public = replace(view_table(table), **ended)
    yield final.final(public, user_ids=[1 << 62] * len(seats))
    yield ping(public, 0, Ping.ENDED, True, table.seats[0].visits.made_for)

    host = table.people[table.host].player
    mine = replace(view_table(table, host.user_id), **ended)
    closed = replace(mine, status=Status.CLOSED, ending=Ending.OUT_OF_REACH)
    for view in (mine, closed):
        yield final.hand_after_the_end(view, Focus(since={}), None)


def worst_screens(table):
    view = view_table(table)
    zone = "Europe/Oslo"
    now = table.times.created_at
    yield timing.time_form(view, zone, now)
    yield notices.confirm_leaving(view)
    if table.status.is_over:
        yield from _endings(table)
    if table.status is not Status.LOBBY:
        return

    taps = starts.StartRoutes(view.id, routes.when, routes.start_at, routes.setup)
    tomorrow = local_date(now + DAY, zone)
    moments = [now + days * DAY for days in range(4)]
    hosts_view = view_table(table, table.people[table.host].player.user_id)
    for pace, clock in product(Pace, AsyncClock):
        limits = clock.applied_to(view.limits)
        fullest = replace(
            hosts_view,
            pace=pace,
            limits=limits,
            start_at=now,
            start_with=3,
            keeps_out_leavers=True,
        )
        notes = {seat.user_id: ["?" * 20, "?" * 30] for seat in view.seats}
        yield lobby.lobby_screen(fullest, notes)
        yield setup.setup_for_host(fullest, "?")
        yield setup.setup_for_guest(fullest, "?")
    yield starts.pick_a_start(taps, "?", zone, now, tomorrow, language())
    yield starts.which_start(taps, "?", moments, zone, now, language())
    yield starts.zone_first(taps, "?")
    yield timing.start_early(view)
    yield notices.invite(view, [1 << 62] * len(view.seats))
    yield notices.lobby_is_full(view, 1 << 62)
    yield notices.lobby_is_idle(view, 1 << 62)
