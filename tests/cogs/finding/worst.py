"""For the test of every screen against Discord's limits."""

from dataclasses import replace

from club.finding.alerts import AlertSettings
from club.finding.queue import Queue, ReadyCheck, Waiter
from club.finding.seats import FreeSeat
from club.tables.pace import Pace
from club.tables.views import view_table
from cogs.finding.screens import alerts, calls, find


def worst_screens(table):
    view, people = view_table(table), [*table.people.values()]
    found = [
        FreeSeat(replace(view, id=f"{key:016x}"), 0 if table.game else None)
        for key in range(find.TABLES_A_PAGE)
    ]
    made = ReadyCheck(2**31, 1, "en", 10)
    waiters = [
        Waiter(
            person=people[0],
            pace=pace,
            channel_id=1,
            language="en",
            since=10,
            computers=True,
        )
        for pace in Pace
    ]
    called = [
        Waiter(
            person=it,
            pace=Pace.LIVE,
            channel_id=1,
            language="en",
            since=10,
            call=made,
            answered=True,
        )
        for it in people[:4]
    ]
    for queue in (waiters, waiters[1:], called):
        yield find.find(found, 1, True, Queue(queue), people[0].player.user_id, True)
    yield from (
        find.seated(view),
        alerts.new_table(view, 10**18, may_drop=True),
        alerts.managing(AlertSettings(alert_role=10**18)),
        calls.call(made, called),
        calls.in_vain(called),
    )
