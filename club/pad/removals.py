"""Taking one's name off a pad, and deleting a pad. Both are for good, so no restore undoes them."""

import asyncio
from functools import partial

from club.club import Club
from club.pad import seating, service, sql
from club.pad.pad import Pad


async def take_off(club: Club, pad_id: str, user_id: int) -> None:
    await asyncio.to_thread(
        club.db.ledger.note, [_was_left(pad_id, user_id)], club.clock()
    )
    await service.change(
        club, pad_id, user_id, partial(seating.take_off, user_id=user_id)
    )


async def delete(club: Club, pad: Pad) -> None:
    await asyncio.to_thread(club.db.ledger.note, [_was_deleted(pad.id)], club.clock())
    await service.delete(club, pad)


async def repeat_after_restore(club: Club) -> None:
    members = await sql.members_by_pad(club.db)
    facts = [_was_deleted(pad_id) for pad_id in members]
    facts += [
        _was_left(pad_id, user_id)
        for pad_id, user_ids in members.items()
        for user_id in user_ids
    ]
    noted = await asyncio.to_thread(club.db.ledger.when_noted, facts)
    for pad_id, user_ids in members.items():
        if _was_deleted(pad_id) in noted:
            await service.delete(club, service.get(club, pad_id))
            continue
        leavers = [
            user_id for user_id in user_ids if _was_left(pad_id, user_id) in noted
        ]
        if not leavers:
            continue
        changed_at = service.get(club, pad_id).changed_at
        for user_id in leavers:
            # If the pad has changed since they left, and still has them, they have been put back on it.
            if changed_at <= noted[_was_left(pad_id, user_id)]:
                await service.change(
                    club, pad_id, user_id, partial(seating.take_off, user_id=user_id)
                )


def _was_left(pad_id: str, user_id: int) -> str:
    return f"pad {pad_id} was left by {user_id}"


def _was_deleted(pad_id: str) -> str:
    return f"pad {pad_id} was deleted"
