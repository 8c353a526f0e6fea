"""Who is signed in to the card table in the browser, and which tables they may open.

Start with `sign_ins.py`. `expiry.py` deletes what has run out.
"""

from functools import partial

from club.browser import expiry, sql
from club.browser.sign_ins import SignIns
from club.club import Club
from club.servers.membership import IsMember


def setup(club: Club, is_member: IsMember) -> None:
    sign_ins = SignIns(club, is_member)
    club.features.add(sign_ins)
    club.timers.handlers[expiry.TIMER_KIND] = partial(expiry.delete_expired, club)
    club.hooks.erasure_begun.append(sign_ins.tell_listeners)
    club.hooks.barred.append(sign_ins.note_bar)
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(sql.export)
    club.hooks.purged.append(sql.PURGE)
    club.hooks.restored.append(partial(_sign_everybody_out, club))


async def _sign_everybody_out(club: Club) -> None:
    """End all access, since a restore may have brought back some that had ended."""
    await club.commit(sql.delete_everything())
