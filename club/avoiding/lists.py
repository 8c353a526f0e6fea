"""Reading and changing a player's list of people to avoid."""

from collections.abc import Mapping
from enum import Enum, auto

from club.avoiding import sql
from club.avoiding.sql import AvoidedPerson as AvoidedPerson
from club.changes.commits import Write
from club.club import Club
from club.people.players import ClubPlayer
from club.refusals import Refused

MAX_AVOIDED = 25


class AvoidingRefusal(Enum):
    LIST_FULL = auto()
    ONESELF = auto()


async def load(club: Club, user_id: int) -> list[AvoidedPerson]:
    player_id = await club.people.player_id(user_id)
    return await sql.load_list(club.db, player_id)


async def add(club: Club, owner: ClubPlayer, names_by_user: Mapping[int, str]) -> None:
    """Put these users on the owner's list. If that is refused, none is added."""
    if owner.user_id in names_by_user:
        raise Refused(AvoidingRefusal.ONESELF)
    names_by_hash = {
        club.people.hash_of(user_id): name for user_id, name in names_by_user.items()
    }

    async with club.locks[f"people avoided by {owner.id}"]:
        listed = await sql.load_list(club.db, owner.id)
        all_hashes = {person.user_hash for person in listed}.union(names_by_hash)
        if len(all_hashes) > MAX_AVOIDED:
            raise Refused(AvoidingRefusal.LIST_FULL, str(MAX_AVOIDED))

        writes: list[Write] = [
            sql.add(owner.id, user_hash, name)
            for user_hash, name in names_by_hash.items()
        ]
        await club.commit(writes + _writes_for_changed_list(club, owner.id))


async def remove(club: Club, user_id: int, entry_id: int) -> None:
    """Take an entry off the user's own list, if it is there."""
    player_id = await club.people.player_id(user_id)
    removal = sql.remove(player_id, entry_id)
    await club.commit([removal, *_writes_for_changed_list(club, player_id)])


def _writes_for_changed_list(club: Club, player_id: int) -> list[Write]:
    writes: list[Write] = []
    for hook in club.hooks.kept_apart_changed:
        writes += hook(player_id)
    return writes
