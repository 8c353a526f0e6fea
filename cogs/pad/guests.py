"""Renaming a score pad's guests, and saying which of them are the same person.

A guest is a player without a Discord account. `pad_id` is the pad from which the caller
came to the guest, or "" if they came from the statistics.
"""

import asyncio

from club.pad import guest_edits
from club.pad.guest_edits import find_guest
from club.pad.guest_names import name_key
from club.pad.guests import Guest, guests_by_id, likely_doubles
from club.pad.pad import PadReason
from club.pad.seating import require_unchanged
from club.pad.typed import read_guest
from club.refusals import Refused
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.screens import guests as screens
from cogs.pad.screens.refusals import REASONS
from cogs.ui.settings_parts import warning
from presentation.i18n import _
from presentation.reasons import explain


@routes.pad_guest_in.handler
async def show_guest_in_seat(
    tap: Tap, pad_id: str, seating_version: int, seat: int
) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    require_unchanged(pad, seating_version)
    for listed in await access.list_readable_pads(tap):
        if listed.id == pad.id and 0 <= seat < len(listed.players):
            await show_guest(tap, listed.players[seat].guest_id, pad.id)
            return
    raise Refused(PadReason.NO_SUCH_GUEST)


@routes.pad_guest.handler
async def show_guest(tap: Tap, guest_id: str, pad_id: str = "") -> None:
    await _show_with_note(tap, guest_id, pad_id, note="")


@routes.rename_guest.handler
async def rename_guest(tap: Tap, guest_id: str, pad_id: str = "") -> None:
    """Open the form for a guest's name, or save it once it is submitted."""
    access.require_not_barred(tap)
    guests = await _load_readable_guests(tap)
    guest = find_guest(guests, guest_id)
    guest_edits.require_editable(guest, tap.caller)
    if not tap.source.is_form:
        await tap.answer.open_form(screens.name_form(guest, tap.caller, pad_id))
        return

    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    try:
        name = read_guest(tap.entered.fields.get("name") or "", and_word=_("and"))
        await guest_edits.rename(tap.club, tap.guild_id, tap.caller, guest.id, name)
    except Refused as refusal:
        await _show_refusal(tap, guest.id, pad_id, refusal)
        return

    other_names = {name_key(other.name) for other in guests.values() if other != guest}
    note = screens.renamed_note(name, has_namesake=name_key(name) in other_names)
    await _show_with_note(tap, guest.id, pad_id, note)


@routes.join_guests.handler
async def join_guests(
    tap: Tap, guest_id: str, kept_id: str, confirmed: int = 0, pad_id: str = ""
) -> None:
    access.require_not_barred(tap)
    guests = await _load_readable_guests(tap)
    guest = find_guest(guests, guest_id)
    kept = find_guest(guests, kept_id)
    guest_edits.require_editable(guest, tap.caller)
    if not confirmed:
        question = screens.confirm_joining(guest, kept, tap.caller, pad_id)
        await tap.answer.edit_or_send(question)
        return

    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    try:
        await guest_edits.join(tap.club, tap.guild_id, tap.caller, guest.id, kept)
    except Refused as refusal:
        await _show_refusal(tap, guest.id, pad_id, refusal)
        return
    await _show_with_note(tap, kept.id, pad_id, _("They now count as one person."))


@routes.split_guest.handler
async def separate_guest(tap: Tap, guest_id: str, pad_id: str) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    new_id = await guest_edits.separate(
        tap.club, tap.guild_id, tap.caller, guest_id, pad.id
    )
    note = _("This guest now counts as a person of their own.")
    await _show_with_note(tap, new_id, pad.id, note)


async def _load_readable_guests(tap: Tap) -> dict[str, Guest]:
    """Return the guests by id, each with only the pads that the caller may read."""
    return guests_by_id(await access.list_readable_pads(tap))


async def _show_refusal(tap: Tap, guest_id: str, pad_id: str, refusal: Refused) -> None:
    await _show_with_note(tap, guest_id, pad_id, warning(explain(refusal, REASONS)))


async def _show_with_note(tap: Tap, guest_id: str, pad_id: str, note: str) -> None:
    guests = await _load_readable_guests(tap)
    guest = find_guest(guests, guest_id)
    doubles = await asyncio.to_thread(
        likely_doubles, guest, guests.values(), tap.caller.user_id
    )
    await tap.answer.edit_or_send(
        screens.guest_screen(guest, doubles, tap.caller, pad_id, note)
    )
