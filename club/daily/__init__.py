"""The daily deal: a short game against computer players, once a day.

Everyone in a server gets the same cards and the same opponents, each at a private
table, so their scores can be compared. Start with `deal.py`.
"""

from club.club import Club
from club.daily import deal, sql


def setup(club: Club) -> None:
    club.tables.hooks.opened.append(deal.writes_for_new_table)
    club.hooks.erased |= sql.ERASE
    club.hooks.purged.append(sql.PURGE)
