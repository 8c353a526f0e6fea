"""The largest screens of finding a game, for the test against Discord's limits."""

from dataclasses import replace

from club.finding.alerts import AlertSettings
from club.finding.queue import QUEUE_PACES, Queue, ReadyCheck, Waiter
from club.finding.seats import FreeSeat
from club.tables.pace import Pace
from club.tables.views import view_table
from cogs.finding.screens import alerts, find, news, ready_checks


def worst_screens(table):
    view = view_table(table)
    people = [*table.people.values()]
    found = [
        FreeSeat(replace(view, id=f"{key:016x}"), 0 if table.game else None)
        for key in range(find.TABLES_PER_PAGE)
    ]
    ready_check = ReadyCheck(2**31, 1, "en", 10)
    waiters = [
        Waiter(
            person=people[0],
            pace=pace,
            channel_id=1,
            language="en",
            since=10,
            computers=True,
        )
        for pace in QUEUE_PACES
    ]
    called = [
        Waiter(
            person=person,
            pace=Pace.LIVE,
            channel_id=1,
            language="en",
            since=10,
            call=ready_check,
            answered=True,
        )
        for person in people[:4]
    ]
    user_id = people[0].player.user_id

    for queue in (waiters, waiters[1:], called, []):
        yield find.find(
            found,
            page=1,
            has_more=True,
            queue=Queue(queue),
            rules_by_pace=dict.fromkeys(QUEUE_PACES, table.rules),
            user_id=user_id,
            alerts_are_on=True,
        )
    yield find.seated(view)
    yield alerts.new_table(view, 10**18, may_drop=True)
    yield alerts.people_waiting(500, Pace.AT_ONCE, 10**18, may_drop=True)
    yield news.lobby_opened(view, called)
    yield news.place_lapsed(called)
    yield news.place_lapsed(waiters[:1])
    yield alerts.managing(AlertSettings(alert_role=10**18))
    yield alerts.minutes_form(AlertSettings())
    yield ready_checks.ready_check_notice(ready_check, called)
    yield ready_checks.failed_check_notice(called)
