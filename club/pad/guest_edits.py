"""Renaming a guest, joining two guests into one, and telling one apart as two.

An edit alters only the pads that the caller keeps or plays on, or all for a manager. It
also stores the guest's id on each of their seats, so that `guests.py` no longer goes by
the name there.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from club import bars, scrubbing
from club.changes.commits import Write
from club.club import Club
from club.outbox import writes_for_changed_messages
from club.pad import seating, service, sql
from club.pad.guest_names import is_guest, name_key
from club.pad.guests import Guest, GuestSeat, guests_by_id
from club.pad.kind import PadKind
from club.pad.pad import Pad, PadPlayer, PadReason
from club.people.players import Caller
from club.refusals import Refused


class _SeatEdit(NamedTuple):
    seat: GuestSeat
    player: PadPlayer
    """Who is to be in that seat."""


async def rename(
    club: Club, guild_id: int, caller: Caller, guest_id: str, name: str
) -> None:
    """Give a guest another name. They stay apart from anybody else who has it."""
    async with _editing_guests(club, guild_id, caller) as guests:
        guest = _find_editable(guests, guest_id, caller)
        edits = []
        for seat in guest.seats:
            player = _as_it_is(seat)
            if seat.may_be_edited_by(caller):
                player = player._replace(name=name)
            edits.append(_SeatEdit(seat, player))
        await _save(club, edits)


async def join(
    club: Club, guild_id: int, caller: Caller, guest_id: str, kept: Guest
) -> None:
    """Make a guest the same person as `kept`, whose name they take.

    `kept` may have only the seats that the caller can see. The guest's old name goes on
    being recognised.
    """
    async with _editing_guests(club, guild_id, caller) as guests:
        guest = _find_editable(guests, guest_id, caller)
        whole_kept = find_guest(guests, kept.id)
        joining = guest._replace(seats=guest.editable_seats(caller))
        if joining.has_played_with(whole_kept):
            raise Refused(PadReason.GUESTS_PLAYED_TOGETHER)

        edits = [_SeatEdit(seat, _as_it_is(seat)) for seat in whole_kept.seats]
        for seat in guest.seats:
            player = _as_it_is(seat)
            if seat.may_be_edited_by(caller):
                former_name = player.former_name or player.name
                player = PadPlayer(kept.name, guest_id=kept.id, former_name=former_name)
            edits.append(_SeatEdit(seat, player))
        await _save(club, edits)


async def separate(
    club: Club, guild_id: int, caller: Caller, guest_id: str, pad_id: str
) -> str:
    """Make the guest on one pad a person of their own, and return their new id.

    If that seat had been joined to the guest, it gets its former name back.
    """
    async with _editing_guests(club, guild_id, caller) as guests:
        guest = _find_editable(guests, guest_id, caller)
        if not any(seat.pad.id == pad_id for seat in guest.editable_seats(caller)):
            raise Refused(PadReason.NO_SUCH_GUEST)

        new_id = f"{club.world.rng.getrandbits(64):016x}"
        edits = []
        for seat in guest.seats:
            player = _as_it_is(seat)
            if seat.pad.id == pad_id:
                player = PadPlayer(player.former_name or player.name, guest_id=new_id)
            edits.append(_SeatEdit(seat, player))
        await _save(club, edits)
        return new_id


def find_guest(guests: dict[str, Guest], guest_id: str) -> Guest:
    """Return the guest with this id, or raise `Refused`."""
    if guest_id not in guests:
        raise Refused(PadReason.NO_SUCH_GUEST)
    return guests[guest_id]


def require_editable(guest: Guest, caller: Caller) -> None:
    """Raise `Refused` unless the caller may edit the guest on at least one pad."""
    if not guest.editable_seats(caller):
        raise Refused(PadReason.NOT_YOUR_GUEST)


def _find_editable(guests: dict[str, Guest], guest_id: str, caller: Caller) -> Guest:
    guest = find_guest(guests, guest_id)
    require_editable(guest, caller)
    return guest


@asynccontextmanager
async def _editing_guests(
    club: Club, guild_id: int, caller: Caller
) -> AsyncIterator[dict[str, Guest]]:
    """Yield all of a server's guests by id, while nobody else can edit them.

    Raise `Barred` if the caller is barred in the server.
    """
    async with (
        bars.admitting(club, guild_id, caller.user_id),
        club.locks[f"guests of {guild_id}"],
    ):
        pads = await service.list_pads(club, guild_id)
        yield guests_by_id(pads)


def _as_it_is(seat: GuestSeat) -> PadPlayer:
    line = seat.line
    return PadPlayer(line.name, guest_id=line.guest_id, former_name=line.former_name)


async def _save(club: Club, edits: list[_SeatEdit]) -> None:
    """Make all the edits in one transaction, so that a crash leaves all or none.

    Raise `Refused` if a pad would have two guests of one name. `club.changes` saves one
    pad at a time, so this takes its locks instead. It needs no erasure guard, because
    it writes no member's row.
    """
    edits_by_pad = defaultdict(list)
    for edit in edits:
        _require_free_name(edit)
        edits_by_pad[edit.seat.pad.id].append(edit)

    kind = club.features[PadKind]
    writes: list[Write] = [scrubbing.SOON]  # An old name must not linger in the log.
    async with AsyncExitStack() as locks:
        # Whoever locks several pads goes by their ids, so that there is no deadlock.
        for pad_id in sorted(edits_by_pad):
            await locks.enter_async_context(club.changes.lock(kind, pad_id))
            pad = service.find(club, pad_id)
            if pad:  # Otherwise it has just been deleted.
                writes += _writes_for_pad(kind, pad, edits_by_pad[pad_id])
            # There may be years of pads, so other tasks get a turn after each.
            await asyncio.sleep(0)
        await club.commit(writes)


def _writes_for_pad(kind: PadKind, pad: Pad, edits: list[_SeatEdit]) -> list[Write]:
    edited = pad
    for seat, player in edits:
        edited = seating.replace_guest(edited, seat.line.name, player)
    redraws = writes_for_changed_messages(
        pad.owner, kind.wanted_messages(pad), kind.wanted_messages(edited)
    )
    return [*sql.save_guests(edited), *redraws]


def _require_free_name(edit: _SeatEdit) -> None:
    new_key = name_key(edit.player.name)
    for line in edit.seat.pad.players:
        is_another_guest = is_guest(line) and line != edit.seat.line
        if is_another_guest and name_key(line.name) == new_key:
            raise Refused(PadReason.GUEST_NAME_TAKEN, edit.player.name)
