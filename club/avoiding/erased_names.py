"""Taking a user's name off other people's lists. The user stays avoided.

A listed user need not be a player, so their erasure has a note of its own in the
ledger. The same is done for everybody, so that it shows nobody whether they are listed.
"""

import asyncio

from club import scrubbing
from club.avoiding import sql
from club.club import Club


async def erase_from_all(club: Club, user_id: int) -> None:
    user_hash = club.people.hash_of(user_id)
    fact = _name_was_erased(user_hash)
    await asyncio.to_thread(club.db.ledger.note, [fact], club.clock())
    await club.commit([sql.erase_name(user_hash), scrubbing.SOON])


async def erase_with_player(club: Club, _player_id: int, user_id: int) -> None:
    """Erase a player's name, also where a restore without the ledger erases them."""
    await club.commit([sql.erase_name(club.people.hash_of(user_id))])


async def erase_again(club: Club) -> None:
    """Erase the names of all who have ever asked, since a restore brings names back."""
    hashes_by_fact = {
        _name_was_erased(user_hash): user_hash
        for user_hash in await sql.load_named_hashes(club.db)
    }
    noted_facts = await asyncio.to_thread(club.db.ledger.when_noted, hashes_by_fact)
    erasures = [sql.erase_name(hashes_by_fact[fact]) for fact in noted_facts]
    if erasures:
        await club.commit([*erasures, scrubbing.SOON])


def _name_was_erased(user_hash: bytes) -> str:
    return f"the name of {user_hash.hex()} was erased from the lists"
