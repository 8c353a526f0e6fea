"""Writing in a round. Each function returns the pad as it should become.

Several may write at once. So whoever enters something gives the stamp of what they have `seen` there, and is
refused if they would overwrite or repeat what somebody else has entered since.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from zlib import crc32

from club.pad.pad import KEEPER, Correction, Pad, PadReason, PadStage
from club.refusals import Refused
from game.pad.entry import RoundEntry
from game.pad.feats import Feat
from game.value import put


def bids_stamp(entry: RoundEntry) -> int:
    """It ends up in a form's id, and so says nothing of secret bids."""
    return _stamp(entry.bids) if entry.revealed else 0


def tricks_stamp(entry: RoundEntry) -> int:
    return _stamp((entry.won, entry.cannonballs))


def feats_stamp(entry: RoundEntry) -> int:
    return _stamp(entry.feats)


def entry_of(pad: Pad, number: int) -> RoundEntry:
    if number not in pad.rounds:
        raise Refused(PadReason.NO_SUCH_ROUND)
    return pad.sheet.entry(number)


def shown_entry(pad: Pad, number: int) -> RoundEntry:
    if not (entry := entry_of(pad, number)).revealed:
        raise Refused(PadReason.BIDS_FIRST)
    return entry


def own_bid(pad: Pad, user_id: int, number: int) -> tuple[int, int | None]:
    """Their seat and their bid, while they may still change it."""
    if (seat := pad.seat_of(user_id)) is None:
        raise Refused(PadReason.NOT_ON_IT)
    if (entry := entry_of(pad, number)).revealed:
        raise Refused(PadReason.BIDS_ARE_SHOWN, str(number))
    if seat in entry.out:
        raise Refused(PadReason.SITS_OUT)
    return seat, entry.bids[seat]


def bid(pad: Pad, user_id: int, number: int, tricks: int) -> Pad:
    seat, _before = own_bid(pad, user_id, number)
    entry = pad.sheet.entry(number)
    return _written(pad, user_id, number, entry.but(bids=put(entry.bids, seat, tricks)))


def enter_bids(
    pad: Pad, user_id: int, number: int, bids: Mapping[int, int], seen: int
) -> Pad:
    """By seat. Until the reveal, a bid that a player has placed stands."""
    entry = entry_of(pad, number)
    standing = (
        {}
        if entry.revealed
        else {at: own for at, own in enumerate(entry.bids) if own is not None}
    )
    merged = tuple({**dict(enumerate(entry.bids)), **bids, **standing}.values())
    if merged != entry.bids and seen != bids_stamp(entry):
        raise Refused(PadReason.ENTERED_MEANWHILE)
    return _written(pad, user_id, number, entry.but(bids=merged), entry.revealed)


def enter_tricks(
    pad: Pad,
    user_id: int,
    number: int,
    won: Mapping[int, int],
    cannonballs: Sequence[int],
    seen: int,
) -> Pad:
    entry = shown_entry(pad, number)
    told = entry.but(
        won=tuple(won.get(seat, 0) for seat in range(len(entry.bids))),
        cannonballs=tuple(sorted(cannonballs)),
    )
    if told != entry and seen != tricks_stamp(entry):
        raise Refused(PadReason.ENTERED_MEANWHILE)
    if entry.won:
        return _written(pad, user_id, number, told, is_correction=True)
    return _written(replace(pad, correction=None), user_id, number, told)


def add_feat(pad: Pad, user_id: int, number: int, feat: Feat, seen: int) -> Pad:
    entry = shown_entry(pad, number)
    if feat in entry.feats and seen != feats_stamp(entry):
        raise Refused(PadReason.ADDED_MEANWHILE)
    # The latest round's bonuses follow its tricks as a matter of course.
    is_correction = number < len(pad.sheet.scores)
    return _written(
        pad, user_id, number, entry.but(feats=(*entry.feats, feat)), is_correction
    )


def remove_feat(pad: Pad, user_id: int, number: int, feat: Feat, had: int) -> Pad:
    """One of the like ones, of which the round `had` so many."""
    entry = shown_entry(pad, number)
    if entry.feats.count(feat) < max(had, 1):
        return pad
    at = entry.feats.index(feat)
    left = entry.feats[:at] + entry.feats[at + 1 :]
    return _written(pad, user_id, number, entry.but(feats=left), bool(entry.won))


def _written(
    pad: Pad, user_id: int, number: int, entry: RoundEntry, is_correction: bool = False
) -> Pad:
    if entry == pad.sheet.entry(number):
        return pad
    seat, is_correction = (
        pad.seat_of(user_id),
        is_correction or pad.stage is PadStage.FINISHED,
    )
    correction = (
        Correction(number, KEEPER if seat is None else seat)
        if is_correction
        else pad.correction
    )
    return replace(
        pad, sheet=pad.sheet.with_entry(number, entry), correction=correction
    )


def _stamp(numbers: object) -> int:
    return crc32(repr(numbers).encode())
