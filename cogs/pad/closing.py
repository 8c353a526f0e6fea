"""Finishing a pad, reopening it, leaving it and deleting it.

A pad is the score sheet for a game with real cards. Its keeper is whoever opened it,
and a manager is a member with the Manage Server permission.
"""

from functools import partial

from club.pad import arranging, removals
from club.pad.pad import PadReason
from club.refusals import Refused
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import menus
from presentation.i18n import _


@routes.finish_pad.handler
async def finish_pad(tap: Tap, pad_id: str, early: int = 0) -> None:
    """End the game, which with `early` may still have rounds to play.

    This needs no confirmation, since a pad can be reopened.
    """
    pad = access.get_writable_pad(tap, pad_id)
    await access.change_pad(tap, pad, partial(arranging.finish, early=bool(early)))
    await dismiss(tap)


@routes.resume_pad.handler
async def reopen_pad(tap: Tap, pad_id: str) -> None:
    pad = access.get_writable_pad(tap, pad_id)
    await access.change_pad(tap, pad, arranging.reopen)
    await dismiss(tap)


@routes.leave_pad.handler
async def leave_pad(tap: Tap, pad_id: str, confirmed: int = 0) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    if pad.seat_of(tap.caller.user_id) is None:
        raise Refused(PadReason.NOT_ON_IT)

    if confirmed:
        await removals.remove_name(tap.club, pad.id, tap.caller.user_id)
        await tap.answer.edit_or_send(_("You are no longer one of that pad's players."))
    else:
        await tap.answer.edit_or_send(menus.confirm_leaving(pad))


@routes.delete_pad.handler
async def delete_pad(tap: Tap, pad_id: str, confirmed: int = 0) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    may_delete = tap.caller.manager or pad.is_kept_by(tap.caller.user_id)
    if not may_delete:
        raise Refused(PadReason.KEEPER_ONLY)

    if confirmed:
        await removals.delete(tap.club, pad)
        await tap.answer.edit_or_send(_("The pad is deleted."))
    else:
        await tap.answer.edit_or_send(menus.confirm_deleting(pad))
