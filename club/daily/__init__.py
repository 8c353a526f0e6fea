"""The daily deal: a short game against computer players, once a day.

Everyone in a server gets the same cards and the same opponents, each at a private
table, so their scores can be compared. Start with `deal.py`. A server can also have a
post each day with the winners, which is in `post.py`.
"""

from functools import partial

from club.club import Club
from club.daily import deal, post, sql


def setup(club: Club) -> None:
    club.tables.hooks.opened.append(deal.writes_for_new_table)
    club.hooks.erased |= sql.ERASE
    club.hooks.erasing.append(partial(post.redraw_without, club))
    club.hooks.purged += sql.PURGE
    club.timers.handlers[post.KIND] = partial(post.post_if_due, club)
