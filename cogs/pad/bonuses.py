"""A round's own screen, on which what happened is added and taken back."""

from collections.abc import Callable

from club.pad import service, writing
from club.pad.pad import Pad, PadReason
from club.pad.seating import require_unchanged
from club.refusals import Refused
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.codes import read_deed, read_feat, read_seats
from cogs.pad.screens import rounds, words
from game.pad.checks import Impossible
from game.pad.feats import EVERY_DEED, Deed, Feat


@routes.pad_round.handler
async def show_round(tap: Tap, pad_id: str, number: int) -> None:
    pad = access.to_read(tap, pad_id)
    writing.shown_entry(pad, number)
    await tap.answer.edit_or_send(
        rounds.round_screen(pad, number, pad.lets_write(tap.caller.user_id))
    )


@routes.pad_what.handler
async def what_happened(tap: Tap, pad_id: str, number: int, seen: int) -> None:
    pad = access.to_write(tap, pad_id)
    await who_did_it(
        tap, pad_id, pad.seating, number, seen, *read_deed(tap.entered.choice), ""
    )


@routes.pad_who.handler
async def who_did_it(
    tap: Tap,
    pad_id: str,
    seating: int,
    number: int,
    seen: int,
    deed: Deed,
    amount: int,
    code: str,
) -> None:
    pad = access.to_write(tap, pad_id)
    writing.shown_entry(pad, number)
    require_unchanged(pad, seating)
    seats, needed = read_seats(pad, code, number), 2 if deed is Deed.LOOT else 1
    if len(seats) > needed or (deed, amount) not in EVERY_DEED:
        raise Malformed
    if len(seats) < needed:
        await tap.answer.edit_or_send(
            rounds.who(pad, number, seen, deed, amount, seats)
        )
        return
    feat, user_id = Feat(deed, seats[0], amount, *seats[1:]), tap.caller.user_id
    await _attempt(
        tap,
        pad,
        seating,
        number,
        lambda pad: writing.add_feat(pad, user_id, number, feat, seen),
    )


@routes.pad_undo.handler
async def take_back(tap: Tap, pad_id: str, seating: int, number: int) -> None:
    pad, user_id = access.to_write(tap, pad_id), tap.caller.user_id
    feat, had = read_feat(pad, tap.entered.choice)
    await _attempt(
        tap,
        pad,
        seating,
        number,
        lambda pad: writing.remove_feat(pad, user_id, number, feat, had),
    )


async def _attempt(
    tap: Tap, pad: Pad, seating: int, number: int, action: Callable[[Pad], Pad]
) -> None:
    """Whatever comes of it, the answer is the round as it now is."""
    note = ""
    try:
        await access.change(tap, pad, action, seating)
    except (Impossible, Refused) as error:
        if isinstance(error, Refused) and error.reason is not PadReason.ADDED_MEANWHILE:
            raise
        note = "⚠️ " + words.why_not(pad, error)
    await tap.answer.edit_or_send(
        rounds.round_screen(service.get(tap.club, pad.id), number, True, note)
    )
