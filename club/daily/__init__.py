"""The daily deal."""

from club.club import Club
from club.daily import deal, sql


def setup(club: Club) -> None:
    club.tables.hooks.opened.append(deal.table_opened)
    club.hooks.erased |= sql.ERASE
    club.hooks.purged.append(sql.PURGE)
