"""Changing a player's preferences, which their tables must hear of."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

from club.club import Club
from club.people import sql as people
from club.people.players import ClubPlayer, Preferences
from club.tables.change import Change


def lock_of(club: Club, user_id: int) -> asyncio.Lock:
    """Return the lock under which a user's own row is changed or erased."""
    return club.locks[f"player row of {user_id}"]


async def set_preferences(
    club: Club, user_id: int, *also_at: str, **changes: Any
) -> Preferences:
    """Save the changes, and bring them to the user's tables.

    Those are their open tables, any that has yet to tell them of its end, and any named in `also_at`.
    """
    async with lock_of(club, user_id):
        player = await people.find_or_add(club.db, user_id)
        player = replace(player, preferences=replace(player.preferences, **changes))
        # They are loaded before the save, so that each table's change sees the old preferences and the new.
        tables = await club.tables.of_user(user_id)
        tables += [await club.tables.get(table_id) for table_id in also_at]
        await people.save(club.db, player)
        tables += club.tables.with_news_for(player.id)
        table_ids = dict.fromkeys(table.id for table in tables)
        await club.tables.change_each(table_ids, partial(_update_player, player=player))
    return player.preferences


def _update_player(change: Change, player: ClubPlayer) -> None:
    person = change.table.people.get(player.id)
    if person:
        change.admit(replace(person, player=player))
