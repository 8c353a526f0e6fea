"""A round's own screen, on which what happened is added and taken back."""

from collections.abc import Callable

from club.pad import service, writing
from club.pad.pad import Pad, PadReason
from club.refusals import Refused
from cogs.core.tap import Tap
from cogs.core.verbs import Malformed
from cogs.pad import access, verbs
from cogs.pad.codes import read_deed, read_feat, read_seats
from cogs.pad.screens import rounds, words
from game.pad.checks import Impossible
from game.pad.feats import Deed, Feat, amounts


@verbs.pad_round.handler
async def show_round(tap: Tap, pad_id: str, number: int = 0) -> None:
    """With no number, the latest whose bids are shown."""
    pad = access.to_read(tap, pad_id)
    writing.shown_entry(pad, number := number or max(pad.shown_rounds, default=1))
    await tap.update(rounds.round_screen(pad, number, pad.lets_write(tap.caller.user_id)))


@verbs.pad_what.handler
async def what_happened(tap: Tap, pad_id: str, number: int, seen: int) -> None:
    await who_did_it(tap, pad_id, number, seen, *read_deed(tap.choice), "")


@verbs.pad_who.handler
async def who_did_it(
    tap: Tap, pad_id: str, number: int, seen: int, deed: Deed, amount: int, code: str
) -> None:
    pad = access.to_write(tap, pad_id)
    writing.shown_entry(pad, number)
    seats, needed = read_seats(pad, code), 2 if deed is Deed.LOOT else 1
    if amount not in amounts(pad.sheet.rules, deed, len(pad.players)):
        raise Refused(PadReason.NOT_IN_THESE_RULES)
    if len(seats) > needed:
        raise Malformed
    if len(seats) < needed:
        await tap.update(rounds.who(pad, number, seen, deed, amount, seats))
        return
    feat = Feat(deed, seats[0], amount, *seats[1:])
    await _attempt(
        tap, pad, number, lambda pad: writing.add_feat(pad, tap.caller.user_id, number, feat, seen)
    )


@verbs.pad_undo.handler
async def take_back(tap: Tap, pad_id: str, number: int) -> None:
    pad = access.to_write(tap, pad_id)
    feat, seen = read_feat(pad, tap.choice)
    await _attempt(
        tap, pad, number, lambda pad: writing.remove_feat(pad, tap.caller.user_id, number, feat, seen)
    )


async def _attempt(tap: Tap, pad: Pad, number: int, action: Callable[[Pad], Pad]) -> None:
    """Whatever comes of it, the answer is the round as it now is."""
    note = ""
    try:
        await access.change(tap, pad, action)
    except Impossible as impossible:
        note = "⚠️ " + words.why_not(pad, impossible)
    except Refused as refusal:
        if refusal.reason is not PadReason.ADDED_MEANWHILE:
            raise
        note = "⚠️ " + words.refusal(refusal)
    await tap.update(rounds.round_screen(service.get(tap.club, pad.id), number, True, note))
