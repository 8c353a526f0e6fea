"""Taking one's name off a score pad, and deleting a pad.

Both are for good. They are noted in the ledger, a file beside the database, so that
they can be done again after a restore from an older backup.
"""

import asyncio
from collections.abc import Mapping
from functools import partial

from club.club import Club
from club.pad import seating, service, sql
from club.pad.pad import Pad


async def remove_name(club: Club, pad_id: str, user_id: int) -> None:
    """Take the user's name off a pad, for good."""
    await _note_in_ledger(club, _left_fact(pad_id, user_id))
    await _unseat(club, pad_id, user_id)


async def delete(club: Club, pad: Pad) -> None:
    """Delete a pad, for good."""
    await _note_in_ledger(club, _deleted_fact(pad.id))
    await service.delete_pad(club, pad)


async def repeat_after_restore(club: Club) -> None:
    """Repeat every removal that the ledger has and the restored database lacks."""
    members_by_pad = await sql.load_members_by_pad(club.db)
    # The ledger keeps only hashes, so it cannot list its facts. We have to ask it about
    # every removal that could have happened.
    possible_facts = [_deleted_fact(pad_id) for pad_id in members_by_pad]
    for pad_id, user_ids in members_by_pad.items():
        possible_facts += [_left_fact(pad_id, user_id) for user_id in user_ids]
    time_by_fact = await asyncio.to_thread(club.db.ledger.when_noted, possible_facts)

    for pad_id, user_ids in members_by_pad.items():
        if _deleted_fact(pad_id) in time_by_fact:
            await service.delete_pad(club, service.get(club, pad_id))
        else:
            await _unseat_leavers(club, pad_id, user_ids, time_by_fact)


async def _unseat_leavers(
    club: Club, pad_id: str, user_ids: list[int], time_by_fact: Mapping[str, float]
) -> None:
    """Take off a restored pad those of its members who have left it since."""
    leavers = [
        user_id for user_id in user_ids if _left_fact(pad_id, user_id) in time_by_fact
    ]
    if not leavers:
        return
    changed_at = service.get(club, pad_id).changed_at
    for user_id in leavers:
        left_at = time_by_fact[_left_fact(pad_id, user_id)]
        # If the backup's pad is newer than their leaving and still names them, then
        # they were put back on it, and they stay.
        if changed_at <= left_at:
            await _unseat(club, pad_id, user_id)


async def _unseat(club: Club, pad_id: str, user_id: int) -> None:
    """Take the user off a pad, as a change that they make themselves."""
    action = partial(seating.remove_player, user_id=user_id)
    await service.change(club, pad_id, user_id, action)


async def _note_in_ledger(club: Club, fact: str) -> None:
    await asyncio.to_thread(club.db.ledger.note, [fact], club.clock())


def _left_fact(pad_id: str, user_id: int) -> str:
    return f"pad {pad_id} was left by {user_id}"


def _deleted_fact(pad_id: str) -> str:
    return f"pad {pad_id} was deleted"
