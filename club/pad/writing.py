"""Writing a round's bids, tricks and bonuses in a score pad.

A pad keeps the score of a game with real cards. It has an entry for each round, in
which a bonus is a `Feat`. An action takes the user who writes and the round's number.
It returns the pad as it should become, or raises if that is not allowed.

Several people may write at once. So an action also takes `seen`, the stamp (a checksum)
of what the writer's screen showed. The writer is refused if they would overwrite or
repeat something that somebody else has entered since.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from zlib import crc32

from club.pad import corrections
from club.pad.pad import Pad, PadReason, PadStage
from club.refusals import Refused
from game.pad.entry import RoundEntry
from game.pad.feats import Feat
from game.value import put


def bids_stamp(entry: RoundEntry) -> int:
    """Return the stamp of a round's bids.

    The stamp is 0 while the bids are secret. It ends up in a form's id, and a player
    who saw a real checksum there could work out the bids.
    """
    return _checksum(entry.bids) if entry.revealed else 0


def tricks_stamp(entry: RoundEntry) -> int:
    """Return the stamp of the tricks won and the cannonballs in a round."""
    return _checksum((entry.won, entry.cannonballs))


def feats_stamp(entry: RoundEntry) -> int:
    """Return the stamp of a round's bonuses."""
    return _checksum(entry.feats)


def require_writable_entry(pad: Pad, number: int) -> RoundEntry:
    """Return a round's entry, or raise `Refused` if the round cannot be written in."""
    if number not in pad.rounds:
        raise Refused(PadReason.NO_SUCH_ROUND)
    return pad.sheet.entry(number)


def require_revealed_entry(pad: Pad, number: int) -> RoundEntry:
    """Return a round's entry, or raise `Refused` unless its bids are revealed."""
    entry = require_writable_entry(pad, number)
    if not entry.revealed:
        raise Refused(PadReason.BIDS_FIRST)
    return entry


def own_bid(pad: Pad, user_id: int, number: int) -> tuple[int, int | None]:
    """Return the user's seat, and their bid in the round if they have placed one.

    Raise `Refused` unless they may still place or change that bid.
    """
    seat = pad.seat_of(user_id)
    if seat is None:
        raise Refused(PadReason.NOT_ON_IT)
    entry = require_writable_entry(pad, number)
    if entry.revealed:
        raise Refused(PadReason.BIDS_ARE_SHOWN, str(number))
    if seat in entry.out:
        raise Refused(PadReason.SITS_OUT)
    return seat, entry.bids[seat]


def bid(pad: Pad, user_id: int, number: int, tricks: int) -> Pad:
    """Place or change the user's own secret bid."""
    seat, _old_bid = own_bid(pad, user_id, number)
    entry = pad.sheet.entry(number)
    new_entry = entry.but(bids=put(entry.bids, seat, tricks))
    return _write_entry(pad, user_id, number, new_entry, is_correction=False)


def enter_bids(
    pad: Pad, user_id: int, number: int, bids: Mapping[int, int], seen: int
) -> Pad:
    """Enter the bids of several seats.

    Until the bids are revealed, this overwrites none that has been placed already.
    """
    entry = require_writable_entry(pad, number)
    bid_by_seat = dict(enumerate(entry.bids))
    for seat, tricks in bids.items():
        if entry.revealed or bid_by_seat.get(seat) is None:
            bid_by_seat[seat] = tricks
    new_bids = tuple(bid_by_seat.values())

    if new_bids != entry.bids and seen != bids_stamp(entry):
        raise Refused(PadReason.ENTERED_MEANWHILE)
    new_entry = entry.but(bids=new_bids)
    return _write_entry(pad, user_id, number, new_entry, is_correction=entry.revealed)


def enter_tricks(
    pad: Pad,
    user_id: int,
    number: int,
    won: Mapping[int, int],
    cannonballs: Sequence[int],
    seen: int,
) -> Pad:
    """Enter the tricks that each seat won, and the seats that chose a cannonball."""
    entry = require_revealed_entry(pad, number)
    new_entry = entry.but(
        won=tuple(won.get(seat, 0) for seat in range(len(entry.bids))),
        cannonballs=tuple(sorted(cannonballs)),
    )
    if new_entry != entry and seen != tricks_stamp(entry):
        raise Refused(PadReason.ENTERED_MEANWHILE)

    was_scored = bool(entry.won)
    if not was_scored:
        # The note of a correction lasts only until another round is scored.
        pad = replace(pad, corrections=())
    return _write_entry(pad, user_id, number, new_entry, is_correction=was_scored)


def add_feat(pad: Pad, user_id: int, number: int, feat: Feat, seen: int) -> Pad:
    """Add a bonus to a round."""
    entry = require_revealed_entry(pad, number)
    # A round may have the same bonus twice, but only if the writer saw the first.
    if feat in entry.feats and seen != feats_stamp(entry):
        raise Refused(PadReason.ADDED_MEANWHILE)
    new_entry = entry.but(feats=entry.feats + (feat,))
    # A round's bonuses are normally entered after its tricks. So adding one counts as a
    # correction only once a later round has been scored.
    latest_scored_round = len(pad.sheet.scores)
    is_earlier_round = number < latest_scored_round
    return _write_entry(pad, user_id, number, new_entry, is_correction=is_earlier_round)


def remove_feat(
    pad: Pad, user_id: int, number: int, feat: Feat, count_shown: int
) -> Pad:
    """Remove one copy of a bonus from a round.

    `count_shown` is how many copies the writer's screen showed. If there are fewer now,
    somebody has removed one already, and nothing changes.
    """
    entry = require_revealed_entry(pad, number)
    if feat not in entry.feats or entry.feats.count(feat) < count_shown:
        return pad
    feats = list(entry.feats)
    feats.remove(feat)
    new_entry = entry.but(feats=tuple(feats))
    was_scored = bool(entry.won)
    return _write_entry(pad, user_id, number, new_entry, is_correction=was_scored)


def _write_entry(
    pad: Pad, user_id: int, number: int, entry: RoundEntry, *, is_correction: bool
) -> Pad:
    """Return the pad with a new entry for one round, and a note of any correction.

    A correction changes what was already written. Every change to a finished pad counts
    as one.
    """
    if entry == pad.sheet.entry(number):
        return pad

    changed = replace(pad, sheet=pad.sheet.with_entry(number, entry))
    if is_correction or pad.stage is PadStage.FINISHED:
        writer = pad.writers_seat(user_id)
        correction = corrections.of_round(number, writer, pad.sheet, changed.sheet)
        return changed.with_correction(correction)
    return changed


def _checksum(value: object) -> int:
    return crc32(repr(value).encode())
