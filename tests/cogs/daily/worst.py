"""The daily deal's largest screens, for the test against Discord's limits."""

from dataclasses import replace
from datetime import date

from club.daily import deal
from club.daily.post import DailyPost
from club.daily.sql import DailyRun
from club.tables.views import view_table
from cogs.daily import screens


def worst_screens(table):
    if not table.status.is_over:
        return

    runs = [DailyRun(key, table.people[key % 8].name, -key) for key in range(30)]
    origin = replace(deal.ORIGIN, key="2026-01-01", ends_at=table.times.ended_at)
    view = view_table(replace(table, origin=origin))
    board = deal.DailyBoard(runs, 29, 100)
    yield screens.result(view, board, table.times.ended_at - 1)

    all_tied = [run._replace(total=-100) for run in runs]
    yield screens.daily_post(DailyPost(date(2026, 1, 2), all_tied))
