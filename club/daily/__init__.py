"""The daily deal."""

from club.daily import deal, sql
from club.tables.service import Club


def setup(club: Club) -> None:
    club.hooks.opened.append(deal.table_opened)
    club.hooks.erased |= sql.ERASE
    club.hooks.purged.append(sql.PURGE)
