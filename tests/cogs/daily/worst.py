"""The daily result at its largest, which is tested against Discord's limits."""

from dataclasses import replace

from club.daily import deal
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
