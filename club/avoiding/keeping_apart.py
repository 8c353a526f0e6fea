"""What the lists mean for lobbies, free seats and queues."""

from collections.abc import Mapping

from club.avoiding import sql
from club.club import Club
from club.hooks import PlayerPair
from club.refusals import Reason, Refused
from club.tables.table import Table


async def require_not_avoided_by_host(club: Club, table: Table, user_id: int) -> None:
    """Refuse a user who is on the list of the table's host, without saying why.

    The lists of the table's other people do not count. Otherwise anybody could sit down
    in a lobby, and keep its host's friends out.
    """
    if sql.is_listed(club.db, table.host, club.people.hash_of(user_id)):
        raise Refused(Reason.NOT_ADMITTED)


async def find_pairs(club: Club, user_ids: Mapping[int, int]) -> set[PlayerPair]:
    """Return the pairs in which one has listed the other. The keys are player ids."""
    player_id_by_hash = {
        club.people.hash_of(user_id): player_id
        for player_id, user_id in user_ids.items()
    }
    pairs = set()
    for entry in await sql.load_lists(club.db, user_ids.keys()):
        avoided_id = player_id_by_hash.get(entry["avoided_hash"])
        if avoided_id is not None:
            pairs.add(frozenset({entry["player_id"], avoided_id}))
    return pairs
