"""Finding the people of a game who have erased their data during its season.

Such a person comes back as a new player. If each of their new players counted as
another opponent, one friend could get round the cap on what an opponent can add.
"""

import asyncio
from contextlib import suppress

from club.club import Club
from club.league.calendar import Season
from club.league.summaries import GameSummary
from club.store.errors import StoreError


async def find_returners(
    club: Club, summary: GameSummary, season: Season
) -> tuple[int, ...]:
    """Return the players who are erased, or whose user was earlier in the season."""
    player_ids = [performance.player_id for performance in summary.people]
    user_ids = await club.people.user_ids(player_ids)

    erased_user_ids = []
    # A ledger that cannot be read must not keep games from being counted.
    with suppress(StoreError):
        erased_user_ids = await asyncio.to_thread(
            club.db.ledger.erased_after, season.began_at, user_ids.values()
        )
    return tuple(
        player_id
        for player_id in player_ids
        if player_id not in user_ids or user_ids[player_id] in erased_user_ids
    )
