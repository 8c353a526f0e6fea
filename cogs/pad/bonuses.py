"""Showing one round of a score pad in private, and adding and removing its feats.

A feat is something that one seat did, such as capturing two Pirates. It consists of a
deed, an amount and the seat. The caller picks what happened first, and then who did it.
The commonest captures have buttons of their own, which save opening a menu and closing
the screen.

`seating_version` is the version number of the seating that the caller's
screen showed, and `stamp` is a checksum of the feats that it showed. With them, a tap
on a stale screen can be refused.
"""

from collections.abc import Callable

from club.pad import service, writing
from club.pad.pad import Pad, PadReason
from club.pad.seating import require_unchanged
from club.refusals import Refused
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.codes import decode_deed, decode_feat, decode_seats
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import rounds
from cogs.pad.screens.refusals import explain_error
from game.pad.checks import ImpossibleRound
from game.pad.feats import COMMON_CAPTURES, EVERY_DEED, Deed, Feat


@routes.pad_round.handler
async def show_round(tap: Tap, pad_id: str, round_number: int) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    # This refuses while the bids are secret.
    writing.require_revealed_entry(pad, round_number)
    may_write = pad.lets_write(tap.caller.user_id)
    await tap.answer.edit_or_send(rounds.round_screen(pad, round_number, may_write))


@routes.pad_what.handler
async def pick_deed(tap: Tap, pad_id: str, round_number: int, stamp: int) -> None:
    """Take the deed that was chosen in the menu, and ask who did it."""
    pad = access.get_writable_pad(tap, pad_id)
    deed, amount = decode_deed(tap.entered.choice)
    no_seats_yet = ""
    # The caller has picked no seat so far, so the pad's current seating cannot be
    # stale.
    await pick_seat(
        tap,
        pad_id,
        pad.seating_version,
        round_number,
        stamp,
        deed,
        amount,
        no_seats_yet,
    )


@routes.pad_who.handler
async def pick_seat(
    tap: Tap,
    pad_id: str,
    seating_version: int,
    round_number: int,
    stamp: int,
    deed: Deed,
    amount: int,
    seats_code: str,
) -> None:
    """Ask who did the deed, or add the feat once enough seats have been picked."""
    pad = access.get_writable_pad(tap, pad_id)
    # This refuses while the bids are secret.
    writing.require_revealed_entry(pad, round_number)
    require_unchanged(pad, seating_version)

    seats = decode_seats(pad, seats_code, round_number)
    # Loot needs both the seat that played it and the seat that took the trick.
    seats_needed = 2 if deed is Deed.LOOT else 1
    if len(seats) > seats_needed or (deed, amount) not in EVERY_DEED:
        raise MalformedId
    if len(seats) < seats_needed:
        question = rounds.who_did_it(pad, round_number, stamp, deed, amount, seats)
        await tap.answer.edit_or_send(question)
        return

    ally = seats[1] if deed is Deed.LOOT else None
    feat = Feat(deed=deed, seat=seats[0], amount=amount, ally=ally)

    def add(latest: Pad) -> Pad:
        return writing.add_feat(latest, tap.caller.user_id, round_number, feat, stamp)

    warning = await _change_or_warn(tap, pad, seating_version, add)
    await _show_round_again(tap, pad, round_number, warning)


@routes.pad_quick.handler
async def add_common_capture(
    tap: Tap,
    pad_id: str,
    seating_version: int,
    round_number: int,
    stamp: int,
    deed: Deed,
    amount: int,
    seat: int | None = None,
) -> None:
    """Ask who made the capture, or add it and get out of the way of the board."""
    pad = access.get_writable_pad(tap, pad_id)
    # This refuses while the bids are secret.
    writing.require_revealed_entry(pad, round_number)
    if (deed, amount) not in COMMON_CAPTURES:
        raise MalformedId
    if seat is None:
        question = rounds.who_captured(pad, round_number, stamp, deed, amount)
        await tap.answer.edit_or_send(question)
        return

    if seat not in pad.sheet.entry(round_number).playing:
        raise Refused(PadReason.PLAYERS_CHANGED)
    feat = Feat(deed=deed, seat=seat, amount=amount)

    def add(latest: Pad) -> Pad:
        return writing.add_feat(latest, tap.caller.user_id, round_number, feat, stamp)

    warning = await _change_or_warn(tap, pad, seating_version, add)
    if warning:
        await _show_round_again(tap, pad, round_number, warning)
    else:
        await dismiss(tap)


@routes.pad_undo.handler
async def remove_feat(
    tap: Tap, pad_id: str, seating_version: int, round_number: int
) -> None:
    pad = access.get_writable_pad(tap, pad_id)
    # A round can hold the same feat twice. `count_shown` is how many copies the menu
    # showed, so that if two people remove the feat at once, only one copy goes.
    feat, count_shown = decode_feat(pad, tap.entered.choice)

    def remove(latest: Pad) -> Pad:
        user_id = tap.caller.user_id
        return writing.remove_feat(latest, user_id, round_number, feat, count_shown)

    warning = await _change_or_warn(tap, pad, seating_version, remove)
    await _show_round_again(tap, pad, round_number, warning)


async def _change_or_warn(
    tap: Tap, pad: Pad, seating_version: int, action: Callable[[Pad], Pad]
) -> str:
    """Try to change the pad, and return "" if that worked.

    Return a warning if the result is impossible, or somebody has just added the same
    feat. Any other refusal is raised.
    """
    try:
        await access.change_pad(tap, pad, action, seating_version)
    except (ImpossibleRound, Refused) as error:
        if isinstance(error, Refused) and error.reason is not PadReason.ADDED_MEANWHILE:
            raise
        return "⚠️ " + explain_error(pad, error)
    return ""


async def _show_round_again(tap: Tap, pad: Pad, round_number: int, note: str) -> None:
    """Answer with the round as it stands now, which `pad` may no longer show."""
    latest = service.get(tap.club, pad.id)
    await tap.answer.edit_or_send(
        rounds.round_screen(latest, round_number, may_write=True, note=note)
    )
